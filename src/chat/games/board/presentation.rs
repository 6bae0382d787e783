//! How a board is shown, apart from the game itself.

use crate::chat::protocol::names;
use crate::chat::services::Settings;
use crate::clock::Timestamp;
use crate::game::Outcome;
use crate::rules::Side;
use crate::session::{Player, SavedGame, View};
use crate::wording::{Language, say};

#[derive(Clone, Copy)]
pub(crate) struct Presentation {
    pub language: Language,
    /// The side at the bottom.
    pub viewer: Side,
    pub now: Timestamp,
    /// How a move can be typed where the board is shown, if it can.
    pub typing: Option<Typing>,
    /// Calls people by their colour, for a server whose filter rejects a name.
    pub nameless: bool,
    /// Whether an animal may talk.
    pub has_voice: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Typing {
    Bare,
    AfterAMention,
    InACommand,
}

impl Presentation {
    /// For the public board.
    pub(crate) fn of(saved: &SavedGame, settings: &Settings, now: Timestamp) -> Self {
        let server = saved.setup.server;
        let people = saved.setup.seats.each_ref().map(Player::account);
        let (language, viewer) = match (&saved.duel, saved.animal()) {
            (Some(duel), _) => {
                let is_chosen =
                    |view| people.iter().flatten().any(|&it| settings.of(it).view == Some(view));
                let is_preferred = || is_chosen(View::Fixed) || !is_chosen(View::Turning);
                let viewer = match saved.game.outcome().and_then(Outcome::winner) {
                    _ if duel.fixed_view.unwrap_or_else(is_preferred) => Side::Cream,
                    winner => winner.unwrap_or(saved.mover()),
                };
                (settings.shared_language(people, server), viewer)
            }
            (None, Some((side, _))) => {
                (settings.shared_language([people[!side as usize]; 2], server), !side)
            }
            (None, None) => (settings.server_language(server), Side::Cream),
        };
        let typing = Some(if saved.setup.token_only {
            Typing::InACommand
        } else if settings.hears_bare_moves(server) {
            Typing::Bare
        } else {
            Typing::AfterAMention
        });
        let has_voice = people.iter().flatten().all(|&it| settings.of(it).remarks);
        Self { language, viewer, now, typing, nameless: false, has_voice }
    }

    /// How a game ended, if it has.
    pub(super) fn result(self, saved: &SavedGame) -> Option<String> {
        let language = self.language;
        Some(match saved.ended_by.as_ref().filter(|_| !self.nameless) {
            Some(admin) => say!(language, "result-ended-by", name = names::player(language, admin)),
            None if saved.game.is_too_rich() && saved.game.outcome()? == Outcome::Abandoned => {
                say!(language, "result-too-rich")
            }
            None => names::result(language, saved.game.outcome()?, |side| self.name(saved, side)),
        })
    }

    pub(super) fn name(self, saved: &SavedGame, side: Side) -> String {
        match saved.setup.seat(side) {
            Player::Person(_) | Player::Guest { .. } if self.nameless => {
                names::side(self.language, side)
            }
            _ => names::seat(self.language, &saved.setup.seats, side),
        }
    }
}
