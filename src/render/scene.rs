use super::layout::Layout;
use super::marks::{self, Advice};
use super::set::Set;
use super::verandah::{Host, Portrait, Verandah};
use crate::game::Game;
use crate::rules::{Position, Side, Square, Turn};

/// What a picture of the board shows.
///
/// ```
/// # use damhaji::{render::Scene, rules::{Position, Rules, Side}};
/// let png = Scene::new(Position::start(Rules::default())).seen_from(Side::Red).to_png();
/// assert!(png.starts_with(b"\x89PNG"));
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    pub(crate) position: Position,
    pub(crate) viewer: Side,
    /// Up to two turns with the side that played each, the latest last.
    pub(crate) turns: Vec<(Side, Turn)>,
    /// An offender that has been removed, ahead of the move that goes with it.
    pub(crate) huffed: Option<Square>,
    /// Pieces that must capture or, at a huffing table, that may be huffed.
    pub(crate) alerts: Vec<Square>,
    pub(crate) selected: Option<Square>,
    pub(crate) destinations: Vec<Square>,
    /// Turns that have not been played, the most important last.
    pub(crate) advice: Vec<(Advice, Turn)>,
    /// Turns with the number of votes for each, the leader first.
    pub(crate) votes: Vec<(Turn, u32)>,
    /// Pieces that bear the names of their squares.
    pub(crate) named: Vec<Square>,
    /// It adds to the height of the picture, so the board keeps its size.
    pub(crate) verandah: Option<Verandah>,
}

impl Scene {
    /// A position seen from cream's side. Pieces that must capture are marked; at a huffing
    /// table they are not, and the offenders are.
    pub fn new(position: Position) -> Self {
        Self {
            position,
            viewer: Side::Cream,
            turns: Vec::new(),
            huffed: None,
            alerts: if position.rules().huffing() {
                position.offenders()
            } else {
                position.capturers()
            },
            selected: None,
            destinations: Vec::new(),
            advice: Vec::new(),
            votes: Vec::new(),
            named: Vec::new(),
            verandah: None,
        }
    }

    /// A game's position, with the route of each side's last turn and what it took.
    pub fn of_game(game: &Game) -> Self {
        let mut scene = Self::new(*game.position());
        scene.turns =
            game.recent().iter().map(|played| (played.side(), played.turn.clone())).collect();
        if game.outcome().is_some() {
            scene.alerts.clear();
        }
        scene
    }

    /// Puts this side at the bottom.
    pub fn seen_from(self, viewer: Side) -> Self {
        Self { viewer, ..self }
    }

    /// For the benchmarks, and no part of the library's API: adds all that a game's message shows.
    #[doc(hidden)]
    pub fn as_in_a_game(self) -> Self {
        let host = Host { portrait: Portrait::Tiger, name: "Harimau".into() };
        let mut pieces: Vec<_> =
            self.position.legal_turns().iter().filter_map(Turn::from).collect();
        pieces.dedup();
        self.naming(pieces).on(Verandah { host: Some(host), ..Verandah::default() })
    }

    pub(crate) fn on(self, verandah: Verandah) -> Self {
        Self { verandah: Some(verandah), ..self }
    }

    pub(crate) fn naming(self, pieces: Vec<Square>) -> Self {
        Self { named: pieces, ..self }
    }

    pub(crate) fn after_huff(self, offender: Square) -> Self {
        Self {
            position: self.position.huffed(offender),
            huffed: Some(offender),
            alerts: Vec::new(),
            ..self
        }
    }

    pub(crate) fn selecting(self, piece: Square, destinations: Vec<Square>) -> Self {
        Self { selected: Some(piece), destinations, alerts: Vec::new(), ..self }
    }

    pub(crate) fn advising(mut self, advice: Advice, turn: &Turn) -> Self {
        self.advice.push((advice, turn.clone()));
        Self { alerts: Vec::new(), ..self }
    }

    pub(crate) fn with_votes(mut self, votes: Vec<(Turn, u32)>) -> Self {
        // The channel's own last move would look like one more candidate.
        if !votes.is_empty() && self.turns.len() > 1 {
            self.turns.remove(0);
        }
        Self { votes, ..self }
    }

    /// The empty squares from which pieces have lately been taken, with whose they were.
    pub(crate) fn losses(&self) -> impl Iterator<Item = (Square, Side)> {
        let past = self.turns.iter().flat_map(|(mover, turn)| {
            turn.taken().iter().copied().chain(turn.huff()).map(|square| (square, !*mover))
        });
        past.chain(self.huffed.map(|square| (square, !self.position.side_to_move())))
            .filter(|&(square, _)| self.position.piece_at(square).is_none())
    }

    /// The picture as a PNG of 720 × 720 pixels.
    pub fn to_png(&self) -> Vec<u8> {
        let layout = Layout { board: self.position.rules().board, viewer: self.viewer };
        let set = Set::get(layout);
        let mut canvas = set.board.clone();
        if let Some(square) = self.selected {
            canvas.lay(&set.selection, layout.corner(square));
        }
        let route =
            |back| self.turns.iter().nth_back(back).map_or(&[][..], |(_, turn)| turn.route());
        marks::routes(&mut canvas, layout, route(1), route(0));
        for (square, side) in self.losses() {
            canvas.lay(set.taken(side), layout.corner(square));
        }
        set.lay_pieces(&mut canvas, |square| self.position.piece_at(square));
        // An arrow would run over the name of the piece that it starts from.
        let has_arrow = |square| self.votes.iter().any(|(turn, _)| turn.from() == Some(square));
        for &square in self.named.iter().filter(|&&it| !has_arrow(it)) {
            if let Some(piece) = self.position.piece_at(square) {
                canvas.lay(set.name_tag(square, piece), layout.corner(square));
            }
        }
        let (answers, choices): (Vec<_>, Vec<_>) =
            self.advice.iter().partition(|(advice, _)| *advice == Advice::Answer);
        for (advice, turn) in choices.into_iter().chain(answers) {
            marks::route(&mut canvas, layout, turn.route(), (*advice).into());
        }
        for (advice, turn) in &self.advice {
            if let Some(square) = turn.huff() {
                let mover = self.position.side_to_move();
                let owner = if *advice == Advice::Answer { mover } else { !mover };
                canvas.lay(set.taken(owner), layout.corner(square));
            }
            if let Some((badge, square)) = set.badge(*advice).zip(turn.to()) {
                canvas.lay(badge, layout.corner(square));
            }
        }
        for &square in &self.alerts {
            canvas.lay(&set.alert, layout.corner(square));
        }
        for &square in &self.destinations {
            canvas.lay(set.destination(square), layout.corner(square));
        }
        marks::votes(&mut canvas, layout, &self.votes);
        match &self.verandah {
            Some(verandah) => verandah.png_with(&canvas),
            None => canvas.to_png(),
        }
    }
}
