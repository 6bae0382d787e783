//! Tracks whether players can be heard, so that nobody is charged for the time when they cannot.
//!
//! Downtime begins at a start, a reconnection, a stall, an unanswered check or a failure of the
//! disk. During it nobody loses on time. The scheduler ends it by giving every clock the time back.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

use crate::{chat::protocol::Fault, clock::Timestamp, store::StoreError};

pub(crate) struct Downtime {
    /// When players were last known to be heard.
    heard_at: AtomicU64,
    is_on: AtomicBool,
}

impl Downtime {
    pub(super) fn since(heard_at: Timestamp) -> Self {
        Self { heard_at: heard_at.0.into(), is_on: true.into() }
    }

    pub(crate) fn heard_at(&self) -> Timestamp {
        Timestamp(self.heard_at.load(SeqCst))
    }

    pub(crate) fn is_on(&self) -> bool {
        self.is_on.load(SeqCst)
    }

    pub(crate) fn begin(&self) {
        self.is_on.store(true, SeqCst);
    }

    /// While the disk fails, no move can be made either.
    pub(crate) fn begin_if_unsaved(&self, fault: &Fault) {
        if matches!(fault, Fault::Store(StoreError::Unsaved(_))) {
            self.begin();
        }
    }

    pub(crate) fn end(&self) {
        self.is_on.store(false, SeqCst);
    }

    pub(crate) fn note_heard(&self, at: Timestamp) {
        self.heard_at.fetch_max(at.0, SeqCst);
    }

    /// A move that arrives during downtime counts as made when the downtime began.
    pub(crate) fn excusing(&self, sent_at: Timestamp) -> Timestamp {
        if self.is_on() { sent_at.min(self.heard_at()) } else { sent_at }
    }
}
