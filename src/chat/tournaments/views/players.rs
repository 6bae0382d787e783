//! The organiser's list of entrants, the card of each, and the forms that change one.

use super::common::TournamentView;
use super::matches::NAME_ON_A_BUTTON;
use crate::chat::protocol::{Action, Button, Form, Message, ROW_LENGTH, TextBox, names};
use crate::chat::tournaments::buttons::{Change, EntrantForm, TournamentButton};
use crate::tournament::roster::{LONGEST_NAME, fold};
use crate::tournament::{Advancement, EntrantId, Entry, Objection, Status, Venue};
use crate::wording::say;

/// Names are long, so fewer than the five that Discord allows go in a row. One row is for paging.
pub(super) const NAMES_IN_A_ROW: usize = ROW_LENGTH - 1;
const NAMES_ON_A_PAGE: usize = 4 * NAMES_IN_A_ROW;

impl TournamentView<'_> {
    pub(crate) fn players(self, page: usize) -> Message {
        let head = format!("### {}\n{}", self.title(), say!(self.language, "players-pick"));
        let back = self.button(TournamentButton::Manage, say!(self.language, "button-manage"));
        self.picker(
            &head,
            |_| true,
            page,
            TournamentButton::Players,
            TournamentButton::Player,
            back,
        )
    }

    pub(crate) fn swap_choices(self, of: EntrantId, page: usize) -> Message {
        let head = say!(self.language, "swap-pick", name = self.name(of));
        let back = self.button(TournamentButton::Player(of), say!(self.language, "button-back"));
        let in_play = self.event.field_to_draw();
        let swap = |with| TournamentButton::Swap(of, with, self.event.log.len());
        self.picker(
            &head,
            |id| id != of && in_play.contains(&id),
            page,
            |page| TournamentButton::AskToSwap(of, page),
            swap,
            back,
        )
    }

    pub(crate) fn player(self, of: EntrantId) -> Message {
        let Self { event, language, .. } = self;
        let entrant = &event[of];
        let is_team = entrant.is_team();
        let is_guest = entrant.account.is_none() && !is_team;
        let start_number = event.seeds().iter().position(|&it| it == of).map(|it| it + 1);
        let facts = [
            Some(say!(
                language,
                "player-status",
                status = entrant.status,
                guest = if is_team { "team".into() } else { is_guest.to_string() }
            )),
            entrant.club.as_ref().map(|it| names::escape_up_to(it, LONGEST_NAME)),
            entrant.rating.map(|it| it.to_string()),
            start_number.or(entrant.seed).map(|seed| say!(language, "player-seed", seed)),
        ];
        let mut lines = vec![
            format!("### {}", names::escape_up_to(&self.plain_name(of), LONGEST_NAME)),
            facts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        ];
        lines.extend(event.match_of(of, None).ok().map(|it| self.summary(it)));

        let is_named = !entrant.name.is_empty();
        let is_in = event.is_open()
            && matches!(
                event.advancement(event.competitor_for(of)),
                None | Some(Advancement::In(_))
            );
        let has_place = is_in && (entrant.status == Status::Entered || start_number.is_some());
        let changes = [
            (Change::Rename, is_guest || is_team),
            (Change::Club, is_named && !is_team),
            (Change::Seed, has_place && event.competes(of) && !event.has_started()),
            (Change::Link, is_guest && is_named),
            (Change::Substitute, has_place && !is_team),
        ];
        let button = |(change, _)| {
            EntrantForm::Change(self.saved.id, of, change).button(self.change_name(change))
        };
        let mut message =
            Message::with_row(lines.join("\n"), changes.into_iter().filter(|it| it.1).map(button));
        let swap = self.button(TournamentButton::AskToSwap(of, 0), say!(language, "button-swap"));
        let erase = self
            .button(TournamentButton::AskToErase(of), say!(language, "button-erase-name"))
            .danger();
        let list = self.button(TournamentButton::Players(0), say!(language, "button-players"));
        let order = self.button(
            TournamentButton::Team(event.competitor_for(of)),
            say!(language, "button-order"),
        );
        let may_swap = has_place && event.has_started() && event.has_rounds() && event.competes(of);
        let others = [
            (order, is_team || event.team_of(of).is_some()),
            (swap, may_swap),
            (erase, is_guest && is_named),
            (list, true),
        ];
        message.rows.push(others.into_iter().filter(|it| it.1).map(|it| it.0).collect());
        message
    }

    pub(crate) fn entrant_form(self, of: EntrantId, change: Change) -> Form {
        let Self { event, language, .. } = self;
        let entrant = &event[of];
        let value = match change {
            Change::Rename => Some(entrant.name.clone()),
            Change::Club => Some(entrant.club.clone().unwrap_or_default()),
            Change::Seed => Some(entrant.seed.map(|it| it.to_string()).unwrap_or_default()),
            Change::Substitute => (event.plan.venue == Venue::Board).then(String::new),
            Change::Link => None,
        };
        let label = say!(language, "change-label", change = self.change_word(change));
        let text = value.map(|value| TextBox {
            label,
            value,
            has_several_lines: false,
            is_optional: change != Change::Rename,
        });
        let member = matches!(change, Change::Link | Change::Substitute)
            .then(|| say!(language, "change-member", either = text.is_some()));
        let title =
            format!("{}: {}", self.change_name(change), self.short_name(of, NAME_ON_A_BUTTON));
        Form {
            id: EntrantForm::Change(self.saved.id, of, change).id(),
            title: names::cut(&title, 45),
            text,
            member,
            role: None,
        }
    }

    fn change_name(self, change: Change) -> String {
        say!(self.language, "button-change", change = self.change_word(change))
    }

    /// Where there are teams, a player's club is their team.
    fn change_word(self, change: Change) -> String {
        if change == Change::Club && self.event.has_teams() {
            "team".into()
        } else {
            change.to_string()
        }
    }

    /// The answer to a draw by hand.
    pub(crate) fn drawn(self, round: usize) -> Result<Message, Objection> {
        let mut message = self.pairings(None, round, 0)?;
        if let Some(warning) = self.repeats(round) {
            message.text = format!("{warning}\n{}", message.text);
        }
        Ok(message)
    }

    /// A warning of any pairs in a round that have met before.
    pub(crate) fn repeats(self, round: usize) -> Option<String> {
        let table = self.event.crosstable(round - 1);
        let seed = |id| self.event.seeds().iter().position(|&it| it == id).unwrap_or_default();
        let has_met = |[one, other]: [usize; 2]| {
            table.entrants[one]
                .rounds
                .iter()
                .any(|it| matches!(*it, Entry::Game { opponent, .. } if opponent == other))
        };
        let repeats: Vec<_> = self
            .event
            .matches_in(round)
            .filter(|it| has_met(it.players.map(seed)))
            .map(|it| self.scoreline(it, &it.tally()))
            .collect();
        (!repeats.is_empty())
            .then(|| say!(self.language, "draw-repeats", pairs = self.some_of(repeats, 200)))
    }

    /// A page of entrants as buttons, in the order of their names.
    pub(super) fn picker(
        self,
        head: &str,
        is_listed: impl Fn(EntrantId) -> bool,
        page: usize,
        turn_to: impl Fn(usize) -> TournamentButton,
        pick: impl Fn(EntrantId) -> TournamentButton,
        other: Button,
    ) -> Message {
        let event = self.event;
        let mut all: Vec<_> = (0..event.entrants.len())
            .map(EntrantId)
            .filter(|&it| event[it].can_be_picked() && is_listed(it))
            .collect();
        all.sort_by_cached_key(|&it| fold(&event[it].name));
        let pages = all.len().div_ceil(NAMES_ON_A_PAGE).max(1);
        let page = page.min(pages - 1);
        let shown: Vec<_> = all
            .into_iter()
            .skip(page * NAMES_ON_A_PAGE)
            .take(NAMES_ON_A_PAGE)
            .map(|it| self.button(pick(it), self.short_name(it, NAME_ON_A_BUTTON)))
            .collect();

        let mut message = self.page([head, "", ""], page, pages, turn_to);
        let mut last = message.rows.concat();
        last.push(other);
        message.rows = shown.chunks(NAMES_IN_A_ROW).map(<[_]>::to_vec).chain([last]).collect();
        message
    }
}
