//! `/tournament`. A [`Tournament`](crate::tournament::Tournament) is a plain value that decides
//! everything. This feature stores it, shows it, and runs its games.

mod actions;
mod appointment;
mod arena;
mod buttons;
mod context;
mod creating;
mod delivery;
mod drawing;
mod entering;
mod entrants;
mod export;
mod finding;
mod fixtures;
mod importing;
mod options;
mod organising;
mod outdating;
mod params;
mod privacy;
mod question;
mod registry;
mod results;
mod rulings;
mod series;
mod teams;
mod upkeep;
mod views;

use std::sync::Arc;

use async_trait::async_trait;

#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use self::buttons::OnTournament;
#[cfg(test)]
pub(crate) use self::buttons::TournamentButton;
pub(crate) use self::registry::Tournaments;
use super::protocol::{Fault, Feature, Notification, PersonalData, Result, Router};
use crate::{chat::protocol::params::suggest_clocks, ids::UserId};

#[async_trait]
impl Feature for Tournaments {
    fn routes(self: Arc<Self>, router: &mut Router) {
        actions::add_routes(router.of(self).command(Self::create))
            .command(Self::edit)
            .command(Self::check_in)
            .command(Self::bye)
            .command(Self::result)
            .command(Self::export)
            .command(Self::add_entrant)
            .command(Self::import)
            .command(Self::remove)
            .command(Self::start)
            .command(Self::unpair)
            .form(Self::enter_roster)
            .buttons(Self::mend_import)
            .buttons(Self::open_form)
            .form(Self::change_entrant)
            .buttons(Self::ask_for_draw)
            .form(Self::enter_draw)
            .buttons(Self::ask_for_team)
            .form(Self::found_team)
            .buttons(Self::ask_about_series)
            .form(Self::change_series)
            .buttons(Self::run_again)
            .suggestions("event", Self::suggest_events)
            .suggestions("player", Self::suggest_entrants)
            .suggestions("decider", suggest_clocks);
    }

    async fn notify(self: Arc<Self>, notification: Notification<'_>) -> Result<(), Fault> {
        self.look_after(notification).await
    }

    async fn personal_data(&self, me: UserId, part: u16) -> Result<PersonalData, Fault> {
        let entries = if part == 0 { self.entries_of(me).await? } else { Vec::new() };
        Ok(vec![("tournaments", entries.into())])
    }
}
