//! How buttons are declared. A button's id is `1:GAME:REVISION:ACTION`, where 1 is the version of
//! this format. On a player's private board it is written `1p`.
//!
//! Buttons outlive releases, so an id that was ever sent must keep its meaning.

use std::{fmt::Display, str::FromStr};

use super::message::{Button, Message, Style};
use crate::ids::GameId;
use crate::session::SavedGame;
use crate::wording::{Language, say};

/// Discord's limit, in characters. Ours are all ASCII.
const LONGEST_ID: usize = 100;

const USUAL: &str = "1:";
pub(super) const ON_A_PRIVATE_BOARD: &str = "1p:";

/// The game that a button was drawn for, as it then stood. A button of no game has zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameRef {
    pub id: GameId,
    pub revision: u32,
}

impl GameRef {
    pub(crate) fn of(saved: &SavedGame) -> Self {
        Self { id: saved.id, revision: saved.revision }
    }

    pub(crate) fn button_id(self, action: &impl Display) -> String {
        format!("{USUAL}{}:{}:{action}", self.id, self.revision)
    }

    /// Splits a button's id into its game and its action.
    pub(crate) fn split(id: &str) -> Option<(Self, &str)> {
        let rest = id.strip_prefix(USUAL).or(id.strip_prefix(ON_A_PRIVATE_BOARD))?;
        let (game, rest) = rest.split_once(':')?;
        let (revision, action) = rest.split_once(':').filter(|_| id.len() <= LONGEST_ID)?;
        Some((Self { id: game.parse().ok()?, revision: revision.parse().ok()? }, action))
    }
}

impl Message {
    /// Marks its buttons, so that a tap on one is known to come from a player's private board.
    pub(crate) fn into_private_board(mut self) -> Self {
        for button in self.rows.iter_mut().flatten() {
            button.id = button.id.replacen(USUAL, ON_A_PRIVATE_BOARD, 1);
        }
        self
    }
}

/// What a request costs against its sender's flood limit, in quarters of a usual request.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Price {
    Free = 0,
    /// One of several taps or keystrokes that lead to one action.
    Slight = 1,
    Usual = 4,
    /// It takes a good part of a second.
    Heavy = 40,
}

/// What a button does. [`buttons!`] implements it.
pub(crate) trait Action: Display + FromStr + Send + Sized + 'static {
    fn price(&self) -> Price;

    fn id(&self) -> String {
        GameRef::default().button_id(self)
    }

    fn button(&self, label: String) -> Button {
        Button { id: self.id(), label, style: Style::Quiet }
    }

    /// A button that belongs to a game as it now stands.
    fn button_of(&self, saved: &SavedGame, label: String) -> Button {
        Button { id: GameRef::of(saved).button_id(self), label, style: Style::Quiet }
    }
}

/// Declares an enum of buttons. Each variant has the pattern of its id and, unless it is the usual
/// one, its [`Price`]: `Page(number: u16) = "page:{number}", Slight;`. A pattern names the fields
/// in their order, and only the last may hold a colon.
macro_rules! buttons {
    ($(#[$doc:meta])* $name:ident { $(
        $(#[$note:meta])* $variant:ident $(($($field:ident: $type:ty),*))?
            = $pattern:literal $(, $price:ident)?;
    )* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($(#[$note])* $variant $(($($type),*))?),* }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self { $(Self::$variant $(($($field),*))? => write!(f, $pattern)),* }
            }
        }

        impl std::str::FromStr for $name {
            type Err = ();

            fn from_str(text: &str) -> std::result::Result<Self, ()> {
                let read = || None$(.or_else(|| {
                    let [$($($field),*)?] = $crate::chat::protocol::fields($pattern, text)?;
                    Some(Self::$variant $(($($field.parse().ok()?),*))?)
                }))*;
                read().ok_or(())
            }
        }

        impl $crate::chat::protocol::Action for $name {
            fn price(&self) -> $crate::chat::protocol::Price {
                use $crate::chat::protocol::Price;
                match self { $(Self::$variant { .. } => [$(Price::$price,)? Price::Usual][0]),* }
            }
        }
    };
}
pub(crate) use buttons;

/// The parts of `text` that stand where `pattern` has fields, if all the other parts are the same.
pub(crate) fn fields<'a, const N: usize>(pattern: &str, text: &'a str) -> Option<[&'a str; N]> {
    let mut parts = text.splitn(pattern.split(':').count(), ':');
    let mut found = Vec::new();
    for wanted in pattern.split(':') {
        match parts.next()? {
            part if wanted.starts_with('{') => found.push(part),
            part if part == wanted => {}
            _ => return None,
        }
    }
    found.try_into().ok()
}

/// Previous and Next, where there are such pages.
pub(crate) fn page_buttons<A: Action>(
    language: Language,
    page: u16,
    has_more: bool,
    turn_to: impl Fn(u16) -> A,
) -> Vec<Button> {
    let button = |page, label| turn_to(page).button(label);
    let previous = page.checked_sub(1).map(|it| button(it, say!(language, "button-previous")));
    let next = page.checked_add(1).filter(|_| has_more);
    previous.into_iter().chain(next.map(|it| button(it, say!(language, "button-next")))).collect()
}
