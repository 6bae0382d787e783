use std::{
    collections::{HashSet, VecDeque},
    sync::{Mutex, PoisonError},
};

const REMEMBERED: usize = 8192;

/// The latest events' ids. Discord may send an event twice, and `/dam undo` must not happen twice.
#[derive(Default)]
pub(super) struct Recent(Mutex<(HashSet<u64>, VecDeque<u64>)>);

impl Recent {
    pub(super) fn is_new(&self, id: u64) -> bool {
        let (seen, order) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !seen.insert(id) {
            return false;
        }
        order.push_back(id);
        if order.len() > REMEMBERED
            && let Some(oldest) = order.pop_front()
        {
            seen.remove(&oldest);
        }
        true
    }
}
