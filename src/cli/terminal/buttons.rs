//! The buttons that can be pressed in one channel, and the numbers that press them.

use crate::{chat::Message, ids::MessageId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Its buttons are numbered from 1.
    Board,
    Public,
    /// A reply to one person. Its buttons last until the next such reply or the next board.
    Aside,
}

#[derive(Clone)]
pub(super) struct Key {
    pub message: MessageId,
    pub id: String,
    pub kind: Kind,
    /// `None` once a board with more buttons has taken over this number.
    number: Option<usize>,
    label: String,
}

/// Oldest first.
#[derive(Default)]
pub(super) struct Buttons(Vec<Key>);

impl Buttons {
    /// Registers the buttons of a new or edited message, and returns the first one's number.
    pub(super) fn show(&mut self, id: MessageId, message: &Message, kind: Kind) -> usize {
        let count = message.rows.iter().map(Vec::len).sum();
        self.remove(id);
        match kind {
            Kind::Board => {
                self.0.retain(|key| key.kind == Kind::Public);
                self.0.iter_mut().for_each(|key| key.number = key.number.filter(|&it| it > count));
            }
            Kind::Aside if count > 0 => self.0.retain(|key| key.kind != Kind::Aside),
            Kind::Aside | Kind::Public => {}
        }
        let taken =
            self.0.iter().filter_map(|key| key.number).max().filter(|_| kind != Kind::Board);
        let first = taken.unwrap_or(0) + 1;
        self.0.extend(message.rows.iter().flatten().zip(first..).map(|(button, number)| Key {
            message: id,
            id: button.id.clone(),
            kind,
            number: Some(number),
            label: button.label.to_lowercase(),
        }));
        first
    }

    pub(super) fn remove(&mut self, id: MessageId) {
        self.0.retain(|key| key.message != id);
    }

    /// The button with this number, or the newest with this label.
    pub(super) fn find(&self, wanted: &str) -> Option<&Key> {
        let number = wanted.parse().ok();
        let label = wanted.to_lowercase();
        self.0.iter().rfind(|key| (number.is_some() && key.number == number) || key.label == label)
    }
}
