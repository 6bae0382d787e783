//! Glicko-2, with each game as a rating period of its own.

use std::{fmt, time::Duration};

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::rules::Side;

/// A rating is provisional while its deviation is above this.
const PROVISIONAL_ABOVE: f64 = 110.0;
/// The deviation grows once for each period of this length without a game.
const IDLE_PERIOD: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// Games between two people count in full until one of them leads by this many wins.
const FULL_LEAD: u32 = 3;
/// That lead is counted over this long.
pub(crate) const LEAD_PERIOD: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// It displays as `1500`, or `1500?` while provisional.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating(pub Glicko2Rating);

impl Rating {
    pub(crate) fn after_idling(self, time: Duration) -> Self {
        let periods = time.as_secs() / IDLE_PERIOD.as_secs();
        Self((0..periods).fold(self.0, |rating, _| decay_deviation(&rating)))
    }

    /// How much a game counts, given cream's lead in wins before it. Each win beyond the full lead
    /// counts half as much as the last. A win that shortens the lead counts as much as the win that
    /// it cancels, so two accounts gain nothing by taking turns.
    pub(crate) fn weight(lead: i32, winner: Option<Side>) -> f64 {
        let after = lead + winner.map_or(0, |side| if side == Side::Cream { 1 } else { -1 });
        let excess = lead.unsigned_abs().max(after.unsigned_abs()).saturating_sub(FULL_LEAD);
        0.5_f64.powf(excess.into())
    }

    /// Cream's and red's ratings after their game, which makes `weight` of the usual change.
    pub(crate) fn after_game(
        [cream, red]: [Self; 2],
        winner: Option<Side>,
        weight: f64,
    ) -> [Self; 2] {
        let outcome = match winner {
            Some(Side::Cream) => Outcomes::WIN,
            Some(Side::Red) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let after = glicko2(&cream.0, &red.0, &outcome, &Glicko2Config::new());
        let blend = |from: f64, to: f64| to * weight + from * (1.0 - weight);
        [(cream.0, after.0), (red.0, after.1)].map(|(from, to)| {
            Self(Glicko2Rating {
                rating: blend(from.rating, to.rating),
                deviation: blend(from.deviation, to.deviation),
                volatility: blend(from.volatility, to.volatility),
            })
        })
    }

    pub(crate) fn is_provisional(self) -> bool {
        self.0.deviation > PROVISIONAL_ABOVE
    }

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is clamped")]
    pub(crate) fn whole(self) -> u16 {
        self.points().clamp(1.0, 9999.0) as u16
    }

    pub(crate) fn points(self) -> f64 {
        self.0.rating.round()
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.points(), if self.is_provisional() { "?" } else { "" })
    }
}
