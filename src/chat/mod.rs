//! Turns plain requests into plain replies, for Discord and for the terminal alike.
//!
//! A request gets an immediate [`Response`]. Public messages take another way: a change is saved
//! with the messages that it outdates, and the [`outbox`] sends those through the [`Front`].

mod account;
mod app;
mod challenges;
mod coaching;
mod games;
mod outbox;
mod protocol;
mod records;
mod scheduler;
mod services;
mod tournaments;

pub(crate) use self::app::{Chat, Vitals};
pub(crate) use self::protocol::{
    Answer, Art, Button, Call, Document, Earlier, Failure, Family, Filled, Form, Front, Input,
    Message, Notification, OptionSpec, Permission, Picture, Place, Post, Request, Response, Spec,
    Style, Takes, Thread, Upload, Value,
};
pub(crate) use self::protocol::{FormReply, RoleMenu, ScheduledEvent, Scheduling, TextBox, names};
pub(crate) use crate::session::Person;

/// Checks that a button which is read from an id is written so that it reads the same again. One
/// macro reads every button, and these are the ones whose fields have parsers of our own.
#[cfg(any(test, feature = "fuzzing"))]
pub(crate) fn check_button_id(id: &str) {
    fn check<A: protocol::Action + PartialEq>(text: &str) {
        if let Ok(action) = text.parse::<A>() {
            assert!(action.to_string().parse().is_ok_and(|again: A| again == action), "{text}");
        }
    }
    if let Some((_, text)) = protocol::GameRef::split(id) {
        check::<games::Pick>(text);
        check::<coaching::LessonButton>(text);
        check::<coaching::PuzzleButton>(text);
        check::<coaching::DrillButton>(text);
        check::<coaching::RetryButton>(text);
        check::<account::SettingButton>(text);
        check::<tournaments::OnTournament>(text);
    }
}

#[cfg(test)]
mod tests;
