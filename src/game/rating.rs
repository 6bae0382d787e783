//! Glicko-2, with each game as a rating period of its own.

use std::{fmt, time::Duration};

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::rules::Side;

/// A rating is provisional while its deviation is above this.
const PROVISIONAL_ABOVE: f64 = 110.0;
/// The deviation grows once for each period of this length without a game.
const IDLE_PERIOD: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// It displays as `1500`, or `1500?` while provisional.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating(pub Glicko2Rating);

impl Rating {
    pub(crate) fn after_idling(self, time: Duration) -> Self {
        let periods = time.as_secs() / IDLE_PERIOD.as_secs();
        Self((0..periods).fold(self.0, |rating, _| decay_deviation(&rating)))
    }

    /// Cream's and red's ratings after a game between them.
    pub(crate) fn after_game([cream, red]: [Self; 2], winner: Option<Side>) -> [Self; 2] {
        let outcome = match winner {
            Some(Side::Cream) => Outcomes::WIN,
            Some(Side::Red) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        <[_; 2]>::from(glicko2(&cream.0, &red.0, &outcome, &Glicko2Config::new())).map(Self)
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
