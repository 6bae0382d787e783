//! What features share. Each feature takes from [`Services`] only those that it uses.

mod claims;
mod downtime;
mod files;
mod flood;
mod handle;
mod pool;
mod searches;
mod seeds;
mod settings;
mod tasks;

use std::sync::Arc;

pub(crate) use self::claims::Claims;
pub(crate) use self::downtime::Downtime;
pub(crate) use self::files::download;
pub(crate) use self::flood::Flood;
pub(crate) use self::handle::{Handle, Locked};
pub(crate) use self::searches::{Decision, LONGEST_ANALYSIS, SearchKind, Searches};
pub(crate) use self::seeds::Seeds;
pub(crate) use self::settings::Settings;
pub(crate) use self::tasks::{Tasks, catch_panic};
use super::protocol::{Front, Result};
use crate::clock::Clock;
use crate::config::HouseRules;
use crate::store::{Store, StoreError};

#[derive(Clone)]
pub(crate) struct Services {
    pub store: Store,
    pub front: Arc<dyn Front>,
    pub clock: Arc<dyn Clock>,
    pub settings: Arc<Settings>,
    pub tasks: Tasks,
    pub downtime: Arc<Downtime>,
    pub flood: Arc<Flood>,
    pub claims: Arc<Claims>,
    pub searches: Arc<Searches>,
    pub seeds: Arc<Seeds>,
}

impl Services {
    pub(crate) async fn open(
        store: Store,
        front: Arc<dyn Front>,
        clock: Arc<dyn Clock>,
        house: HouseRules,
    ) -> Result<Self, StoreError> {
        let endgames = house.endgames.clone();
        Ok(Self {
            tasks: Tasks::default(),
            downtime: Downtime::since(store.heard_at().await?).into(),
            flood: Flood::new(house.flood_limit, Arc::clone(&clock)).into(),
            claims: Arc::default(),
            searches: Searches::new(house.max_searches, house.think_time, endgames).into(),
            seeds: Seeds::new(house.seed).into(),
            settings: Settings::load(store.clone(), house).await?.into(),
            store,
            front,
            clock,
        })
    }
}
