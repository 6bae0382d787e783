//! Sends every message that is out of date, and owns their order, retries, nonces and fallbacks.
//!
//! A feature saves a pending message in the same transaction as the change that outdates it, and
//! hands it over with a [`Source`] that can draw it. The row is cleared only after the message has
//! arrived, so a crash repeats a delivery and never loses one. Repeating is harmless: an edit is
//! idempotent, and a post carries a nonce or is first looked for in its channel.

mod queue;
mod sender;
mod source;
mod tokens;

pub(crate) use self::queue::Outbox;
#[cfg(test)]
pub(crate) use self::sender::RETRIES;
pub(crate) use self::sender::open_thread;
pub(crate) use self::source::{Audience, Delivery, Order, Source, Target};
pub(crate) use self::tokens::{DatedToken, TOKEN_LIFE};
