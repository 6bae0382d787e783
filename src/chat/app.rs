//! The application: builds the features, and hands them what a front brings.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::time::timeout;

use super::account::{OwnSettings, Privacy, Retention, ServerAdmin};
use super::challenges::Challenges;
use super::coaching::{
    DailyPuzzle, Drills, Help, Hints, Lessons, Practice, Puzzles, Retries, Reviews, Sharing,
};
use super::games::{Countdown, Games, Planner, Playing, Starter, Threads, Upkeep, Voting};
use super::outbox::Outbox;
use super::protocol::{
    Answer, Error, Fault, Feature, Front, Input, Notification, Refusal, Request, Result, Router,
    Spec, Suggestions, refuse,
};
use super::records::{Exports, GameList, Imports, Leaderboards, Profiles, Rerating};
use super::scheduler::Scheduler;
use super::services::{Services, catch_panic};
use super::tournaments::Tournaments;
use crate::clock::Clock;
use crate::config::HouseRules;
use crate::ids::ChannelId;
use crate::rules::Rules;
use crate::store::{Store, StoreError};
use crate::wording::{Language, say};

const SLOWEST_WRITE: Duration = Duration::from_secs(3);
const SLOWEST_TICK: Duration = Duration::from_secs(60);

/// Builds a feature from clones of the variables that have its fields' names.
macro_rules! build {
    ($name:ident { $($field:ident),* }) => { Arc::new($name { $($field: $field.clone()),* }) };
}

pub(crate) struct Chat {
    pub(super) router: Router,
    pub(super) scheduler: Arc<Scheduler>,
    pub(super) services: Services,
    pub(super) games: Arc<Games>,
    outbox: Arc<Outbox>,
    tournaments: Arc<Tournaments>,
}

/// Whether games can go on, for whatever watches over the bot.
pub(crate) struct Vitals {
    pub can_save: bool,
    pub keeps_time: bool,
    pub live_games: usize,
}

impl Chat {
    /// Loads all that is under way. Nothing is sent before [`Chat::resume`] or a request.
    pub(crate) async fn open(
        store: Store,
        front: Arc<dyn Front>,
        clock: Arc<dyn Clock>,
        house: HouseRules,
    ) -> anyhow::Result<Arc<Self>> {
        let pending = store.pending().await?;
        let services = Services::open(store, front, clock, house).await?;
        let Services {
            store, front, clock, settings, flood, claims, searches, seeds, tasks, ..
        } = &services;
        let outbox = Outbox::open(&services, &pending).await?;
        let games = Games::new(&services, &outbox);
        let threads = Arc::new(Threads::new(&services, &games));
        let starter = build!(Starter { games, threads, claims, seeds });
        let voting = Arc::new(Voting::new(&games, flood));
        let daily = build!(DailyPuzzle { outbox, store, settings, tasks, clock });
        let retries = build!(Retries { games, store, searches, clock });
        let drills = build!(Drills { games, store, settings, searches, seeds });
        let puzzles =
            build!(Puzzles { daily, retries, drills, store, settings, searches, seeds, clock });
        let practice = build!(Practice { store, puzzles, retries, drills });
        let tournaments = Tournaments::new(&services, &outbox, &games);
        let readers = Imports::readers();
        let commands = Arc::new(OnceLock::new());
        let features = Arc::new(OnceLock::new());
        // The help lists commands in this order, and features are notified in it. `Upkeep` ends
        // games, so it comes after those that would start another.
        let all: Vec<Arc<dyn Feature>> = vec![
            starter.clone(),
            Arc::new(Challenges::new(&services, &outbox, &starter)),
            build!(Playing { games, voting, practice, flood }),
            voting,
            build!(Planner { games }),
            build!(Hints { games, searches }),
            Arc::new(Reviews::new(&services, &starter, &retries)),
            retries,
            puzzles,
            drills,
            Arc::new(Sharing::new(&services, &outbox, &starter)),
            build!(Lessons { starter }),
            build!(GameList { games, store, clock }),
            build!(Exports { games }),
            build!(Imports { readers, games, store, front, claims, searches, clock }),
            build!(Profiles { store, settings, clock }),
            build!(Leaderboards { store, settings, clock }),
            Arc::new(Rerating::new(&services)),
            build!(OwnSettings { settings }),
            build!(Privacy { features, games, store, settings, claims }),
            Arc::new(Retention::new(&services, &features)),
            build!(Help { games, settings, flood, commands }),
            build!(ServerAdmin { settings }),
            daily,
            tournaments.clone(),
            threads,
            Arc::new(Countdown::new(&games)),
            build!(Upkeep { games, front }),
        ];

        let mut router = Router::default();
        for feature in &all {
            Arc::clone(feature).routes(&mut router);
            Arc::clone(feature).notify(Notification::Opened(&pending)).await.map_err(|fault| {
                match fault {
                    // The caller looks for damage among the causes, to give advice on it.
                    Fault::Store(error) => anyhow::Error::from(error),
                    Fault::Panic => fault.into(),
                }
            })?;
        }
        router.commands.sort_by_key(|it| it.family);
        commands.get_or_init(|| router.commands.clone());
        features.get_or_init(|| all.iter().map(Arc::downgrade).collect());
        let scheduler = Scheduler::new(all, services.clone(), Arc::clone(&outbox)).into();
        Ok(Self { router, scheduler, services, games, outbox, tournaments }.into())
    }

    /// For whenever the front has connected. Sends what is pending, and sets the clocks going.
    pub(crate) async fn resume(&self) {
        self.scheduler.resume().await;
    }

    pub(crate) async fn handle(&self, request: &Request) -> Answer {
        let request = Request { language: self.language_of(request), ..request.clone() };
        let mut answer = self.answer(&request).await;
        if request.place.token_only && !answer.is_holding() {
            let what = format!("renew a board in {}", request.place.channel);
            answer.hold(
                self.services.tasks.attempt(what, self.games.renew(&request)).await.flatten(),
            );
        }
        answer
    }

    pub(crate) fn language_of(&self, request: &Request) -> Language {
        self.services.settings.language_of(request.from.account, request.place.server)
    }

    async fn answer(&self, request: &Request) -> Answer {
        let Services { tasks, downtime, .. } = &self.services;
        let language = request.language;
        let text = match catch_panic(self.route(request)).await {
            Ok(answer) => return answer,
            Err(Error::Refused(refusal)) => refusal.explain(language),
            Err(Error::Fault(fault)) => {
                tasks.report(format!("answer a request in {}", request.place.channel), &fault);
                downtime.begin_if_unsaved(&fault);
                say!(language, "fault")
            }
        };
        match request.input {
            Input::Suggest { .. } => Suggestions::default().into(),
            _ => text.into(),
        }
    }

    async fn route(&self, request: &Request) -> Result<Answer> {
        let unknown = || match request.input {
            Input::Command(_) => refuse!("refuse-unknown-command"),
            _ => Refusal::UnknownButton,
        };
        let (price, job) = self.router.jobs(request).next().ok_or_else(unknown)??;
        self.services.flood.charge(request, price)?;
        job.await
    }

    /// Every command, sorted by family.
    pub(crate) fn commands(&self) -> &[Spec] {
        &self.router.commands
    }

    /// Tells every feature of something that happened on the front.
    pub(crate) async fn notify(&self, notification: Notification<'_>) {
        self.scheduler.announce(notification).await;
    }

    /// Tries a channel's undelivered messages again, because its permissions may have changed.
    pub(crate) fn redeliver(&self, channel: ChannelId) {
        self.outbox.retry(|_, tried| tried == channel);
    }

    /// Whether the front can see messages that are not addressed to the bot.
    pub(crate) fn hear_bare_moves(&self, hears: bool) {
        self.services.settings.set_hears_bare_moves(hears);
    }

    /// Has the endgame tables for these rules loaded or built in the background.
    pub(crate) fn endgames_for(&self, rules: Rules) {
        self.services.searches.endgames(rules);
    }

    /// The channels that have a game on.
    pub(crate) fn channels(&self) -> Vec<ChannelId> {
        self.games.live().iter().map(|it| it.setup.channel).collect()
    }

    pub(crate) async fn match_threads(&self) -> Vec<ChannelId> {
        self.tournaments.threads().await
    }

    pub(crate) async fn vitals(&self) -> Vitals {
        let Services { store, tasks, .. } = &self.services;
        let probe = tasks.attempt("write to the database", async { Ok(store.probe().await?) });
        Vitals {
            can_save: timeout(SLOWEST_WRITE, probe).await == Ok(Some(())),
            keeps_time: self.scheduler.since_good_tick() < SLOWEST_TICK,
            live_games: self.games.live().len(),
        }
    }

    /// Waits until no animal is thinking and no message is on its way.
    pub(crate) async fn settled(&self) {
        self.services.tasks.settled().await;
    }

    /// Stops searches and retries. What they leave undone is done after the next start.
    pub(crate) fn close(&self) {
        self.services.tasks.closing.cancel();
    }

    /// For the very end, after which the database is whole in one file.
    pub(crate) async fn put_away(&self) -> Result<(), StoreError> {
        self.services.store.checkpoint().await
    }
}

impl Drop for Chat {
    /// A pending message holds its feature, which holds the outbox.
    fn drop(&mut self) {
        self.outbox.clear();
    }
}
