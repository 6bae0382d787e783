//! Pairs a Swiss round as one matching over the whole field, so that no pairing is ever missed.

use std::cmp::{Ordering, Reverse};

use integer_blossom::min_weight_perfect_matching;

use super::crosstable::{Bye, Crosstable, Entry, Tenths};
use crate::rules::Side;

/// How far apart an entrant's numbers of games as cream and as red may be.
const MAX_COLOUR_IMBALANCE: i32 = 2;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// Each game has cream first. The leaders' game is the first game.
    pub games: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PairingError {
    #[error("all {0} rounds have been played")]
    Over(usize),
    #[error(
        "round {0} cannot be paired without a repeat game, a second bye or a run of one colour; \
         end the event here, or pair this round by hand"
    )]
    Impossible(usize),
}

/// An entrant who is to be paired.
struct Player<'a> {
    entrant: usize,
    score: Tenths,
    rounds: &'a [Entry],
    /// Their colour in each game that was actually played.
    colours: Vec<Side>,
    /// The index of the opponent they would get if repeats and colours did not matter.
    ideal_opponent: usize,
}

/// The penalties of a pair, the most important first. Summed over a round, no amount of a later
/// field outweighs one unit of an earlier one.
#[derive(Default)]
struct Cost {
    breaks_a_rule: bool,
    /// A pair whose game was forfeited meets again, or the bye goes to someone who has had
    /// points for nothing or has yet to turn up.
    is_discouraged: bool,
    /// How far from the end of the field the bye goes.
    bye_distance: usize,
    score_gap: Tenths,
    is_same_half: bool,
    /// 2 if both are behind with the same colour, 1 if both merely had the same last.
    colour_clash: u8,
    displacement: usize,
}

impl Cost {
    /// Packs the fields, with room for the sum of each over 256 games and scores up to 128 × 10.
    fn weight(&self) -> i128 {
        let fields = [
            (self.breaks_a_rule.into(), 0),
            (self.is_discouraged.into(), 9),
            (self.bye_distance as i128, 10),
            (i128::from(self.score_gap).pow(2), 36),
            (self.is_same_half.into(), 9),
            (self.colour_clash.into(), 10),
            (self.displacement as i128, 28),
        ];
        fields.into_iter().fold(0, |weight, (value, bits)| (weight << bits) + value)
    }
}

impl Crosstable {
    pub(crate) fn pair_next_round(&self) -> Result<Round, PairingError> {
        let played = self.rounds_played();
        if let Some(planned) = self.planned_rounds.filter(|&planned| played >= planned) {
            return Err(PairingError::Over(planned));
        }
        let (round, keeps_the_rules) = self.best_round();
        if keeps_the_rules { Ok(round) } else { Err(PairingError::Impossible(played + 1)) }
    }

    /// The pairing in which the fewest pairs break a rule, and whether it keeps all the rules.
    pub(super) fn best_round(&self) -> (Round, bool) {
        let field = self.field();
        // With an odd number, the last vertex stands for the bye.
        let size = field.len().next_multiple_of(2);
        let mut weights = vec![0; size * size];
        for upper in 0..size {
            for lower in upper + 1..size {
                weights[upper * size + lower] = cost(&field, upper, lower).weight();
            }
        }

        let mut round = Round { games: Vec::new(), bye: None };
        let mut keeps_the_rules = true;
        let mates = min_weight_perfect_matching(&weights, size);
        for (upper, lower) in mates.into_iter().enumerate().filter(|(upper, lower)| upper < lower) {
            keeps_the_rules &= !cost(&field, upper, lower).breaks_a_rule;
            let Some(other) = field.get(lower) else {
                round.bye = Some(field[upper].entrant);
                continue;
            };
            let by_board = if round.games.len().is_multiple_of(2) {
                self.first_colour
            } else {
                !self.first_colour
            };
            let mut game = [field[upper].entrant, other.entrant];
            game.rotate_left(field[upper].colour_against(other).unwrap_or(by_board) as usize);
            round.games.push(game);
        }
        (round, keeps_the_rules)
    }

    /// Those who play next, by score and then by start number.
    fn field(&self) -> Vec<Player<'_>> {
        let present = self.entrants.iter().enumerate().filter(|(_, it)| !it.sits_out_next);
        let side = |it: &Entry| if let Entry::Game { side, .. } = it { Some(*side) } else { None };
        let mut field: Vec<_> = present
            .map(|(entrant, it)| Player {
                entrant,
                score: self.score(entrant),
                rounds: &it.rounds,
                colours: it.rounds.iter().filter_map(side).collect(),
                ideal_opponent: 0,
            })
            .collect();
        field.sort_by_key(|player| Reverse(player.score));
        // The likeliest to get the bye goes last, so that they take no place in a score group.
        let may_rest = |player: &Player<'_>| !player.has_had_a_bye() && !player.should_avoid_bye();
        if let Some(resting) = field.iter().rposition(may_rest).filter(|_| field.len() % 2 == 1) {
            field[resting..].rotate_left(1);
        }

        // A score group's top half meets its bottom half. An odd one out meets the next player.
        let mut start = 0;
        while let Some(first) = field.get(start).map(|player| player.score) {
            let group = field[start..].iter().take_while(|player| player.score == first).count();
            let half = (group / 2).max(1);
            for upper in start..start + half {
                field[upper].ideal_opponent = upper + half;
                if let Some(lower) = field.get_mut(upper + half) {
                    lower.ideal_opponent = upper;
                }
            }
            start += 2 * half;
        }
        field
    }
}

fn cost(field: &[Player<'_>], upper: usize, lower: usize) -> Cost {
    let one = &field[upper];
    let displaced = |player: &Player<'_>, partner| player.ideal_opponent.abs_diff(partner).pow(2);
    let Some(other) = field.get(lower) else {
        return Cost {
            breaks_a_rule: one.has_had_a_bye(),
            is_discouraged: one.should_avoid_bye(),
            bye_distance: lower - upper,
            ..Cost::default()
        };
    };
    let have_met = |it: &Entry| it.opponent() == Some(other.entrant);

    Cost {
        breaks_a_rule: one.has(|it| have_met(it) && matches!(it, Entry::Game { .. }))
            || !Side::BOTH.into_iter().any(|side| one.can_play_as(side, other)),
        is_discouraged: one.has(have_met),
        bye_distance: 0,
        score_gap: one.score.abs_diff(other.score),
        is_same_half: one.score == other.score
            && (one.ideal_opponent > upper) == (other.ideal_opponent > lower),
        colour_clash: match one.due_colour().zip(other.due_colour()) {
            Some((one_due, other_due)) if one_due == other_due => {
                1 + u8::from(one.imbalance() != 0 && other.imbalance() != 0)
            }
            _ => 0,
        },
        displacement: displaced(one, lower) + displaced(other, upper),
    }
}

impl Player<'_> {
    fn has(&self, is_such: impl Fn(&Entry) -> bool) -> bool {
        self.rounds.iter().any(is_such)
    }

    fn has_had_a_bye(&self) -> bool {
        self.has(|it| matches!(it, Entry::Bye(Bye::Allotted | Bye::Full)))
    }

    /// A forfeit's winner already has free points, and a late entrant must not be handed any.
    fn should_avoid_bye(&self) -> bool {
        let is_late = !self.rounds.is_empty() && self.rounds.iter().all(|it| it.is_voluntary());
        is_late || self.has(|it| matches!(it, Entry::Forfeit { won: true, .. }))
    }

    /// Games as cream, less games as red.
    fn imbalance(&self) -> i32 {
        self.colours.iter().map(|&side| if side == Side::Cream { 1 } else { -1 }).sum()
    }

    fn may_have(&self, side: Side) -> bool {
        let lead = if side == Side::Cream { self.imbalance() } else { -self.imbalance() };
        lead < MAX_COLOUR_IMBALANCE && !self.colours.ends_with(&[side, side])
    }

    fn can_play_as(&self, side: Side, against: &Self) -> bool {
        self.may_have(side) && against.may_have(!side)
    }

    /// The colour that would balance their colours or, if those are balanced, alternate them.
    fn due_colour(&self) -> Option<Side> {
        match self.imbalance().cmp(&0) {
            Ordering::Less => Some(Side::Cream),
            Ordering::Greater => Some(Side::Red),
            Ordering::Equal => self.colours.last().map(|&last| !last),
        }
    }

    /// The colour for this player, the higher placed of a pair. `None` if neither has played yet.
    fn colour_against(&self, other: &Self) -> Option<Side> {
        let by_balance = match self.imbalance().cmp(&other.imbalance()) {
            Ordering::Less => Some(Side::Cream),
            Ordering::Greater => Some(Side::Red),
            Ordering::Equal => None,
        };
        let mut latest_first = self.colours.iter().rev().zip(other.colours.iter().rev());
        let by_history =
            latest_first.find(|(own, theirs)| own != theirs).map(|(_, &theirs)| theirs);
        let by_turn = self.due_colour().or(other.due_colour().map(|side| !side));
        let wanted = by_balance.or(by_history).or(by_turn)?;
        [wanted, !wanted].into_iter().find(|&side| self.can_play_as(side, other)).or(Some(wanted))
    }
}
