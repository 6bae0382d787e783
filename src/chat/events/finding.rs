//! Which event, and which entrant, a command means.

use super::visit::LockedTournament;
use crate::{
    chat::{
        Chat, Place, Request, names,
        refusal::{Error, Refusal, TournamentRefusal},
    },
    ids::{TournamentId, UserId},
    store::{StoreError, TournamentLabel},
    tournament::{EntrantId, Objection, Tournament, roster::fold},
};

/// As many as a refusal names.
const EXAMPLES: usize = 5;

impl Chat {
    /// With no name: the event of this match's thread, or the one that is on in this channel, or
    /// the latest that was.
    pub(super) async fn find_event(
        &self,
        request: &Request,
        wanted: Option<&str>,
    ) -> Result<TournamentId, Error> {
        let place = &request.place;
        let mut all = self.store.events_in(place.server.ok_or(Refusal::OnlyInServers)?).await?;
        if let Some(wanted) = wanted {
            all = self.within_reach(request, all).await?;
            let is_chosen = |it: &&TournamentLabel| {
                choice(it) == wanted || wanted.trim_start_matches('#').parse() == Ok(it.id.0)
            };
            if let Some(found) = all.iter().find(is_chosen) {
                return Ok(found.id);
            }
            all = closest(all, wanted, |it| &it.name);
        } else if let Some(id) = self.store.event_at(place.channel).await? {
            return Ok(id);
        } else {
            let elsewhere = all.iter().filter(|it| it.is_open).map(|it| it.channel).next();
            all.retain(|it| is_here(it, place));
            if all.is_empty() {
                return Err(TournamentRefusal::NoEventHere(elsewhere).into());
            }
        }
        let open: Vec<_> = all.iter().filter(|it| it.is_open).collect();
        match open[..] {
            [] => Ok(all.first().ok_or(TournamentRefusal::NoSuchEvent)?.id),
            [only] => Ok(only.id),
            _ => Err(TournamentRefusal::WhichEvent(
                open.into_iter().take(EXAMPLES).map(choice).collect(),
            )
            .into()),
        }
    }

    pub(in crate::chat) async fn suggest_events(
        &self,
        request: &Request,
        typed: &str,
    ) -> Vec<String> {
        let Some(server) = request.place.server else { return Vec::new() };
        let all = self.store.events_in(server).await.unwrap_or_default();
        let mut all = self.within_reach(request, all).await.unwrap_or_default();
        all.retain(|it| fold(&choice(it)).contains(&fold(typed)));
        all.sort_by_key(|it| (!it.is_open, it.channel != request.place.channel));
        all.iter().map(choice).collect()
    }

    pub(in crate::chat) async fn suggest_entrants(
        &self,
        request: &Request,
        event: Option<&str>,
        typed: &str,
    ) -> Vec<String> {
        let Ok(id) = self.find_event(request, event).await else { return Vec::new() };
        let Ok(Some(handle)) = self.desk(id).await else { return Vec::new() };
        let desk = handle.lock().await;
        let typed = fold(typed);
        let names = desk.saved.event.entrants.iter().map(|it| it.name.clone());
        let mut names: Vec<_> =
            names.filter(|it| !it.is_empty() && fold(it).contains(&typed)).collect();
        names.sort_by_cached_key(|it| (!fold(it).starts_with(&typed), fold(it)));
        names
    }

    /// An event in another channel may be in one that is hidden from the person asking.
    async fn within_reach(
        &self,
        request: &Request,
        mut events: Vec<TournamentLabel>,
    ) -> Result<Vec<TournamentLabel>, StoreError> {
        let theirs = self.store.events_of(request.from.account).await?;
        events.retain(|it| {
            is_here(it, &request.place) || theirs.contains(&it.id) || self.trusts(request)
        });
        Ok(events)
    }
}

impl LockedTournament<'_> {
    /// With no name, the person asking.
    pub(super) fn entrant(&self, wanted: Option<&str>) -> Result<EntrantId, Refusal> {
        match wanted {
            Some(wanted) => find_entrant(self.event(), wanted),
            None => self.me().ok_or(Objection::NotIn.into()),
        }
    }

    /// As [`LockedTournament::entrant`], where only an organiser may act for someone else.
    pub(super) fn subject(&self, wanted: Option<&str>) -> Result<EntrantId, Refusal> {
        let id = self.entrant(wanted)?;
        if self.me() != Some(id) {
            self.check_organiser()?;
        }
        Ok(id)
    }
}

/// By a mention, a name, or a part of one.
fn find_entrant(event: &Tournament, wanted: &str) -> Result<EntrantId, Refusal> {
    let mention = wanted.strip_prefix("<@").and_then(|it| it.trim_matches(['!', '>']).parse().ok());
    if let Some(account) = mention {
        return event.entrant_of(UserId(account)).ok_or(Objection::NotIn.into());
    }
    let all: Vec<_> = event.entrants.iter().enumerate().collect();
    let mut found = closest(all.clone(), wanted, |(_, it)| &it.name);
    if let (true, Some(bare)) = (found.is_empty(), wanted.strip_prefix('@')) {
        found = closest(all, bare, |(_, it)| &it.name);
    }
    match found[..] {
        [] => Err(TournamentRefusal::NoSuchEntrant(wanted.into()).into()),
        [(at, _)] => Ok(EntrantId(at)),
        _ => Err(TournamentRefusal::WhichEntrant(
            found.iter().take(EXAMPLES).map(|it| it.1.name.clone()).collect(),
        )
        .into()),
    }
}

/// Those with this name or, if there are none, with it in theirs.
fn closest<T>(mut all: Vec<T>, wanted: &str, name: impl Fn(&T) -> &str) -> Vec<T> {
    let wanted = fold(wanted);
    let is_exact = all.iter().any(|it| fold(name(it)) == wanted);
    all.retain(
        |it| if is_exact { fold(name(it)) == wanted } else { fold(name(it)).contains(&wanted) },
    );
    all.retain(|_| !wanted.is_empty());
    all
}

fn is_here(event: &TournamentLabel, place: &Place) -> bool {
    event.channel == place.channel || Some(event.channel) == place.thread_home
}

fn choice(label: &TournamentLabel) -> String {
    format!("{} #{}", names::tidy_up_to(&label.name, super::LONGEST_NAME), label.id)
}
