//! The tournament formats. Each has a file that fills in a [`System`], and a line in [`Format`] and
//! in [`Format::system`]. All other code asks the system, and never tests which format it has.

mod arena;
mod arena_pairing;
mod group_draw;
mod groups;
mod knockout;
mod layout;
pub(super) mod league;
mod qualifying;
mod swiss;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

pub(crate) use self::arena::Run;
use self::group_draw::GroupPlan;
pub(crate) use self::groups::Group;
pub(crate) use self::knockout::{Advancement, Bracket, BracketSlot};
use super::{Act, EntrantId, MatchId, Place, Plan, Result, Stage, Tournament};
use crate::tournament::{Crosstable, Working};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[derive(Serialize, Deserialize)]
pub(crate) enum Format {
    #[default]
    Knockout,
    League,
    Swiss,
    Groups,
    Arena,
}

/// Two slots that meet, in a bracket or not. Cream comes first, except in a bracket.
pub(crate) type Pair = [BracketSlot; 2];

/// All that differs by format. Nothing has a default, so the compiler lists what a new one lacks.
#[expect(clippy::struct_excessive_bools, reason = "each is a separate decision")]
pub(crate) struct System {
    pub most_entrants: usize,
    /// The default for [`Plan::games`].
    pub usual_games: usize,
    pub most_games: usize,
    /// Whether it ends in a bracket, where a match is [`Plan::games`] long and cannot be drawn. Then
    /// there are deciders, a third-place match and awards of a whole match.
    pub needs_winner: bool,
    /// Whether the organiser may set [`Plan::rounds`].
    pub lets_rounds_be_chosen: bool,
    /// Whether it takes [`Plan::groups`] and [`Plan::advance`].
    pub has_groups: bool,
    /// Without them, players are paired as they come free, online and for [`Plan::duration`].
    pub has_rounds: bool,
    /// Whether each round is paired from the scores so far.
    pub pairs_by_score: bool,

    pub absence: Absence,
    /// The number of rounds for this many entrants.
    pub rounds: fn(&Plan, usize) -> usize,
    /// Runs at the start, once the entrants are seeded.
    pub prepare: fn(&mut Tournament, &Act) -> Result<()>,
    /// Whether someone new may enter, now that the event has started.
    pub takes_late_entries: fn(&Tournament) -> bool,
    /// Stops any further pairing, if the event can end that way.
    pub shorten: fn(&mut Tournament) -> Result<()>,
    /// Creates the matches that can start now. Returns the stage to wait in if more are blocked.
    pub pair: fn(&mut Tournament, &Act) -> Option<Stage>,
    /// A round's pairs as they stand. For the first round, also as they would be.
    pub pairs: fn(&Tournament, usize) -> Vec<Pair>,
    /// Gives a round these pairs in place of its own.
    pub arrange: fn(&mut Tournament, usize, &[Pair], &Act) -> Result<()>,
    /// Runs when the organiser has entered or changed this match's result, before `pair`.
    pub after_ruling: fn(&mut Tournament, MatchId, &Act),

    /// Each bye that was given for lack of an opponent, with its round.
    pub byes: fn(&Tournament) -> Vec<(usize, EntrantId)>,
    /// The standings, best first.
    pub places: fn(&Tournament, &Crosstable) -> Vec<Place>,
    /// What each round adds to the tie-breaks of the entrant at this index of the crosstable.
    pub workings: fn(&Crosstable, usize) -> Vec<Working>,
    /// The CSV headings for the points and then for each of [`Place::tie_breaks`].
    pub columns: &'static [&'static str],
    /// The type of tournament in a TRF file.
    pub trf_name: &'static str,
}

/// What happens when an entrant asks to miss a round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Absence {
    Refused,
    /// They are paired as usual, and lose by walkover.
    Walkover,
    /// They are left out of the pairing.
    Unpaired,
}

impl Format {
    pub(crate) fn system(self) -> &'static System {
        match self {
            Self::Knockout => &knockout::SYSTEM,
            Self::League => &league::SYSTEM,
            Self::Swiss => &swiss::SYSTEM,
            Self::Groups => &groups::SYSTEM,
            Self::Arena => &arena::SYSTEM,
        }
    }
}
