//! Who plays a game.

use crate::{animals::Animal, ids::UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub account: UserId,
    pub name: String,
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
