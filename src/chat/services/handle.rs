//! A value behind its own async lock, together with the registry that it belongs to.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};

pub(crate) struct Handle<R, T> {
    pub owner: Arc<R>,
    pub value: Arc<Mutex<T>>,
}

/// Derefs to the value.
pub(crate) struct Locked<R, T> {
    pub handle: Handle<R, T>,
    guard: OwnedMutexGuard<T>,
}

impl<R, T> Handle<R, T> {
    pub(crate) fn new(owner: &Arc<R>, value: &Arc<Mutex<T>>) -> Self {
        Self { owner: Arc::clone(owner), value: Arc::clone(value) }
    }

    pub(crate) async fn lock(&self) -> Locked<R, T> {
        Locked { guard: Arc::clone(&self.value).lock_owned().await, handle: self.clone() }
    }

    pub(crate) fn try_lock(&self) -> Option<Locked<R, T>> {
        Some(Locked { guard: Arc::clone(&self.value).try_lock_owned().ok()?, handle: self.clone() })
    }
}

impl<R, T> Clone for Handle<R, T> {
    fn clone(&self) -> Self {
        Self::new(&self.owner, &self.value)
    }
}

impl<R, T> Deref for Locked<R, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.guard
    }
}

impl<R, T> DerefMut for Locked<R, T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.guard
    }
}
