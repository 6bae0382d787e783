//! Lets each person set up one thing at a time, so that a double tap cannot open two threads.

use dashmap::DashSet;

use crate::chat::protocol::{Refusal, Result, refuse, require};
use crate::ids::UserId;

#[derive(Default)]
pub(crate) struct Claims(DashSet<UserId>);

/// Released when it is dropped.
pub(crate) struct Claim<'a>(&'a Claims, UserId);

impl Claims {
    pub(crate) fn claim(&self, person: UserId) -> Result<Claim<'_>, Refusal> {
        require!(self.0.insert(person), refuse!("refuse-starting"));
        Ok(Claim(self, person))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.0.remove(&self.1);
    }
}
