//! Breaks the choice of a turn into taps: a whole move where that fits, otherwise the piece, its
//! destination, and a landing square wherever two routes to that destination part.

use crate::chat::games::buttons::Pick;
use crate::chat::protocol::ROW_LENGTH;
use crate::game::Draft;
use crate::rules::{Position, Square, Turn};

/// Four rows of choices leave the fifth for Back, Previous and Next.
pub(super) const PAGE_LENGTH: usize = 4 * ROW_LENGTH;
/// Up to three rows of whole moves are quicker to read than two rounds of tapping.
const FEW_MOVES: usize = 15;
/// Among more, a piece's moves are still listed if it has no more than a buah can have.
const FEW_FOR_A_PIECE: usize = 2;
/// A route of more squares is cut short on a phone's button.
const SHORT_ROUTE: usize = 5;

pub(crate) struct Menu {
    pub(super) question: Question,
    pub(super) choices: Vec<Choice>,
    pub(super) back: Option<Draft>,
}

#[derive(Clone, Copy)]
pub(super) enum Question {
    Move,
    Piece,
    MoveOrPiece,
    Destination { piece: Square },
    Route { piece: Square, end: Square },
}

pub(super) struct Choice {
    pub label: Label,
    pub pick: Pick,
}

pub(super) enum Label {
    Huff(Square),
    Move(String),
    Piece(Square),
    /// A square to go to, with how many pieces that is sure to take.
    Landing(Square, usize),
}

impl Menu {
    /// The next choice, or `None` if no legal turn begins like the draft.
    pub(crate) fn new(position: &Position, draft: &Draft) -> Option<Self> {
        let mut turns = position.turns_with(draft.huff);
        turns.retain(|turn| draft.leads_to(turn));
        let opening = Draft::huffing(draft.huff);
        let menu = match (draft.route.first(), draft.end) {
            (None, _) => Self::opening(position, &opening, &turns),
            (Some(&piece), None) => {
                Self { back: Some(opening.clone()), ..Self::destinations(&opening, piece, &turns) }
            }
            (Some(&piece), Some(end)) => {
                let hop = Turn::parting(&turns)?;
                let narrowed = |turn: &Turn| Draft {
                    route: turn.route()[..=hop].to_vec(),
                    page: 0,
                    ..draft.clone()
                };
                Self {
                    question: Question::Route { piece, end },
                    choices: landings(&turns, |turn| turn.route().get(hop).copied(), narrowed),
                    back: Some(Draft { route: vec![piece], ..opening }),
                }
            }
        };
        (!menu.choices.is_empty()).then_some(menu)
    }

    fn opening(position: &Position, opening: &Draft, turns: &[Turn]) -> Self {
        let by_piece: Vec<_> = turns.chunk_by(|a, b| a.from() == b.from()).collect();
        let mut choices = if opening.huff.is_none() { huffs(position) } else { Vec::new() };
        let back = opening.huff.map(|_| Draft::default());
        let can_be_listed = |own: &[Turn]| match own {
            // A whole move would show a capture that a huffing table is free to overlook.
            [only] => only.taken().is_empty() || !position.rules().huffing(),
            _ => {
                !position.rules().huffing()
                    && (turns.len() <= FEW_MOVES || own.len() <= FEW_FOR_A_PIECE)
                    && own.iter().all(|turn| turn.route().len() <= SHORT_ROUTE)
            }
        };
        if let ([own], []) = (by_piece.as_slice(), choices.as_slice())
            && !can_be_listed(own)
            && let Some(piece) = own[0].from()
        {
            return Self { back, ..Self::destinations(opening, piece, turns) };
        }

        let mut room = PAGE_LENGTH.saturating_sub(by_piece.len());
        for own in by_piece {
            if can_be_listed(own) && own.len() - 1 <= room {
                room -= own.len() - 1;
                choices.extend(own.iter().map(|turn| Choice {
                    label: Label::Move(short_text(turn)),
                    pick: Pick::Play(Draft::of(turn)),
                }));
            } else {
                choices.extend(own[0].from().map(|piece| Choice {
                    label: Label::Piece(piece),
                    pick: Pick::Show(Draft { route: vec![piece], ..opening.clone() }),
                }));
            }
        }
        let question = match choices.iter().filter(|it| matches!(it.label, Label::Move(_))).count()
        {
            0 => Question::Piece,
            moves if moves == choices.len() => Question::Move,
            _ => Question::MoveOrPiece,
        };
        Self { question, choices, back }
    }

    fn destinations(opening: &Draft, piece: Square, turns: &[Turn]) -> Self {
        let narrowed =
            |turn: &Turn| Draft { route: vec![piece], end: turn.to(), ..opening.clone() };
        let choices = landings(turns, Turn::to, narrowed);
        Self { question: Question::Destination { piece }, choices, back: None }
    }

    /// The pieces that the choices move.
    pub(super) fn pieces(&self) -> Vec<Square> {
        let piece = |Choice { pick: Pick::Play(draft) | Pick::Show(draft), .. }: &Choice| {
            draft.route.first().copied()
        };
        let mut pieces: Vec<_> = self.choices.iter().filter_map(piece).collect();
        pieces.dedup();
        pieces
    }

    /// The squares that the choices lead to.
    pub(crate) fn landings(&self) -> Vec<Square> {
        let landing = |choice: &Choice| {
            if let Label::Landing(at, _) = choice.label { Some(at) } else { None }
        };
        self.choices.iter().filter_map(landing).collect()
    }
}

/// A long route is given by its ends.
fn short_text(turn: &Turn) -> String {
    match turn.route() {
        [from, .., to] if turn.route().len() > SHORT_ROUTE => format!("{from}x…x{to}"),
        _ => turn.move_text(),
    }
}

fn huffs(position: &Position) -> Vec<Choice> {
    let choice = |offender| {
        let huffed = position.huffed(offender);
        let draft = Draft::huffing(Some(offender));
        let pick = if huffed.count(!position.side_to_move()) == 0 {
            Pick::Play(draft)
        } else {
            (huffed.count_turns() > 0).then_some(Pick::Show(draft))?
        };
        Some(Choice { label: Label::Huff(offender), pick })
    };
    position.offenders().into_iter().filter_map(choice).collect()
}

/// One choice for each square that `landing` gives. It plays at once if only one turn goes there.
fn landings(
    turns: &[Turn],
    landing: impl Fn(&Turn) -> Option<Square>,
    narrowed: impl Fn(&Turn) -> Draft,
) -> Vec<Choice> {
    let mut turns: Vec<_> = turns.iter().filter_map(|turn| Some((landing(turn)?, turn))).collect();
    turns.sort_by_key(|&(square, turn)| (square, turn.taken().len()));
    let choice = |group: &[(Square, &Turn)]| {
        let (square, least) = group[0];
        let is_sure = group.iter().all(|(_, turn)| turn.taken().len() == least.taken().len());
        Choice {
            label: Label::Landing(square, if is_sure { least.taken().len() } else { 0 }),
            pick: if group.len() == 1 {
                Pick::Play(Draft::of(least))
            } else {
                Pick::Show(narrowed(least))
            },
        }
    };
    turns.chunk_by(|a, b| a.0 == b.0).map(choice).collect()
}
