//! What a challenge's card says, and its buttons.

use std::time::Duration;

use strum::{Display, EnumString};

use crate::chat::protocol::{Action, Message, buttons, names};
use crate::game::TimeControl;
use crate::ids::ChallengeId;
use crate::rules::Rules;
use crate::session::{Challenge, ChallengeState, Person};
use crate::wording::{Language, say};

buttons! {
    CardButton {
        Answer(id: ChallengeId, reply: Reply) = "challenge:{id}:{reply}";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Reply {
    Accept,
    Decline,
    Withdraw,
}

/// `patience` is how long a player may stay away from a game with no clock.
pub(super) fn card(
    challenge: &Challenge,
    language: Language,
    patience: Duration,
    nameless: bool,
) -> Message {
    let name = |person: &Person| {
        if nameless { say!(language, "player-nameless") } else { challenge_name(challenge, person) }
    };
    let challenger = name(&challenge.challenger);
    let terms = &challenge.terms;
    let opponent = challenge.opponent.as_ref().map(name).unwrap_or_default();
    let summary = names::terms(language, terms.start.rules(), terms.clock, terms.rated);
    let closed = match challenge.state {
        ChallengeState::Open => None,
        ChallengeState::Accepted(at) => {
            let channel = names::channel(at);
            Some(say!(language, "challenge-accepted", challenger, opponent, channel))
        }
        ChallengeState::Declined => {
            Some(say!(language, "challenge-declined", challenger, opponent))
        }
        ChallengeState::Withdrawn => Some(say!(language, "challenge-withdrawn", challenger)),
        ChallengeState::Expired => Some(say!(language, "challenge-expired", challenger)),
    };
    if let Some(closed) = closed {
        return Message::plain(format!("{closed}\n-# {summary}"));
    }

    let mut lines = vec![match (challenge.follows, &challenge.opponent) {
        (_, None) => say!(language, "challenge-to-all", challenger),
        (None, _) => say!(language, "challenge-to", challenger, opponent),
        _ => say!(language, "challenge-rematch", challenger, opponent),
    }];
    lines.push(summary);
    lines.extend(names::bullets(details(challenge, &challenger, language, patience)));
    let pace = if terms.clock.is_live() { "live" } else { "slow" };
    let expires = names::deadline(challenge.expires_at, challenge.issued_at);
    let small_print = if challenge.token_only {
        say!(language, "challenge-small-print-unprompted", expires)
    } else {
        say!(language, "challenge-small-print", pace, expires)
    };
    lines.push(format!("-# {small_print}"));

    let button = |reply, label| CardButton::Answer(challenge.id, reply).button(label);
    let mut row = vec![button(Reply::Accept, say!(language, "button-accept")).main()];
    if challenge.opponent.is_some() {
        row.push(button(Reply::Decline, say!(language, "button-decline")));
    }
    row.push(button(Reply::Withdraw, say!(language, "button-withdraw")));
    Message::with_row(lines.join("\n"), row)
}

/// The name of the challenger or of the opponent, which differs from the other's.
pub(super) fn challenge_name(challenge: &Challenge, person: &Person) -> String {
    names::person(person, challenge.opponent.iter().chain([&challenge.challenger]))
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
            TimeControl::None => say!(language, "challenge-no-clock", time),
            TimeControl::Live { increment, .. } => {
                say!(language, "challenge-live", time, count = increment)
            }
            TimeControl::Correspondence { .. } => say!(language, "challenge-slow", time),
        },
        match terms.side {
            Some(side) => say!(language, "challenge-side", name, side),
            None => say!(language, "challenge-toss"),
        },
    ];
    let rules = terms.start.rules();
    let usual = names::variant(language, Rules::default());
    lines.extend(names::variant(language, rules).into_iter().filter(|it| !usual.contains(it)));
    if !terms.start.is_start() {
        lines.push(say!(language, "challenge-set-up", fen = terms.start));
    }
    lines
}
