//! Who plays a game.

use crate::{animals::Animal, ids::UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub account: UserId,
    pub name: String,
    /// The account's username, which nobody else has. The terminal knows none.
    pub handle: Option<String>,
}

impl Person {
    pub(crate) fn new(account: UserId, name: String) -> Self {
        Self { account, name, handle: None }
    }
}

/// Whoever takes a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Person(Person),
    Animal(Animal),
    /// Someone without an account, entered by name.
    Guest {
        name: String,
    },
    /// Everyone in a channel, who vote on each move.
    Crowd,
    /// A person who has had their data erased. Their games stay, for their opponents' sake.
    Erased,
}

impl Player {
    pub(crate) fn person(&self) -> Option<&Person> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }

    pub(crate) fn account(&self) -> Option<UserId> {
        self.person().map(|person| person.account)
    }
}

impl From<Person> for Player {
    fn from(person: Person) -> Self {
        Self::Person(person)
    }
}
