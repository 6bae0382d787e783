use std::{
    collections::{HashSet, VecDeque},
    sync::{Mutex, PoisonError},
};

const REMEMBERED: usize = 8192;

/// The latest few thousand of some ids.
#[derive(Default)]
pub(super) struct Recent(Mutex<(HashSet<u64>, VecDeque<u64>)>);

impl Recent {
    pub(super) fn contains(&self, id: u64) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).0.contains(&id)
    }

    /// Whether the id is new.
    pub(super) fn insert(&self, id: u64) -> bool {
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
