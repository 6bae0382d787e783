//! The buttons under the board.

use strum::IntoEnumIterator;

use super::choices::Choosing;
use crate::animals::{Concession, Opponent, manners};
use crate::chat::games::buttons::{Link, Pick, PlanButton, PlayAgain, TableButton, VoteButton};
use crate::chat::protocol::{Action, Button, GameRef, ROW_LENGTH, Style, names};
use crate::game::{Draft, Hand};
use crate::rules::Side;
use crate::session::{Duel, Offer, SavedGame};
use crate::wording::{Language, say};

/// `reader` is the side whose private board it is, if it is one.
pub(super) fn rows(
    saved: &SavedGame,
    choosing: Option<&Choosing<'_>>,
    reader: Option<Side>,
    language: Language,
) -> Vec<Vec<Button>> {
    if saved.game.outcome().is_some() {
        return rematch_buttons(saved, language);
    }
    let mut rows = choosing.map(|it| choices(saved, it)).unwrap_or_default();
    let mut last_row = rows.pop().unwrap_or_default();
    if choosing.is_none_or(|it| !it.is_begun()) {
        last_row.extend(match &saved.duel {
            Some(duel) => with_a_person(saved, duel, language),
            None if saved.setup.vote.is_some() => in_a_vote(saved, language),
            None => with_an_animal(saved, language),
        });
        let view = match reader {
            None if saved.duel.is_some() => Some(say!(language, "button-view")),
            Some(side) if side != saved.mover() => Some(say!(language, "button-refresh")),
            _ => None,
        };
        last_row.extend(view.map(|label| TableButton::View.button_of(saved, label)));
        last_row.push(Link::Help.button_of(saved, say!(language, "button-help")));
    }
    // Help comes last, so it is the one that is dropped from a full row.
    last_row.truncate(ROW_LENGTH);
    rows.push(last_row);
    if reader.is_some_and(|side| saved.may_plan(side)) {
        rows.insert(0, plan_buttons(saved, language));
    }
    rows
}

/// Only what it takes to choose a move. The last row may be empty.
pub(super) fn choices(saved: &SavedGame, choosing: &Choosing<'_>) -> Vec<Vec<Button>> {
    choosing.rows(|pick| GameRef::of(saved).button_id(&pick))
}

pub(super) fn toss(saved: &SavedGame, language: Language) -> Vec<Vec<Button>> {
    let hand = |hand: Hand| {
        let label = say!(language, "button-hand", hand);
        TableButton::Throw(hand).button_of(saved, label).main()
    };
    let abort = TableButton::Abort.button_of(saved, say!(language, "button-abort"));
    vec![Hand::iter().map(hand).collect(), vec![abort]]
}

fn with_a_person(saved: &SavedGame, duel: &Duel, language: Language) -> Vec<Button> {
    let quiet = |action: TableButton, label| action.button_of(saved, label);
    let mut row = match duel.offer {
        Some(Offer { proposal, declined: false, .. }) => vec![
            quiet(TableButton::Agree(proposal), say!(language, "button-accept")).danger(),
            quiet(TableButton::Refuse(proposal), say!(language, "button-decline")),
        ],
        _ if saved.game.turns().len() == 0 => Vec::new(),
        _ => vec![
            quiet(TableButton::Undo, say!(language, "button-take-back")),
            quiet(TableButton::OfferDraw, say!(language, "button-draw")),
        ],
    };
    row.push(if saved.can_be_aborted() {
        quiet(TableButton::Abort, say!(language, "button-abort"))
    } else {
        quiet(TableButton::AskToResign, say!(language, "button-resign"))
    });
    row
}

fn with_an_animal(saved: &SavedGame, language: Language) -> Vec<Button> {
    let quiet = |action: TableButton, label| action.button_of(saved, label);
    let is_to_move = saved.person_to_move().is_some();
    let offer = saved.notes.offer;
    let mut row = Vec::new();
    if offer.is_some() {
        row.push(quiet(TableButton::Concession(true), say!(language, "button-accept")).danger());
        row.push(quiet(TableButton::Concession(false), say!(language, "button-play-on")));
    }
    if saved.awaits_first_move() {
        let lesson = Link::Lesson.button_of(saved, say!(language, "button-first-lesson"));
        row.extend((saved.setup.earlier_games == 0).then_some(lesson));
        row.push(Link::Opponents.button_of(saved, say!(language, "button-opponents")));
    } else {
        row.push(quiet(TableButton::Undo, say!(language, "button-undo")));
        if is_to_move && offer.is_none() && manners::is_late(&saved.game) {
            row.push(quiet(TableButton::OfferDraw, say!(language, "button-draw")));
        }
    }
    if offer != Some(Concession::Resignation) {
        row.push(quiet(TableButton::AskToResign, say!(language, "button-resign")));
    }
    row.extend(is_to_move.then(|| Link::Hint.button_of(saved, say!(language, "button-hint"))));
    row
}

fn in_a_vote(saved: &SavedGame, language: Language) -> Vec<Button> {
    let accept = saved
        .notes
        .offer
        .map(|_| VoteButton::Accept.button_of(saved, say!(language, "button-accept")).danger());
    let resign = saved
        .is_voting()
        .then(|| VoteButton::Resign.button_of(saved, say!(language, "button-vote-resign")));
    accept.into_iter().chain(resign).collect()
}

fn plan_buttons(saved: &SavedGame, language: Language) -> Vec<Button> {
    let begin = PlanButton::Expect(Pick::Show(Draft::default()));
    let mut row = vec![begin.button_of(saved, say!(language, "button-plan")).main()];
    if saved.duel.as_ref().is_some_and(|it| !it.plans.is_empty()) {
        row.push(PlanButton::Clear.button_of(saved, say!(language, "button-clear-plans")));
    }
    row
}

/// The rows under a finished game.
pub(crate) fn rematch_buttons(saved: &SavedGame, language: Language) -> Vec<Vec<Button>> {
    let study = study_buttons(saved, language).into_iter().chain(share_button(saved, language));
    if let Some((side, opponent)) = saved.opponent() {
        let choose = Link::Opponents.button_of(saved, say!(language, "button-opponents"));
        return vec![
            next_opponents(saved, side, opponent, language),
            study.chain([choose]).collect(),
        ];
    }
    let rematch = Link::Rematch.button_of(saved, say!(language, "button-rematch")).main();
    let are_both_here = saved.setup.seats.iter().all(|it| it.person().is_some());
    let export = Link::Export.button_of(saved, say!(language, "button-export"));
    let is_offered = are_both_here && saved.fixture().is_none();
    vec![is_offered.then_some(rematch).into_iter().chain(study).chain([export]).collect()]
}

/// Easier, the same and harder. Then an even game or, after an animal by name, the next one up.
fn next_opponents(
    saved: &SavedGame,
    side: Side,
    opponent: Opponent,
    language: Language,
) -> Vec<Button> {
    let button = |against: Opponent, label| PlayAgain::from(against).button_of(saved, label);
    let is_beaten = saved.game.outcome().is_some_and(|it| it.winner() == Some(!side));
    let onward = match opponent {
        // A channel has no level of its own.
        Opponent::Level(_) if saved.setup.vote.is_some() => None,
        Opponent::Level(_) => {
            Some(PlayAgain::Even.button_of(saved, say!(language, "button-even-game")).main())
        }
        Opponent::Named(..) => opponent.next_named().map(|next| {
            let label =
                say!(language, "button-next-animal", name = names::opponent(language, next));
            button(next, label).styled(if is_beaten { Style::Main } else { Style::Quiet })
        }),
    };
    let has_main = onward.as_ref().is_some_and(|it| it.style == Style::Main);
    let same = button(opponent, say!(language, "button-rematch"));
    let level = opponent.strength();
    let row = [
        level.easier().map(|it| button(Opponent::Level(it), say!(language, "button-easier"))),
        Some(if has_main { same } else { same.main() }),
        level.harder().map(|it| button(Opponent::Level(it), say!(language, "button-harder"))),
        onward,
    ];
    row.into_iter().flatten().collect()
}

/// Review and Replay, for a finished game in which anything was played.
pub(crate) fn study_buttons(saved: &SavedGame, language: Language) -> Vec<Button> {
    if saved.game.outcome().is_none() || saved.game.turns().len() == 0 {
        return Vec::new();
    }
    vec![
        Link::Review.button_of(saved, say!(language, "button-review")),
        Link::Replay.button_of(saved, say!(language, "button-replay")),
    ]
}

/// For a game that a person has won.
pub(super) fn share_button(saved: &SavedGame, language: Language) -> Option<Button> {
    let is_a_win = saved.winning_person().is_some() && saved.game.turns().len() > 0;
    is_a_win.then(|| Link::Share.button_of(saved, say!(language, "button-share")))
}
