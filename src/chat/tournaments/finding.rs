//! Which tournament, and which entrant, a command means.

use super::{context::TournamentRequest, registry::Tournaments, views::LONGEST_NAME};
use crate::chat::protocol::{
    Input, Place, Refusal, Request, Result, Suggestions, names, refuse, require,
};
use crate::ids::{TournamentId, UserId};
use crate::session::TournamentLabel;
use crate::store::StoreError;
use crate::tournament::roster::fold;
use crate::tournament::{EntrantId, Objection, Tournament};
use crate::wording::{Language, say};

/// As many as a refusal names.
const EXAMPLES: usize = 5;

impl Tournaments {
    /// Locks the tournament that a command names.
    pub(super) async fn named<'a>(
        &'a self,
        request: &'a Request,
        name: Option<String>,
    ) -> Result<TournamentRequest<'a>> {
        self.lock(request, self.find(request, name.as_deref()).await?).await
    }

    /// As [`Tournaments::named`], for a command about games. Right after a night of a series, that
    /// means the night itself and not the next one's sign-up.
    pub(super) async fn played<'a>(
        &'a self,
        request: &'a Request,
        name: Option<String>,
    ) -> Result<TournamentRequest<'a>> {
        let is_named = name.is_some();
        let locked = self.named(request, name).await?;
        if is_named || locked.event().has_started() {
            return Ok(locked);
        }
        let Some(earlier) = self.store.last_finished(locked.live.saved.series()).await? else {
            return Ok(locked);
        };
        drop(locked);
        self.lock(request, earlier).await
    }

    /// With no name: the tournament of this match's thread, or the one that is on in this
    /// channel, or the latest that was.
    async fn find(&self, request: &Request, wanted: Option<&str>) -> Result<TournamentId> {
        let place = &request.place;
        let mut all = self.store.tournaments_in(request.server()?).await?;
        if let Some(wanted) = wanted {
            all = self.within_reach(request, all).await?;
            let is_chosen = |it: &&TournamentLabel| {
                choice(it) == wanted || wanted.trim_start_matches('#').parse() == Ok(it.id.0)
            };
            if let Some(found) = all.iter().find(is_chosen) {
                return Ok(found.id);
            }
            all = closest(all, wanted, |it| &it.name);
        } else if let Some(id) = self.store.tournament_at(place.channel).await? {
            return Ok(id);
        } else {
            let elsewhere = all.iter().filter(|it| it.is_open).map(|it| it.channel).next();
            all.retain(|it| is_here(it, place));
            if let Some(at) = elsewhere.filter(|_| all.is_empty()) {
                return Err(refuse!("refuse-event-elsewhere", channel = names::channel(at)).into());
            }
            require!(!all.is_empty(), refuse!("refuse-no-event"));
        }
        let open: Vec<_> = all.iter().filter(|it| it.is_open).collect();
        match open[..] {
            [] => Ok(all.first().ok_or_else(|| refuse!("refuse-no-such-event"))?.id),
            [only] => Ok(only.id),
            _ => {
                let some = examples(open.into_iter().map(choice));
                let explain = move |language: Language| {
                    say!(language, "refuse-which-event", events = names::any_of(language, &some))
                };
                Err(Refusal::new(explain).into())
            }
        }
    }

    pub(super) async fn suggest_events(
        &self,
        request: &Request,
        typed: String,
    ) -> Result<Suggestions> {
        let all = self.store.tournaments_in(request.server()?).await?;
        let mut all = self.within_reach(request, all).await?;
        all.retain(|it| fold(&choice(it)).contains(&fold(&typed)));
        all.sort_by_key(|it| (!it.is_open, it.channel != request.place.channel));
        Ok(Suggestions(all.iter().map(choice).collect()))
    }

    pub(super) async fn suggest_entrants(
        &self,
        request: &Request,
        typed: String,
    ) -> Result<Suggestions> {
        let Input::Suggest { call, .. } = &request.input else { return Ok(Suggestions::default()) };
        let id = self.find(request, call.text("event")).await?;
        let handle = self.load(id).await?.ok_or(Refusal::UnknownButton)?;
        let typed = fold(&typed);
        let saved = &handle.lock().await.saved;
        let names = saved.event.entrants.iter().map(|it| it.name.clone());
        let mut names: Vec<_> =
            names.filter(|it| !it.is_empty() && fold(it).contains(&typed)).collect();
        names.sort_by_cached_key(|it| (!fold(it).starts_with(&typed), fold(it)));
        Ok(Suggestions(names))
    }

    /// Leaves out those in other channels, which may be hidden from the person asking.
    async fn within_reach(
        &self,
        request: &Request,
        mut events: Vec<TournamentLabel>,
    ) -> Result<Vec<TournamentLabel>, StoreError> {
        let theirs = self.store.tournaments_of(request.from.account).await?;
        events.retain(|it| {
            is_here(it, &request.place) || theirs.contains(&it.id) || self.settings.trusts(request)
        });
        Ok(events)
    }
}

impl TournamentRequest<'_> {
    /// With no name, the person asking.
    pub(super) fn entrant(&self, wanted: Option<&str>) -> Result<EntrantId, Refusal> {
        match wanted {
            Some(wanted) => find_entrant(self.event(), wanted),
            None => self.me().ok_or(Objection::NotIn.into()),
        }
    }

    /// As [`TournamentRequest::entrant`], where only an organiser may act for someone else.
    pub(super) fn subject(&self, wanted: Option<&str>) -> Result<EntrantId> {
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
    find_among(event, (0..event.entrants.len()).map(EntrantId), wanted)
}

/// By a name or a part of one. `?` stands for a name that has been erased.
pub(super) fn find_among(
    event: &Tournament,
    among: impl Iterator<Item = EntrantId>,
    wanted: &str,
) -> Result<EntrantId, Refusal> {
    let all: Vec<_> = among
        .filter(|&id| event[id].can_be_picked())
        .map(|id| (id, event[id].written_name()))
        .collect();
    let mut found = closest(all.clone(), wanted, |(_, name)| name);
    if let (true, Some(bare)) = (found.is_empty(), wanted.strip_prefix('@')) {
        found = closest(all, bare, |(_, name)| name);
    }
    // Nothing that can be typed would tell a player from a team of the same name.
    if let [(one, name), (other, same)] = &found[..]
        && fold(name) == fold(same)
        && event[*one].is_team() != event[*other].is_team()
    {
        found.retain(|it| !event[it.0].is_team());
    }
    match found[..] {
        [] => Err(refuse!("refuse-no-such-entrant", name = names::escape(wanted))),
        [(id, _)] => Ok(id),
        _ => {
            let some = examples(found.iter().map(|it| it.1.clone()));
            Err(Refusal::new(move |language| {
                say!(language, "refuse-which-entrant", names = names::any_of(language, &some))
            }))
        }
    }
}

/// Those with this name or, if there are none, with it as whole words or else anywhere in theirs.
fn closest<T>(mut all: Vec<T>, wanted: &str, name: impl Fn(&T) -> &str) -> Vec<T> {
    let wanted = fold(wanted);
    let words = format!(" {wanted} ");
    let fit = |it: &T| {
        let name = fold(name(it));
        u8::from(name == wanted)
            + u8::from(format!(" {name} ").contains(&words))
            + u8::from(name.contains(&wanted))
    };
    let best = all.iter().map(fit).max().filter(|&it| it > 0 && !wanted.is_empty());
    all.retain(|it| Some(fit(it)) == best);
    all
}

fn is_here(event: &TournamentLabel, place: &Place) -> bool {
    event.channel == place.channel || Some(event.channel) == place.thread_home
}

fn choice(label: &TournamentLabel) -> String {
    format!("{} #{}", names::tidy_up_to(&label.name, LONGEST_NAME), label.id)
}

fn examples(all: impl Iterator<Item = String>) -> Vec<String> {
    all.take(EXAMPLES).map(|it| names::escape_up_to(&it, 70)).collect()
}
