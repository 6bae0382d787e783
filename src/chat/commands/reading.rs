//! Checks a call's options against the declaration, and reads them.

use std::str::FromStr;

use super::{Takes, find};
use crate::{
    animals::Animal,
    chat::{
        Call, Person, Upload, Value,
        admin::Order,
        coaching::{DailyOrder, PuzzleChoice},
        events::{self, NewTournament},
        help::Topic,
        names,
        playing::View,
        records::Wanted,
        refusal::{BadOption, Refusal},
        settings::{Choice, Defaults},
        starting::AnimalGame,
    },
    clock::Timestamp,
    coach::Puzzle,
    game::TimeControl,
    ids::GameId,
    rules::{Position, Rules, Side},
    store::Terms,
};

pub(in crate::chat) enum Command {
    Play(AnimalGame),
    Challenge(Option<Person>, Terms),
    Move(String),
    Board(Option<View>),
    Undo,
    Draw,
    Abort,
    Resign,
    Hint,
    Review(Option<GameId>),
    Replay(Option<GameId>),
    Puzzle(PuzzleChoice),
    Games(Option<Person>),
    Record(GameId),
    Export(Wanted),
    Import(Upload, Option<Rules>),
    Profile(Option<Person>),
    Leaderboard,
    Settings(Vec<Choice>),
    Privacy,
    Help(Topic),
    Admin(Order),
    CreateEvent(NewTournament),
    /// With the event's name, if one was given.
    Tournament(Option<String>, events::Order),
}

impl Command {
    pub(in crate::chat) fn read(
        call: &Call,
        defaults: Defaults,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        call.check()?;
        Ok(match (call.family.as_str(), call.name.as_str()) {
            ("dam", "play") => Self::Play(AnimalGame {
                animal: call.choice("animal").unwrap_or(Animal::Memerang),
                side: call.choice("side").unwrap_or(Side::Cream),
                effort: call.choice("effort").unwrap_or_default(),
                start: call.start(defaults.rules)?,
                follows: None,
            }),
            ("dam", "challenge") => {
                Self::Challenge(call.person("opponent")?, call.terms(defaults)?)
            }
            ("dam", "move") => {
                Self::Move(call.text("move").ok_or(BadOption::Missing("move"))?.into())
            }
            ("dam", "board") => Self::Board(call.choice("view")),
            ("dam", "undo") => Self::Undo,
            ("dam", "draw") => Self::Draw,
            ("dam", "abort") => Self::Abort,
            ("dam", "resign") => Self::Resign,
            ("dam", "hint") => Self::Hint,
            ("dam", "review") => Self::Review(call.game()?),
            ("dam", "replay") => Self::Replay(call.game()?),
            ("dam", "puzzle") => Self::Puzzle(call.puzzle()?),
            ("dam", "games") => {
                call.game()?.map_or(Self::Games(call.person("player")?), Self::Record)
            }
            ("dam", "export") if call.is_any_of("game", &["all", "semua"]) => {
                Self::Export(Wanted::All { part: 0 })
            }
            ("dam", "export") => Self::Export(call.game()?.map_or(Wanted::Nearest, Wanted::Game)),
            ("dam", "import") => {
                let Some(Value::File(upload)) = call.value("file") else {
                    return Err(BadOption::Missing("file").into());
                };
                Self::Import(upload.clone(), call.parsed("rules", BadOption::Rules)?)
            }
            ("dam", "profile") => Self::Profile(call.person("player")?),
            ("dam", "leaderboard") => Self::Leaderboard,
            ("dam", "settings") => {
                let choice = |(name, _): &(String, _)| Choice::read(name, call.text(name)?);
                Self::Settings(call.options.iter().filter_map(choice).collect())
            }
            ("dam", "privacy") => Self::Privacy,
            ("dam", "help") => Self::Help(call.choice("topic").unwrap_or_default()),
            ("dam-admin", "language") => {
                Self::Admin(call.choice("language").map_or(Order::Show, Order::Language))
            }
            ("dam-admin", "defaults") => Self::Admin(Order::Defaults(Defaults {
                rules: call.rules(defaults.rules),
                clock: call.clock()?.unwrap_or(defaults.clock),
                rated: call.yes_or_no("rated")?.unwrap_or(defaults.rated),
            })),
            ("dam-admin", "organiser") => {
                Self::Admin(match (call.value("role"), call.yes_or_no("clear")?) {
                    (Some(_), Some(true)) => {
                        return Err(BadOption::OneOrTheOther("role", "clear").into());
                    }
                    (Some(&Value::Role(role)), _) => Order::Organisers(Some(role)),
                    (None, Some(true)) => Order::Organisers(None),
                    _ => Order::Show,
                })
            }
            ("dam-admin", "puzzle") => Self::Admin(Order::Puzzle(DailyOrder {
                daily: call.yes_or_no("daily")?,
                hour: call.number("hour", 0..=23)?.and_then(|it| it.try_into().ok()),
            })),
            ("tournament", _) => call.tournament(defaults, now)?,
            ("dam-admin", "end") => Self::Admin(Order::End(call.game()?)),
            _ => return Err(Refusal::UnknownCommand),
        })
    }
}

impl Call {
    /// Discord enforces the declaration, but the terminal does not, and a client's copy can be stale.
    fn check(&self) -> Result<(), Refusal> {
        let spec = find(&self.family, &self.name).ok_or(Refusal::UnknownCommand)?;
        for (name, _) in &self.options {
            let option = spec.options.iter().find(|option| option.name == name);
            let option = option.ok_or_else(|| BadOption::Unknown(name.clone()))?;
            if let Takes::OneOf(choices) = option.takes.kind()
                && !self.is_any_of(name, choices)
            {
                return Err(BadOption::Choice(option.name, choices).into());
            }
        }
        Ok(())
    }

    pub(super) fn value(&self, option: &str) -> Option<&Value> {
        self.options.iter().find(|(name, _)| name == option).map(|(_, value)| value)
    }

    pub(in crate::chat) fn text(&self, option: &str) -> Option<&str> {
        if let Value::Text(text) = self.value(option)? { Some(text.trim()) } else { None }
    }

    pub(super) fn is_any_of(&self, option: &str, words: &[&str]) -> bool {
        self.text(option).is_some_and(|text| words.iter().any(|it| it.eq_ignore_ascii_case(text)))
    }

    pub(super) fn choice<T: FromStr>(&self, option: &str) -> Option<T> {
        self.text(option)?.parse().ok()
    }

    pub(super) fn parsed<T: FromStr>(
        &self,
        option: &str,
        refusal: BadOption,
    ) -> Result<Option<T>, BadOption> {
        self.text(option).map(str::parse).transpose().map_err(|_| refusal)
    }

    pub(super) fn yes_or_no(&self, option: &'static str) -> Result<Option<bool>, BadOption> {
        match self.text(option) {
            None => Ok(None),
            _ if self.is_any_of(option, &["true", "yes", "ya", "on"]) => Ok(Some(true)),
            _ if self.is_any_of(option, &["false", "no", "tidak", "off"]) => Ok(Some(false)),
            _ => Err(BadOption::Choice(option, &["true", "false"])),
        }
    }

    pub(super) fn person(&self, option: &str) -> Result<Option<Person>, BadOption> {
        match self.value(option) {
            None => Ok(None),
            Some(Value::Person(person)) if !person.name.is_empty() => {
                Ok(Some(names::tidied(person)))
            }
            Some(_) => Err(BadOption::NotAPerson),
        }
    }

    /// A game's number, as in `12` or `#12`.
    fn game(&self) -> Result<Option<GameId>, Refusal> {
        let number = |text: &str| text.trim_matches(|c: char| !c.is_numeric()).parse().map(GameId);
        self.text("game").map(number).transpose().map_err(|_| Refusal::NoSuchGame)
    }

    fn puzzle(&self) -> Result<PuzzleChoice, BadOption> {
        let number =
            self.number("number", 1..=Puzzle::all().len())?.and_then(|it| it.try_into().ok());
        let sort = ["theme", "difficulty"].into_iter().find(|it| self.value(it).is_some());
        match (self.yes_or_no("daily")?.unwrap_or(false), number, sort) {
            (false, None, _) => {
                Ok(PuzzleChoice::Of(self.choice("theme"), self.choice("difficulty")))
            }
            (false, Some(number), None) => Ok(PuzzleChoice::Number(number)),
            (false, Some(_), Some(sort)) => Err(BadOption::OneOrTheOther("number", sort)),
            (true, None, None) => Ok(PuzzleChoice::Daily),
            (true, _, sort) => Err(BadOption::OneOrTheOther("daily", sort.unwrap_or("number"))),
        }
    }

    pub(super) fn clock(&self) -> Result<Option<TimeControl>, BadOption> {
        self.parsed("clock", BadOption::Clock)
    }

    pub(super) fn rules(&self, usual: Rules) -> Rules {
        Rules {
            board: self.choice("board").unwrap_or(usual.board),
            captures: self.choice("captures").unwrap_or(usual.captures),
            missed: self.choice("missed").unwrap_or(usual.missed),
            haji: self.choice("haji").unwrap_or(usual.haji),
        }
    }

    fn start(&self, usual: Rules) -> Result<Position, Refusal> {
        let rules = self.rules(usual);
        let set_up = |fen| Position::from_fen(rules, fen).map_err(Refusal::Fen);
        self.text("fen").map_or(Ok(Position::start(rules)), set_up)
    }

    fn terms(&self, defaults: Defaults) -> Result<Terms, Refusal> {
        let start = self.start(defaults.rules)?;
        let is_even = start.is_start();
        let rated = self.yes_or_no("rated")?.unwrap_or(defaults.rated && is_even);
        if rated && !is_even {
            return Err(Refusal::RatedSetUp);
        }
        let clock = self.clock()?.unwrap_or(defaults.clock);
        Ok(Terms { start, side: self.choice("side"), clock, rated })
    }
}
