//! `/tournament`: its declaration, and reading a call of it.

use std::{ops::RangeInclusive, time::Duration};

use strum::VariantNames;

use super::{
    Command, Family, OptionSpec, Spec, Takes, appointment,
    shared::{BOARD, CAPTURES, CLOCK, HAJI, MISSED},
};
use crate::{
    chat::{
        Call, Value,
        events::{
            Entered, Export, Given, LONGEST_NAME, LONGEST_REASON, NewTournament, Order, Roster,
            TournamentButton,
        },
        refusal::{BadOption, Refusal, TournamentRefusal},
        settings::Defaults,
    },
    clock::Timestamp,
    game::{TimeControl, time_span},
    tournament::{Format, Plan, Seeding, Venue, roster},
};

const USUAL_CLOCK: TimeControl = TimeControl::Live { base: 10 * 60, increment: 5 };
const LIVE_WAIT: Duration = Duration::from_secs(10 * 60);
const SLOW_WAIT: Duration = Duration::from_secs(24 * 60 * 60);
const SPANS: RangeInclusive<Duration> =
    Duration::from_secs(1)..=Duration::from_secs(14 * 24 * 60 * 60);
const MOST_GAMES: usize = 10;
const MOST_SWISS_ROUNDS: usize = 30;

#[rustfmt::skip]
mod options {
    use super::{OptionSpec, Takes};

    pub(super) const EVENT: OptionSpec = OptionSpec { name: "event", about: "about-option-event", takes: Takes::Suggested };
    pub(super) const ENTRANT: OptionSpec = OptionSpec { name: "player", about: "about-option-entrant", takes: Takes::Suggested };
    pub(super) const REASON: OptionSpec = OptionSpec { name: "reason", about: "about-option-reason", takes: Takes::Text };
}
use options::{ENTRANT, EVENT, REASON};

#[rustfmt::skip]
pub(super) const FAMILY: Family = Family { name: "tournament", about: "about-tournament", reach: super::Reach::Servers, commands: &[
    Spec { name: "create", about: "about-create", options: &[
        OptionSpec { name: "name", about: "about-option-name", takes: Takes::Required(&Takes::Text) },
        OptionSpec { name: "format", about: "about-option-format", takes: Takes::OneOf(Format::VARIANTS) },
        OptionSpec { name: "venue", about: "about-option-venue", takes: Takes::OneOf(Venue::VARIANTS) },
        OptionSpec { name: "games", about: "about-option-games", takes: Takes::Number },
        OptionSpec { name: "rounds", about: "about-option-rounds", takes: Takes::Number },
        CLOCK,
        OptionSpec { name: "decider", about: "about-option-decider", takes: Takes::Suggested },
        OptionSpec { name: "third", about: "about-option-third", takes: Takes::YesOrNo },
        OptionSpec { name: "seeding", about: "about-option-seeding", takes: Takes::OneOf(Seeding::VARIANTS) },
        OptionSpec { name: "cap", about: "about-option-cap", takes: Takes::Number },
        OptionSpec { name: "start", about: "about-option-start", takes: Takes::Text },
        OptionSpec { name: "checkin", about: "about-option-checkin", takes: Takes::Text },
        OptionSpec { name: "wait", about: "about-option-wait", takes: Takes::Text },
        OptionSpec { name: "hold", about: "about-option-hold", takes: Takes::YesOrNo },
        OptionSpec { name: "rated", about: "about-option-event-rated", takes: Takes::YesOrNo },
        BOARD, CAPTURES, MISSED, HAJI,
    ] },
    Spec { name: "join", about: "about-join", options: &[EVENT] },
    Spec { name: "leave", about: "about-leave", options: &[EVENT] },
    Spec { name: "checkin", about: "about-checkin", options: &[ENTRANT, EVENT] },
    Spec { name: "bye", about: "about-bye", options: &[
        OptionSpec { name: "round", about: "about-option-bye-round", takes: Takes::Number },
        OptionSpec { name: "cancel", about: "about-option-bye-cancel", takes: Takes::YesOrNo },
        ENTRANT, EVENT,
    ] },
    Spec { name: "pairings", about: "about-pairings", options: &[
        OptionSpec { name: "round", about: "about-option-round", takes: Takes::Number },
        EVENT,
    ] },
    Spec { name: "standings", about: "about-standings", options: &[EVENT] },
    Spec { name: "explain", about: "about-explain", options: &[ENTRANT, EVENT] },
    Spec { name: "result", about: "about-result", options: &[
        OptionSpec { name: "result", about: "about-option-result", takes: Takes::Required(&Takes::OneOf(Given::VARIANTS)) },
        ENTRANT,
        OptionSpec { name: "round", about: "about-option-round", takes: Takes::Number },
        OptionSpec { name: "game", about: "about-option-result-game", takes: Takes::Number },
        REASON, EVENT,
    ] },
    Spec { name: "export", about: "about-event-export", options: &[
        OptionSpec { name: "format", about: "about-option-export-format", takes: Takes::OneOf(Export::VARIANTS) },
        EVENT,
    ] },
    Spec { name: "log", about: "about-log", options: &[EVENT] },
    Spec { name: "manage", about: "about-manage", options: &[EVENT] },
    Spec { name: "add", about: "about-add", options: &[
        OptionSpec { name: "player", about: "about-option-member", takes: Takes::Person },
        OptionSpec { name: "guest", about: "about-option-guest", takes: Takes::Text },
        OptionSpec { name: "rating", about: "about-option-rating", takes: Takes::Number },
        EVENT,
    ] },
    Spec { name: "import", about: "about-roster", options: &[
        OptionSpec { name: "file", about: "about-option-roster", takes: Takes::File },
        OptionSpec { name: "names", about: "about-option-names", takes: Takes::Text },
        EVENT,
    ] },
    Spec { name: "remove", about: "about-remove", options: &[
        OptionSpec { name: "player", about: "about-option-removed", takes: Takes::Required(&Takes::Suggested) },
        REASON, EVENT,
    ] },
    Spec { name: "start", about: "about-start", options: &[
        OptionSpec { name: "when", about: "about-option-when", takes: Takes::Text },
        EVENT,
    ] },
    Spec { name: "next", about: "about-next", options: &[EVENT] },
    Spec { name: "hold", about: "about-hold", options: &[
        OptionSpec { name: "hold", about: "about-option-hold", takes: Takes::YesOrNo },
        EVENT,
    ] },
    Spec { name: "unpair", about: "about-unpair", options: &[
        OptionSpec { name: "reason", about: "about-option-reason", takes: Takes::Required(&Takes::Text) },
        EVENT,
    ] },
    Spec { name: "end", about: "about-end", options: &[EVENT] },
    Spec { name: "cancel", about: "about-cancel", options: &[EVENT] },
] };

impl Call {
    pub(super) fn tournament(
        &self,
        defaults: Defaults,
        now: Timestamp,
    ) -> Result<Command, Refusal> {
        let player = self.text("player").map(String::from);
        let round = self.number("round", 1..=999)?;
        let reason = self.words("reason", LONGEST_REASON)?;
        let order = match self.name.as_str() {
            "create" => return Ok(Command::CreateEvent(self.new_event(defaults, now)?)),
            "join" => Order::Do(TournamentButton::Join),
            "leave" => Order::Do(TournamentButton::AskToLeave),
            "checkin" => Order::CheckIn(player),
            "bye" => {
                Order::Bye { player, round, is_wanted: self.yes_or_no("cancel")? != Some(true) }
            }
            "pairings" => {
                Order::Do(TournamentButton::Pairings { round: round.unwrap_or(0), page: 0 })
            }
            "standings" => Order::Do(TournamentButton::Standings(None)),
            "explain" => Order::Explain(player),
            "result" => Order::Result(Entered {
                given: self.choice("result").ok_or(BadOption::Missing("result"))?,
                player,
                round,
                game: self.number("game", 1..=MOST_GAMES + 2)?,
                reason,
            }),
            "export" => Order::Export(self.choice("format")),
            "log" => Order::Do(TournamentButton::Log(0)),
            "manage" => Order::Do(TournamentButton::Manage),
            "add" => Order::Add {
                member: self.person("player")?,
                guest: self.words("guest", roster::LONGEST_NAME)?,
                rating: self.number("rating", 1..=9999)?.and_then(|it| it.try_into().ok()),
            },
            "import" => Order::Import(match (self.value("file"), self.text("names")) {
                (Some(_), Some(_)) => return Err(BadOption::OneOrTheOther("file", "names").into()),
                (Some(Value::File(upload)), _) => Some(Roster::File(upload.clone())),
                (_, names) => names.map(|it| Roster::Pasted(it.into())),
            }),
            "remove" => {
                Order::Remove { player: player.ok_or(BadOption::Missing("player"))?, reason }
            }
            "start" if self.is_any_of("when", &["none", "tiada"]) => Order::Schedule(None),
            "start" if self.is_any_of("when", &["now", "sekarang"]) => {
                Order::Do(TournamentButton::AskToStart)
            }
            "start" => self
                .time("when", now)?
                .map_or(Order::Do(TournamentButton::AskToStart), |it| Order::Schedule(Some(it))),
            "next" => Order::Do(TournamentButton::Next(None)),
            "hold" => Order::Do(TournamentButton::Hold(self.yes_or_no("hold")?.unwrap_or(true))),
            "unpair" => Order::Unpair(reason.ok_or(BadOption::Missing("reason"))?),
            "end" => Order::Do(TournamentButton::AskToEnd),
            "cancel" => Order::Do(TournamentButton::AskToCancel),
            _ => return Err(Refusal::UnknownCommand),
        };
        Ok(Command::Tournament(self.text("event").map(String::from), order))
    }

    fn new_event(&self, defaults: Defaults, now: Timestamp) -> Result<NewTournament, Refusal> {
        let format: Format = self.choice("format").unwrap_or_default();
        let venue: Venue = self.choice("venue").unwrap_or_default();
        let misplaced = [
            ("rounds", format != Format::Swiss),
            ("decider", format != Format::Knockout),
            ("third", format != Format::Knockout),
            ("wait", venue == Venue::Board),
            ("checkin", self.value("start").is_none()),
        ];
        if let Some((option, _)) =
            misplaced.into_iter().find(|&(it, is_out)| is_out && self.value(it).is_some())
        {
            return Err(TournamentRefusal::Misplaced(option).into());
        }
        let usual =
            Some(defaults.clock).filter(|&it| it != TimeControl::None).unwrap_or(USUAL_CLOCK);
        let clock = self.clock()?.unwrap_or(usual);
        let (usual_games, most_games) = match format {
            Format::Knockout => (2, MOST_GAMES),
            Format::League => (1, 2),
            Format::Swiss if self.text("games").is_some_and(|it| it != "1") => {
                return Err(TournamentRefusal::Misplaced("games").into());
            }
            Format::Swiss => (1, 1),
        };
        let plan = Plan {
            name: self.words("name", LONGEST_NAME)?.ok_or(BadOption::Missing("name"))?,
            format,
            venue,
            rules: self.rules(defaults.rules),
            clock,
            decider: self
                .parsed("decider", BadOption::Clock)?
                .unwrap_or(clock.faster().unwrap_or(USUAL_CLOCK)),
            games: self.number("games", 1..=most_games)?.unwrap_or(usual_games),
            rounds: self.number("rounds", 1..=MOST_SWISS_ROUNDS)?,
            third_place: self.yes_or_no("third")?.unwrap_or(false),
            seeding: self.choice("seeding").unwrap_or_default(),
            cap: self.number("cap", 2..=format.most_entrants())?,
            rated: self.yes_or_no("rated")?.unwrap_or(true),
            wait: self.span("wait")?.unwrap_or(if clock.is_live() { LIVE_WAIT } else { SLOW_WAIT }),
            check_in: self.span("checkin")?,
        };
        Ok(NewTournament {
            plan,
            starts_at: self.time("start", now)?,
            is_held: self.yes_or_no("hold")?.unwrap_or(false),
        })
    }

    pub(super) fn number(
        &self,
        option: &'static str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, BadOption> {
        let refusal = || BadOption::Number(option, range.clone());
        let number = self.parsed(option, refusal())?;
        if number.is_none_or(|it| range.contains(&it)) { Ok(number) } else { Err(refusal()) }
    }

    /// A person's own text, which is kept.
    fn words(&self, option: &'static str, most: usize) -> Result<Option<String>, BadOption> {
        let words = self.text(option).map(roster::clean).filter(|it| !it.is_empty());
        if words.as_ref().is_some_and(|it| it.chars().count() > most) {
            Err(BadOption::TooLong(option, most))
        } else {
            Ok(words)
        }
    }

    fn span(&self, option: &'static str) -> Result<Option<Duration>, BadOption> {
        let read =
            |text| time_span(text).filter(|it| SPANS.contains(it)).ok_or(BadOption::Span(option));
        self.text(option).map(read).transpose()
    }

    fn time(&self, option: &str, now: Timestamp) -> Result<Option<Timestamp>, BadOption> {
        self.text(option).map(|it| appointment::read(it, now).ok_or(BadOption::Time)).transpose()
    }
}
