//! What a challenge's message says.

use std::time::Duration;

use super::Reply;
use crate::{
    chat::{
        Button, Message, Person, Style,
        button::{Action, ButtonId},
        help, names,
    },
    game::TimeControl,
    rules::Rules,
    store::{Challenge, ChallengeState},
    wording::{Language, say},
};

/// `patience` is how long a player may stay away from a game with no clock.
pub(super) fn card(
    challenge: &Challenge,
    language: Language,
    patience: Duration,
    nameless: bool,
) -> Message {
    let name = |person: &Person| {
        if nameless { say!(language, "player-nameless") } else { names::escape(&person.name) }
    };
    let challenger = name(&challenge.challenger);
    let terms = &challenge.terms;
    let opponent = challenge.opponent.as_ref().map(name).unwrap_or_default();
    let summary = names::terms(language, terms.start.rules(), terms.clock, terms.rated);
    let closed = match challenge.state {
        ChallengeState::Open => None,
        ChallengeState::Accepted(at) => Some(say!(
            language,
            "challenge-accepted",
            challenger = challenger,
            opponent = opponent,
            channel = names::channel(at)
        )),
        ChallengeState::Declined => {
            Some(say!(language, "challenge-declined", challenger = challenger, opponent = opponent))
        }
        ChallengeState::Withdrawn => {
            Some(say!(language, "challenge-withdrawn", challenger = challenger))
        }
        ChallengeState::Expired => {
            Some(say!(language, "challenge-expired", challenger = challenger))
        }
    };
    if let Some(closed) = closed {
        return Message::plain(format!("{closed}\n-# {summary}"));
    }

    let mut lines = vec![match (challenge.follows, &challenge.opponent) {
        (_, None) => say!(language, "challenge-to-all", challenger = challenger),
        (None, _) => say!(language, "challenge-to", challenger = challenger, opponent = opponent),
        _ => say!(language, "challenge-rematch", challenger = challenger, opponent = opponent),
    }];
    lines.push(summary);
    lines.extend(
        details(challenge, &challenger, language, patience).iter().map(|it| format!("- {it}")),
    );
    let pace = if terms.clock.is_live() { "live" } else { "slow" };
    let expires = names::moment(challenge.expires_at);
    lines.push(format!(
        "-# {}",
        say!(language, "challenge-small-print", pace = pace, expires = expires)
    ));

    let button = |reply, label, style| {
        Button::new(&ButtonId::of_no_game(Action::Challenge(reply, challenge.id)), label, style)
    };
    let mut row = vec![button(Reply::Accept, say!(language, "button-accept"), Style::Main)];
    if challenge.opponent.is_some() {
        row.push(button(Reply::Decline, say!(language, "button-decline"), Style::Quiet));
    }
    row.push(button(Reply::Withdraw, say!(language, "button-withdraw"), Style::Quiet));
    Message::with_row(lines.join("\n"), row)
}

/// The clock, who begins, and whatever differs from the usual game.
fn details(
    challenge: &Challenge,
    name: &str,
    language: Language,
    patience: Duration,
) -> Vec<String> {
    let terms = &challenge.terms;
    let time = names::span(language, terms.clock.allowance().unwrap_or(patience));
    let mut lines = vec![
        match terms.clock {
            TimeControl::None => say!(language, "challenge-no-clock", time = time),
            TimeControl::Live { increment, .. } => {
                say!(language, "challenge-live", time = time, count = increment)
            }
            TimeControl::Correspondence { .. } => say!(language, "challenge-slow", time = time),
        },
        match terms.side {
            Some(side) => say!(language, "challenge-side", name = name, side = side),
            None => say!(language, "challenge-toss"),
        },
    ];
    let rules = terms.start.rules();
    let usual = help::variant(language, Rules::default());
    lines.extend(help::variant(language, rules).into_iter().filter(|it| !usual.contains(it)));
    if !terms.start.is_start() {
        lines.push(say!(language, "challenge-set-up", fen = terms.start));
    }
    lines
}
