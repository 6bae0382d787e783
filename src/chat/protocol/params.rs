//! The kinds of option that a command can have. Each takes the wording key of its description.
//!
//! Discord enforces a declaration, but the terminal does not and a client's copy can be stale. So
//! every value is checked here too.

use std::{ops::RangeInclusive, str::FromStr};

use strum::VariantNames;

use super::causes::bad_fen;
use super::command::{Command, OptionSpec, Takes};
use super::error::{Refusal, Result, refuse};
use super::front::Upload;
use super::names;
use super::request::{Call, Request, Value};
use super::response::Suggestions;
use crate::game::TimeControl;
use crate::ids::{GameId, RoleId};
use crate::rules::{BoardSize, Captures, Haji, Missed, Position, Rules, Side};
use crate::session::Person;
use crate::wording::say;

type Name = &'static str;
type Reader<T> = Box<dyn Fn(Name, &Call) -> Result<T, Refusal>>;

/// What Discord is told of an option, or of a group of options, and how it is read.
pub(crate) struct Param<T> {
    specs: Vec<OptionSpec>,
    read: Reader<T>,
}

impl<T: 'static> Param<T> {
    /// A single option takes the name of its field. Those of a group have their own.
    pub(crate) fn specs(mut self, field: Name) -> Vec<OptionSpec> {
        if let [only] = &mut self.specs[..] {
            only.name = field.trim_start_matches("r#");
        }
        self.specs
    }

    pub(crate) fn read(&self, field: Name, call: &Call) -> Result<T, Refusal> {
        (self.read)(field.trim_start_matches("r#"), call)
    }

    pub(crate) fn then<U>(
        self,
        next: impl Fn(Name, T) -> Result<U, Refusal> + 'static,
    ) -> Param<U> {
        let Self { specs, read } = self;
        Param { specs, read: Box::new(move |name, call| next(name, read(name, call)?)) }
    }
}

impl<T: 'static> Param<Option<T>> {
    pub(crate) fn required(mut self) -> Param<T> {
        self.specs[0].is_required = true;
        self.then(|name, value| value.ok_or_else(|| missing(name)))
    }

    pub(crate) fn or(self, default: T) -> Param<T>
    where
        T: Clone,
    {
        self.then(move |_, value| Ok(value.unwrap_or_else(|| default.clone())))
    }
}

pub(crate) fn missing(option: Name) -> Refusal {
    refuse!("refuse-missing-option", option)
}

pub(crate) fn one_or_other(one: Name, other: Name) -> Refusal {
    refuse!("refuse-one-or-other", one, other)
}

pub(crate) fn in_range(
    option: Name,
    number: Option<usize>,
    range: &RangeInclusive<usize>,
) -> Result<usize, Refusal> {
    number.filter(|it| range.contains(it)).ok_or_else(|| {
        refuse!("refuse-bad-number", option, least = range.start(), most = range.end())
    })
}

pub(crate) fn is_any_of(text: &str, words: &[&str]) -> bool {
    words.iter().any(|it| it.eq_ignore_ascii_case(text))
}

fn bad_choice(option: Name, choices: Vec<Name>) -> Refusal {
    Refusal::new(move |language| {
        let choices = names::any_of(language, &choices);
        say!(language, "refuse-bad-choice", option, choices)
    })
}

fn param<T>(
    about: Name,
    takes: Takes,
    read: impl Fn(Name, &Call) -> Result<Option<T>, Refusal> + 'static,
) -> Param<Option<T>> {
    let spec = OptionSpec { name: "", about, takes, is_required: false };
    Param { specs: vec![spec], read: Box::new(read) }
}

pub(crate) fn parsed<T>(
    about: Name,
    takes: Takes,
    parse: impl Fn(Name, &str) -> Result<T, Refusal> + 'static,
) -> Param<Option<T>> {
    param(about, takes, move |name, call| call.text(name).map(|it| parse(name, it)).transpose())
}

pub(crate) fn text(about: Name) -> Param<Option<String>> {
    parsed(about, Takes::Text, |_, text| Ok(text.into()))
}

pub(crate) fn suggested(about: Name) -> Param<Option<String>> {
    parsed(about, Takes::Suggested, |_, text| Ok(text.into()))
}

pub(crate) fn one_of<T: FromStr>(about: Name, choices: &[Name]) -> Param<Option<T>> {
    let choices = choices.to_vec();
    parsed(about, Takes::OneOf(choices.clone()), move |name, text| {
        let value = text.parse().ok().filter(|_| is_any_of(text, &choices));
        value.ok_or_else(|| bad_choice(name, choices.clone()))
    })
}

pub(crate) fn choice<T: FromStr + VariantNames>(about: Name) -> Param<Option<T>> {
    one_of(about, T::VARIANTS)
}

pub(crate) fn side(about: Name) -> Param<Option<Side>> {
    one_of(about, &Side::BOTH.map(Into::into))
}

pub(crate) fn number<T: TryFrom<usize>>(
    about: Name,
    range: RangeInclusive<usize>,
) -> Param<Option<T>> {
    param(about, Takes::Number(range.clone()), move |name, call| {
        let number = call.text(name).map(|it| in_range(name, it.parse().ok(), &range));
        Ok(number.transpose()?.and_then(|it| it.try_into().ok()))
    })
}

pub(crate) fn flag(about: Name) -> Param<Option<bool>> {
    parsed(about, Takes::YesOrNo, |name, text| match text.to_lowercase().as_str() {
        "true" | "yes" | "ya" | "on" => Ok(true),
        "false" | "no" | "tidak" | "off" => Ok(false),
        _ => Err(bad_choice(name, vec!["true", "false"])),
    })
}

pub(crate) fn person(about: Name) -> Param<Option<Person>> {
    param(about, Takes::Person, |name, call| call.value(name).map(as_person).transpose())
}

pub(crate) fn as_person(value: &Value) -> Result<Person, Refusal> {
    match value {
        Value::Person(person) if !person.name.is_empty() => Ok(names::tidied(person)),
        _ => Err(refuse!("refuse-not-a-person")),
    }
}

/// All the options of `C`, for commands that share them.
pub(crate) fn options_of<C: Command>() -> Param<C> {
    Param { specs: C::spec().options, read: Box::new(|_, call| C::read(call)) }
}

pub(crate) fn role(about: Name) -> Param<Option<RoleId>> {
    param(about, Takes::Role, |name, call| {
        Ok(if let Some(&Value::Role(role)) = call.value(name) { Some(role) } else { None })
    })
}

pub(crate) fn file(about: Name) -> Param<Option<Upload>> {
    param(about, Takes::File, |name, call| {
        let Some(Value::File(upload)) = call.value(name) else { return Ok(None) };
        Ok(Some(upload.clone()))
    })
}

pub(crate) fn clock(about: Name) -> Param<Option<TimeControl>> {
    parsed(about, Takes::Suggested, |_, text| text.parse().map_err(|_| refuse!("refuse-bad-clock")))
}

/// Suggestions for a [`clock`]. What was typed comes first, since Enter takes the first one.
pub(crate) async fn suggest_clocks<F>(_: &F, _: &Request, typed: String) -> Result<Suggestions> {
    let own = typed.parse::<TimeControl>().ok().map(|it| it.to_string());
    let begun = typed.to_lowercase();
    let usual = TimeControl::USUAL.iter().map(ToString::to_string);
    let usual = usual.filter(|it| it.starts_with(&begun) && Some(it) != own.as_ref());
    Ok(Suggestions(own.clone().into_iter().chain(usual).collect()))
}

/// A game's number, as in `12` or `#12`.
pub(crate) fn game(about: Name) -> Param<Option<GameId>> {
    parsed(about, Takes::Text, |_, text| game_number(text))
}

pub(crate) fn game_number(text: &str) -> Result<GameId, Refusal> {
    let digits = text.trim_matches(|c: char| !c.is_numeric());
    digits.parse().map_err(|_| refuse!("refuse-no-such-game"))
}

/// The rules that a command chose. Those that it left out are taken from the server's.
#[derive(Clone, Copy, Default)]
pub(crate) struct RuleOptions(Option<BoardSize>, Option<Captures>, Option<Missed>, Option<Haji>);

impl RuleOptions {
    pub(crate) fn over(self, usual: Rules) -> Rules {
        Rules {
            board: self.0.unwrap_or(usual.board),
            captures: self.1.unwrap_or(usual.captures),
            missed: self.2.unwrap_or(usual.missed),
            haji: self.3.unwrap_or(usual.haji),
        }
    }

    /// The position that a `fen` option gives under these rules, or else the usual start.
    pub(crate) fn start(self, usual: Rules, fen: Option<&str>) -> Result<Position, Refusal> {
        let Some(fen) = fen else { return Ok(Position::start(self.over(usual))) };
        Position::from_fen(self.over(usual), fen)
            .map_err(|error| Refusal::new(move |language| bad_fen(language, &error)))
    }
}

pub(crate) fn rules() -> Param<RuleOptions> {
    let board = || choice("about-option-board");
    let captures = || choice("about-option-captures");
    let missed = || choice("about-option-missed");
    let haji = || choice("about-option-haji");
    let specs = [
        board().specs("board"),
        captures().specs("captures"),
        missed().specs("missed"),
        haji().specs("haji"),
    ];
    let read = move |_, call: &Call| {
        Ok(RuleOptions(
            board().read("board", call)?,
            captures().read("captures", call)?,
            missed().read("missed", call)?,
            haji().read("haji", call)?,
        ))
    };
    Param { specs: specs.concat(), read: Box::new(read) }
}
