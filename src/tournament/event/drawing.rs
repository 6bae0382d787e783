//! Pairings that differ from the format's own: a draw by hand, a swap, and clubmates kept apart.

use integer_blossom::min_weight_perfect_matching;

use super::formats::Pair;
use super::{
    Act, Advancement, BracketSlot, EntrantId, LogKind, Match, Objection, Result, Stage, Status,
    Tournament, require,
};
use crate::tournament::roster::fold;

/// One line of a draw: a player, and their opponent unless they have a bye.
pub(crate) type DrawLine = (EntrantId, Option<EntrantId>);

impl Tournament {
    /// The round that a draw by hand would be for.
    pub(crate) fn round_to_draw(&self) -> usize {
        match self.progress.stage {
            Stage::Held(round) | Stage::DeadEnd(round) => round,
            _ => self.current_round().max(1),
        }
    }

    /// Who has to be in a draw by hand.
    pub(crate) fn field_to_draw(&self) -> Vec<EntrantId> {
        let round = self.round_to_draw();
        let available = self.players_for(round);
        let mut field = self.those(Status::Entered);
        let bracket = self.has_bracket().then(|| self.bracket());
        let is_in = |id| {
            bracket
                .as_ref()
                .is_none_or(|it| matches!(self.advancement_in(it, id), Advancement::In(_)))
        };
        field.retain(|&id| available.contains(&id) && is_in(id));
        field
    }

    /// Whether a draw by hand is possible now, before the start too.
    pub(crate) fn check_drawable(&self) -> Result<()> {
        self.check_open()?;
        let round = self.round_to_draw();
        self.check_redrawable(round)?;
        let mut from_now = self.live_matches().filter(|(_, it)| it.round >= round);
        require(!from_now.any(|(_, it)| self.is_under_way(it)), Objection::RoundHasBegun)
    }

    /// Pairs a round as the lines say, which name nobody twice. It then starts, even if it was held.
    pub(crate) fn draw_by_hand(&mut self, lines: &[DrawLine], act: &Act) -> Result<usize> {
        self.check_running()?;
        self.check_drawable()?;
        let round = self.round_to_draw();
        let named: Vec<_> =
            lines.iter().flat_map(|&(one, other)| [Some(one), other]).flatten().collect();
        let is_in =
            |id: &EntrantId| self[*id].status == Status::Entered && self.seeds().contains(id);
        let is_whole = self.field_to_draw().iter().all(|it| named.contains(it));
        require(is_whole && named.iter().all(is_in), Objection::NotInRound)?;

        let pair = |&(one, other): &DrawLine| {
            [BracketSlot::Taken(one), other.map_or(BracketSlot::Empty, BracketSlot::Taken)]
        };
        let pairs: Vec<_> = lines.iter().map(pair).collect();
        self.note(act, LogKind::DrawnByHand(round));
        self.progress.released = self.progress.released.max(round);
        (self.plan.format.system().arrange)(self, round, &pairs, act)?;
        Ok(round)
    }

    /// Gives each of two players the other's opponent or bye.
    pub(crate) fn swap(&mut self, both: [EntrantId; 2], act: &Act) -> Result<usize> {
        self.check_running()?;
        let system = self.plan.format.system();
        let round_of = |id: EntrantId| match self.advancement(id) {
            _ if self[id].status != Status::Entered => Err(Objection::NotInRound),
            Some(Advancement::In(round)) => Ok(round),
            Some(_) => Err(Objection::NotInRound),
            None => Ok(self.progress.paired),
        };
        let round = round_of(both[0])?.min(round_of(both[1])?);
        self.check_redrawable(round)?;

        let mut pairs = (system.pairs)(self, round);
        let place_of = |id| {
            pairs
                .as_flattened()
                .iter()
                .position(|&it| it == BracketSlot::Taken(id))
                .ok_or(Objection::NotInRound)
        };
        let [one, other] = [place_of(both[0])?, place_of(both[1])?];
        require(one != other, Objection::Unchanged)?;
        let mut theirs = self
            .live_matches()
            .filter(|(_, it)| it.round >= round && both.iter().any(|id| it.players.contains(id)));
        require(!theirs.any(|(_, it)| self.is_under_way(it)), Objection::MatchHasBegun)?;
        drop(theirs);

        pairs.as_flattened_mut().swap(one, other);
        self.note(act, LogKind::Swapped(round, both));
        (system.arrange)(self, round, &pairs, act)?;
        Ok(round)
    }

    fn check_redrawable(&self, round: usize) -> Result<()> {
        self.check_has_rounds()?;
        let is_free = self.plan.format.system().pairs_by_score || self.is_in_bracket(round);
        require(round == 1 || is_free, Objection::LeagueIsFixed)
    }

    /// Whether undoing a match would lose its play, or bring back someone whom it has put out.
    pub(super) fn is_under_way(&self, of: &Match) -> bool {
        let are_both_in = of.players.iter().all(|&it| self[it].status == Status::Entered);
        of.has_begun()
            || (self.plan.terms(of).needs_winner && of.verdict().is_some() && are_both_in)
    }

    /// Whether the organiser has had a hand in a round's pairing, which a correction then leaves.
    pub(super) fn is_arranged(&self, round: usize) -> bool {
        let mut since =
            self.log.iter().rev().take_while(|it| !matches!(it.what, LogKind::Unpaired(_)));
        since.any(|it| matches!(it.what, LogKind::DrawnByHand(of) | LogKind::Swapped(of, _) if of == round))
    }

    /// If the plan asks for it, gives the first round as few pairs of clubmates as it can have, with
    /// everyone's opponent as near in seed to the usual one as that allows. Byes stay where they are.
    pub(super) fn part_clubmates(&mut self, act: &Act) -> Result<()> {
        const CLUBMATES: i128 = 1 << 40;
        if !self.plan.keeps_clubs_apart {
            return Ok(());
        }
        let system = self.plan.format.system();
        let mut pairs = (system.pairs)(self, 1);
        // Each player's index in the seeds, and their slot among the pairs.
        let mut field: Vec<_> = (0..2 * pairs.len())
            .filter(|slot| !pairs[slot / 2].contains(&BracketSlot::Empty))
            .filter_map(|slot| {
                let is_here =
                    |&id: &EntrantId| pairs.as_flattened()[slot] == BracketSlot::Taken(id);
                Some((self.seeds().iter().position(is_here)?, slot))
            })
            .collect();
        field.sort_unstable();
        let clubs: Vec<_> =
            field.iter().map(|it| self[self.seeds()[it.0]].club.as_deref().map(fold)).collect();
        let usual: Vec<_> =
            field.iter().filter_map(|own| field.iter().position(|it| it.1 == own.1 ^ 1)).collect();

        let size = field.len();
        let weight = |at: usize| {
            let [one, other] = [at / size, at % size];
            let displacement =
                usual[one].abs_diff(other).pow(2) + usual[other].abs_diff(one).pow(2);
            displacement as i128
                + if clubs[one].is_some() && clubs[one] == clubs[other] { CLUBMATES } else { 0 }
        };
        let mates =
            min_weight_perfect_matching(&(0..size * size).map(weight).collect::<Vec<_>>(), size);

        // A pair takes its higher seed's place, or else one that is left over.
        let mut free: Vec<_> = (0..size).filter(|&it| it < usual[it]).collect();
        let mut new: Vec<_> = (0..size).filter(|&it| it < mates[it]).collect();
        new.sort_by_key(|it| !free.contains(it));
        for higher in new {
            let slot = field[free.remove(free.iter().position(|&it| it == higher).unwrap_or(0))].1;
            for (slot, player) in [(slot, higher), (slot ^ 1, mates[higher])] {
                pairs.as_flattened_mut()[slot] = BracketSlot::Taken(self.seeds()[field[player].0]);
            }
        }
        (system.arrange)(self, 1, &pairs, act)
    }

    /// The pairs of a round that has been paired, and then whoever has its bye.
    pub(super) fn pairs_as_seated(&self, round: usize, bye: Option<EntrantId>) -> Vec<Pair> {
        let mut matches: Vec<_> = self.matches_in(round).collect();
        matches.sort_by_key(|it| it.place);
        as_pairs(matches.into_iter().map(|it| it.players), bye)
    }
}

pub(super) fn as_pairs(
    games: impl IntoIterator<Item = [EntrantId; 2]>,
    bye: Option<EntrantId>,
) -> Vec<Pair> {
    let bye = bye.map(|it| [BracketSlot::Taken(it), BracketSlot::Empty]);
    games.into_iter().map(|it| it.map(BracketSlot::Taken)).chain(bye).collect()
}

/// The games among some pairs, and the one player who may be without an opponent.
pub(super) fn games_and_bye(pairs: &[Pair]) -> Result<(Vec<[EntrantId; 2]>, Option<EntrantId>)> {
    let mut games = Vec::new();
    let mut bye = None;
    for pair in pairs {
        match *pair {
            [BracketSlot::Taken(cream), BracketSlot::Taken(red)] => games.push([cream, red]),
            [BracketSlot::Taken(id), _] | [_, BracketSlot::Taken(id)] => {
                require(bye.replace(id).is_none(), Objection::TooManyByes)?;
            }
            _ => {}
        }
    }
    Ok((games, bye))
}
