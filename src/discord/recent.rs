use std::collections::{HashSet, VecDeque};
use std::sync::{Mutex, PoisonError};

const CAPACITY: usize = 8192;

/// A set that keeps only the ids that were added last.
#[derive(Default)]
pub(super) struct RecentIds(Mutex<(HashSet<u64>, VecDeque<u64>)>);

impl RecentIds {
    pub(super) fn contains(&self, id: u64) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).0.contains(&id)
    }

    /// Adds an id, and returns whether it is new.
    pub(super) fn insert(&self, id: u64) -> bool {
        let (seen, order) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !seen.insert(id) {
            return false;
        }
        order.push_back(id);
        if order.len() > CAPACITY
            && let Some(oldest) = order.pop_front()
        {
            seen.remove(&oldest);
        }
        true
    }
}
