//! The daily puzzle's post, which `/dam-admin puzzle` sets up.

use std::{cmp::Reverse, sync::Arc, time::Duration};

use async_trait::async_trait;
use serde_json::json;

use super::{puzzle_pages, words};
use crate::chat::games::check_showable;
use crate::chat::outbox::{Delivery, Order, Outbox, Source, Target};
use crate::chat::protocol::{
    Failure, Fault, Feature, Message, Notification, PersonalData, Request, Result, Router,
    commands, names,
};
use crate::chat::services::{Settings, Tasks};
use crate::clock::{Clock, Timestamp};
use crate::coach::Puzzle;
use crate::ids::{ChannelId, ServerId, UserId};
use crate::session::{DailyPost, DailySolver, PendingMessage, Solver, Subject};
use crate::store::{Store, StoreError};
use crate::wording::{Language, say};

const USUAL_HOUR: u8 = 8;
/// How many of the first solvers are named, and of those with the longest streaks.
const NAMED: usize = 3;
/// An edit waits this long, so that a rush of solvers costs few.
const GATHERING: Duration = Duration::from_secs(2);

commands! {
    SetDaily(DamAdmin "puzzle", "about-admin-puzzle") {
        daily: Option<bool> = flag("about-option-post-daily"),
        hour: Option<u8> = number("about-option-hour", 0..=23),
    }
}

pub(crate) struct DailyPuzzle {
    pub outbox: Arc<Outbox>,
    pub store: Store,
    pub settings: Arc<Settings>,
    pub tasks: Tasks,
    pub clock: Arc<dyn Clock>,
}

#[async_trait]
impl Feature for DailyPuzzle {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(Arc::new(self)).command(Self::set);
    }

    async fn notify(self: Arc<Self>, notification: Notification<'_>) -> Result<(), Fault> {
        match notification {
            Notification::Opened(pending) => self.restore(pending),
            Notification::Tick(now) => self.post_due(now).await?,
            Notification::RemovedFrom(server) => self.store.stop_daily_post(server, None).await?,
            _ => {}
        }
        Ok(())
    }

    async fn personal_data(&self, me: UserId, _: u16) -> Result<PersonalData, Fault> {
        let solved = self.store.daily_solves_of(me).await?.into_iter().map(|(server, day)| {
json!({ "server": server.to_string(), "day": Timestamp::start_of(day).seconds() })
});
        Ok(vec![("counted_in_daily_posts", solved.collect())])
    }
}

impl DailyPuzzle {
    /// Counts someone in their server's post.
    pub(super) async fn note_solver(
        self: &Arc<Self>,
        request: &Request,
        day: u32,
        solver: &Solver,
    ) -> Result<(), StoreError> {
        let Some(server) = request.home() else { return Ok(()) };
        let at_once = solver.attempts.get(&Puzzle::of_the_day(day).number) == Some(&true);
        let solver = DailySolver {
            person: names::tidied(&request.from),
            days: solver.streaks.days,
            at_once,
        };
        if let Some(edit) =
            self.store.add_daily_solver(server, day, solver, self.clock.now()).await?
        {
            let source = self.source(edit.subject);
            self.outbox.send(edit, source);
        }
        Ok(())
    }

    async fn set(self: &Arc<Self>, request: &Request, chosen: SetDaily) -> Result<String> {
        let SetDaily { daily, hour } = chosen;
        let server = request.server()?;
        let mut post = self.store.daily_post(server).await?;
        if daily == Some(false) {
            self.store.stop_daily_post(server, None).await?;
            post = None;
        } else if daily.is_some() || hour.is_some() {
            let staying = post.filter(|_| daily.is_none()).map(|it| it.channel);
            if staying.is_none() {
                check_showable(&request.place)?;
            }
            let hour = hour.or(post.map(|it| it.hour)).unwrap_or(USUAL_HOUR);
            let channel = staying.unwrap_or(request.place.channel);
            let new = post.insert(DailyPost { server, channel, hour, latest: None });
            let now = self.clock.now();
            self.store.start_daily_post(*new, now).await?;
            self.post_due(now).await?;
        }
        Ok(match post {
            Some(DailyPost { channel, hour, .. }) => {
                say!(request.language, "daily-on", channel = names::channel(channel), hour)
            }
            None => say!(request.language, "daily-off"),
        })
    }

    async fn post_due(self: &Arc<Self>, now: Timestamp) -> Result<(), StoreError> {
        let due = self.store.take_daily_posts(now).await?;
        // Today's may have been posted before, so these count as repeats.
        self.restore(&due);
        self.outbox.retry(|subject, _| due.iter().any(|it| it.subject == subject));
        Ok(())
    }

    fn restore(self: &Arc<Self>, pending: &[PendingMessage]) {
        let is_ours = |it: &&PendingMessage| {
            matches!(it.subject, Subject::DailyPuzzle(_) | Subject::DailySolvers(_))
        };
        for message in pending.iter().filter(is_ours) {
            self.outbox.restore(message, self.source(message.subject));
        }
    }

    fn source(self: &Arc<Self>, subject: Subject) -> Arc<Post> {
        let server = match subject {
            Subject::DailyPuzzle(server) | Subject::DailySolvers(server) => server,
            _ => ServerId::default(),
        };
        Arc::new(Post {
            daily: Arc::clone(self),
            server,
            is_edit: matches!(subject, Subject::DailySolvers(_)),
        })
    }
}

/// A server's post for a new day, or an edit of its latest.
struct Post {
    daily: Arc<DailyPuzzle>,
    server: ServerId,
    is_edit: bool,
}

#[async_trait]
impl Source for Post {
    /// An edit has to wait for the post's id.
    fn order(&self) -> Order {
        let lane = Some(("daily", self.server.0));
        if self.is_edit { Order { lane: None, after: lane } } else { Order { lane, after: None } }
    }

    async fn wait_for_changes(&self) {
        if self.is_edit {
            self.daily.tasks.sleep(GATHERING).await;
        }
    }

    async fn target(&self, pending: &PendingMessage) -> Result<Option<Target>, Fault> {
        let DailyPuzzle { store, clock, .. } = &*self.daily;
        let Some(DailyPost { channel, latest, .. }) = store.daily_post(self.server).await? else {
            return Ok(None);
        };
        if self.is_edit {
            // A post that has been deleted stays deleted.
            return Ok(latest.map(|(message, _)| Target {
                may_post: false,
                ..Target::new(channel, Some(message))
            }));
        }
        // Days that were missed are not made up for.
        let day = pending.since.day();
        let posted = latest.filter(|it| it.1 == day).map(|it| it.0);
        Ok((day == clock.now().day())
            .then(|| Target { edition: day, ..Target::new(channel, posted) }))
    }

    async fn draw(&self, pending: &PendingMessage, nameless: bool) -> Message {
        let DailyPuzzle { store, settings, tasks, .. } = &*self.daily;
        let language = settings.server_language(Some(self.server));
        let read = tasks.attempt("count the daily puzzle's solvers", async {
            let latest = store
                .daily_post(self.server)
                .await?
                .and_then(|it| it.latest)
                .filter(|_| self.is_edit);
            let day = latest.map_or(pending.since.day(), |(_, day)| day);
            Ok((day, store.daily_solvers(self.server, day).await?))
        });
        let (day, solvers) = read.await.unwrap_or((pending.since.day(), Vec::new()));

        let puzzle = Puzzle::of_the_day(day);
        let mut lines =
            vec![puzzle_pages::title(language, puzzle, day), puzzle_pages::task(language, puzzle)];
        let named =
            solvers.iter().filter(|it| !nameless && settings.of(it.person.account).is_listed);
        lines.extend(solver_lines(language, solvers.len(), named.collect()));
        lines.extend(day.checked_sub(1).map(Puzzle::of_the_day).map(|it| {
            say!(
                language,
                "daily-yesterday",
                number = it.number,
                turns = words::turns(&it.exercise().solution, 0)
            )
        }));
        Message {
            keeps_picture: self.is_edit,
            ..puzzle_pages::in_public(language, puzzle, lines.join("\n"), None)
        }
    }

    async fn record(&self, delivery: Delivery<'_>) -> Result<Option<PendingMessage>, Fault> {
        if self.is_edit {
            return delivery.discard().await;
        }
        let Delivery { target, receipt, store, .. } = delivery;
        store.record_daily_post(self.server, target.channel, target.edition, receipt).await?;
        Ok(None)
    }

    async fn refused(&self, _: Subject, at: ChannelId, why: &Failure) -> Result<bool, Fault> {
        if matches!(why, Failure::ChannelGone) {
            self.daily.store.stop_daily_post(self.server, Some(at)).await?;
        }
        Ok(false)
    }
}

/// `named` are those of the solvers who may be, the first to solve it first.
fn solver_lines(language: Language, count: usize, mut named: Vec<&DailySolver>) -> Vec<String> {
    let everyone: Vec<_> = named.iter().map(|it| &it.person).collect();
    let name = |it: &DailySolver| names::person(&it.person, everyone.iter().copied());
    let first: Vec<_> =
        named.iter().filter(|it| it.at_once).take(NAMED).map(|it| name(it)).collect();
    named.retain(|it| it.days > 1);
    named.sort_by_key(|it| Reverse(it.days));
    let streak =
        |it: &&DailySolver| say!(language, "daily-streak", name = name(it), count = it.days);
    let streaks: Vec<_> = named.iter().take(NAMED).map(streak).collect();

    let lines = [
        (count > 0).then(|| say!(language, "daily-solved", count)),
        (!first.is_empty()).then(|| say!(language, "daily-first", names = first.join(", "))),
        (!streaks.is_empty()).then(|| say!(language, "daily-streaks", names = streaks.join(", "))),
    ];
    lines.into_iter().flatten().collect()
}
