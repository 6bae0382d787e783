//! An event as one night of a series: when the next opens, and when a season is over. Each event
//! hands what is known of the series on to the next.

use std::iter::successors;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use super::{Act, LogKind, Objection, Plan, Result, Stage, Tournament, require};
use crate::clock::{MALAYSIA, Timestamp};
use crate::ids::{RoleId, TournamentId};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const WEEK: Duration = DAY.saturating_mul(7);
/// A year of monthly nights, or a quarter of weekly ones.
const USUAL_NIGHTS: usize = 12;
/// A series stops after this many nights in a row with too few players.
const MOST_EMPTY_NIGHTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[derive(Serialize, Deserialize)]
pub(crate) enum Repeat {
    Weekly,
    Fortnightly,
    /// On the same weekday of the month, such as the second Friday. A fifth becomes a fourth.
    Monthly,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Series {
    /// The event that began it. `None` in that event itself.
    pub first: Option<TournamentId>,
    pub seasons_before: usize,
    /// Those of this season that were played.
    pub nights_before: usize,
    /// The nights in a season, if not the usual number.
    pub length: Option<usize>,
    /// Who is pinged when sign-up opens.
    pub role: Option<RoleId>,
    /// The start that was set for this night. The next night is counted from it.
    pub night_at: Option<Timestamp>,
    /// The nights in a row that had too few players, up to and including this one.
    pub empty_nights: usize,
    pub is_skipped: bool,
    /// Whether an organiser has made this the last night.
    pub is_stopped: bool,
    /// Whether the next event has been opened.
    pub has_next: bool,
}

impl Repeat {
    fn after(self, night: Timestamp) -> Timestamp {
        let week_of_month =
            |at: Timestamp| ((at + Duration::from_secs(MALAYSIA as u64)).utc().day() - 1) / 7;
        match self {
            Self::Weekly => night + WEEK,
            Self::Fortnightly => night + 2 * WEEK,
            Self::Monthly if week_of_month(night + 4 * WEEK) == week_of_month(night).min(3) => {
                night + 4 * WEEK
            }
            Self::Monthly => night + 5 * WEEK,
        }
    }
}

impl Series {
    /// From 1, in its season.
    pub(crate) fn night(&self) -> usize {
        self.nights_before + 1
    }

    pub(crate) fn nights(&self) -> usize {
        if self.is_stopped {
            self.night()
        } else {
            self.length.unwrap_or(USUAL_NIGHTS).max(self.night())
        }
    }

    pub(crate) fn is_given_up(&self) -> bool {
        self.empty_nights >= MOST_EMPTY_NIGHTS
    }
}

impl Tournament {
    pub(crate) fn is_in_a_series(&self) -> bool {
        let series = &self.progress.series;
        self.plan.repeat.is_some() || series.first.is_some() || series.has_next
    }

    /// The start of the first night of the series that is later than both this one and `now`.
    pub(crate) fn next_night(&self, now: Timestamp) -> Option<Timestamp> {
        let repeat = self.plan.repeat?;
        let started = self
            .log
            .iter()
            .rfind(|it| matches!(it.what, LogKind::Started { .. }))
            .map(|it| it.act.at);
        let own = self.progress.series.night_at.or(started).unwrap_or(now);
        successors(Some(repeat.after(own)), |&it| Some(repeat.after(it))).find(|&it| it > now)
    }

    /// When the next sign-up is due to open: as this night ends or, if it runs on, a day before the next.
    pub(crate) fn next_night_opens_at(&self) -> Option<Timestamp> {
        if self.progress.series.has_next || !self.repeats() {
            None
        } else if !self.is_open() {
            self.log.last().map(|it| it.act.at)
        } else if self.has_started() {
            self.next_night(Timestamp(0)).map(|it| it - DAY)
        } else {
            None
        }
    }

    /// The event that follows this one in its series. `own` is this one's id.
    pub(crate) fn follow_with(
        &self,
        own: TournamentId,
        plan: Plan,
        starts_at: Option<Timestamp>,
        act: &Act,
    ) -> Self {
        let old = &self.progress.series;
        let is_new_season = self.is_last_of_season();
        let mut next = Self::new(plan, starts_at, self.progress.is_held, act);
        next.progress.series = Series {
            first: Some(old.first.unwrap_or(own)),
            seasons_before: old.seasons_before + usize::from(is_new_season),
            nights_before: if is_new_season { 0 } else { self.nights_played() },
            length: old.length,
            role: old.role,
            empty_nights: if old.is_skipped && !old.is_given_up() { old.empty_nights } else { 0 },
            ..next.progress.series
        };
        next
    }

    /// Records that the next event has been opened.
    pub(crate) fn hand_on(&mut self) {
        // A series that had been called off has ended its season, although it now goes on.
        self.progress.series.is_stopped = self.has_stopped();
        self.progress.series.has_next = true;
    }

    /// Whether the season has its champion. One night does not make a season.
    pub(crate) fn ends_season(&self) -> bool {
        !self.is_open() && self.is_last_of_season() && self.nights_played() >= 2
    }

    /// Calls off this night only. If nobody asked for that, it had too few players.
    pub(crate) fn skip_night(&mut self, act: &Act) -> Result<()> {
        self.check_signing_up()?;
        require(self.plan.repeat.is_some(), Objection::NoRepeat)?;
        let series = &mut self.progress.series;
        series.is_skipped = true;
        series.empty_nights += usize::from(act.by.is_none());
        self.call_off(act, LogKind::Skipped);
        Ok(())
    }

    /// Makes this the last night of the series, and so of its season.
    pub(crate) fn stop_repeating(&mut self, act: &Act) -> Result<()> {
        self.check_leads_series()?;
        require(self.plan.repeat.is_some(), Objection::Unchanged)?;
        self.edit(Plan { repeat: None, ..self.plan.clone() }, act)
    }

    pub(crate) fn set_role(&mut self, role: Option<RoleId>, act: &Act) -> Result<()> {
        self.check_leads_series()?;
        require(self.progress.series.role != role, Objection::Unchanged)?;
        self.progress.series.role = role;
        self.note(act, LogKind::RoleChosen);
        Ok(())
    }

    pub(crate) fn set_season(&mut self, nights: usize, act: &Act) -> Result<()> {
        self.check_leads_series()?;
        self.progress.series.length = Some(nights);

        self.note(act, LogKind::SeasonSet(nights));
        Ok(())
    }

    /// Runs before the plan takes on this value.
    pub(super) fn change_repeat(&mut self, repeat: Option<Repeat>) -> Result<()> {
        if repeat != self.plan.repeat {
            require(!self.progress.series.has_next, Objection::SeriesMovedOn)?;
            self.progress.series.is_stopped = repeat.is_none();
        }
        Ok(())
    }

    pub(super) fn note_end_of_season(&mut self, at: Timestamp) {
        if self.ends_season() {
            self.note(&Act::by_itself(at), LogKind::SeasonOver);
        }
    }

    /// Whether another night is to follow by itself.
    fn repeats(&self) -> bool {
        let series = &self.progress.series;
        let is_called_off =
            self.progress.stage == Stage::Cancelled && (!series.is_skipped || series.is_given_up());
        self.plan.repeat.is_some() && !is_called_off
    }

    /// In this season, with this one.
    fn nights_played(&self) -> usize {
        self.progress.series.nights_before
            + usize::from(self.has_started() && self.progress.stage != Stage::Cancelled)
    }

    fn is_last_of_season(&self) -> bool {
        self.has_stopped() || self.nights_played() >= self.progress.series.nights()
    }

    fn has_stopped(&self) -> bool {
        let series = &self.progress.series;
        series.is_stopped || (self.plan.repeat.is_some() && !self.repeats() && !series.has_next)
    }

    fn check_leads_series(&self) -> Result<()> {
        require(!self.progress.series.has_next, Objection::SeriesMovedOn)?;
        self.check_open()
    }
}
