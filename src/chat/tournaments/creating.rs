//! `/tournament create`.

use std::{collections::BTreeMap, ops::RangeInclusive, time::Duration};

use super::appointment::time_to_come;
use super::params::words;
use super::registry::Tournaments;
use super::views::{LONGEST_NAME, TournamentView};
use crate::chat::games::{TO_OPEN_A_THREAD, check_showable};
use crate::chat::protocol::params::{Param, RuleOptions, in_range, parsed};
use crate::chat::protocol::{
    Message, Place, Refusal, Request, Result, Takes, commands, names, refuse, require,
};
use crate::game::{TimeControl, time_span};
use crate::ids::TournamentId;
use crate::rules::Rules;
use crate::session::SavedTournament;
use crate::tournament::{Format, MOST_ENTRANTS, Plan, Seeding, Tournament, Venue};
use crate::wording::say;

/// Members can fill only half of these, so that they cannot lock the organisers out.
const MOST_IN_A_SERVER: usize = 50;
/// For someone who has neither the organiser role nor Manage Server.
const MOST_FOR_ANYONE: usize = 3;
pub(super) const MOST_GAMES: usize = 10;
const MOST_ROUNDS: usize = 30;
const USUAL_CLOCK: TimeControl = TimeControl::Live { base: 10 * 60, increment: 5 };
const LIVE_WAIT: Duration = Duration::from_secs(10 * 60);
const SLOW_WAIT: Duration = Duration::from_secs(24 * 60 * 60);
const SPANS: RangeInclusive<Duration> =
    Duration::from_secs(1)..=Duration::from_secs(14 * 24 * 60 * 60);

commands! {
    Create(Tournament "create", "about-create") {
        name: String = words("about-option-name", LONGEST_NAME).required(),
        format: Format = choice("about-option-format").or(Format::default()),
        venue: Venue = choice("about-option-venue").or(Venue::default()),
        games: Option<usize> = number("about-option-games", 1..=MOST_GAMES),
        rounds: Option<usize> = number("about-option-rounds", 1..=MOST_ROUNDS),
        clock: Option<TimeControl> = clock("about-option-clock"),
        decider: Option<TimeControl> = clock("about-option-decider"),
        third: Option<bool> = flag("about-option-third"),
        seeding: Seeding = choice("about-option-seeding").or(Seeding::default()),
        cap: Option<usize> = number("about-option-cap", 2..=MOST_ENTRANTS),
        start: Option<String> = text("about-option-start"),
        checkin: Option<Duration> = span("about-option-checkin"),
        wait: Option<Duration> = span("about-option-wait"),
        hold: bool = flag("about-option-hold").or(false),
        rated: bool = flag("about-option-event-rated").or(true),
        rules: RuleOptions = rules(),
    }
}

fn span(about: &'static str) -> Param<Option<Duration>> {
    parsed(about, Takes::Text, |option, text| {
        let span = time_span(text).filter(|it| SPANS.contains(it));
        span.ok_or_else(|| refuse!("refuse-bad-span", option))
    })
}

impl Create {
    fn plan(&self, usual_rules: Rules, usual_clock: TimeControl) -> Result<Plan, Refusal> {
        let &Self { format, venue, .. } = self;
        let system = format.system();
        let misplaced = [
            ("rounds", self.rounds.is_some() && !system.lets_rounds_be_chosen),
            ("decider", self.decider.is_some() && !system.needs_winner),
            ("third", self.third.is_some() && !system.needs_winner),
            ("wait", self.wait.is_some() && venue == Venue::Board),
            ("checkin", self.checkin.is_some() && self.start.is_none()),
            ("games", self.games > Some(1) && system.most_games == 1),
        ];
        for (option, is_misplaced) in misplaced {
            require!(!is_misplaced, refuse!("refuse-misplaced", option));
        }
        let usual_clock = Some(usual_clock).filter(|&it| it != TimeControl::None);
        let clock = self.clock.or(usual_clock).unwrap_or(USUAL_CLOCK);
        let games = self.games.or(Some(system.usual_games));
        let cap = self.cap.map(|it| in_range("cap", Some(it), &(2..=system.most_entrants)));
        Ok(Plan {
            name: self.name.clone(),
            format,
            venue,
            rules: self.rules.over(usual_rules),
            clock,
            decider: self.decider.or(clock.faster()).unwrap_or(USUAL_CLOCK),
            games: in_range("games", games, &(1..=system.most_games))?,
            rounds: self.rounds,
            third_place: self.third.unwrap_or(false),
            seeding: self.seeding,
            cap: cap.transpose()?,
            rated: self.rated,
            wait: self.wait.unwrap_or(if clock.is_live() { LIVE_WAIT } else { SLOW_WAIT }),
            check_in: self.checkin,
        })
    }
}

impl Tournaments {
    pub(super) async fn create(&self, request: &Request, create: Create) -> Result<Message> {
        let Self { settings, store, .. } = self;
        let place = &request.place;
        let now = self.clock.now();
        let plan =
            create.plan(settings.rules(place.server), settings.of_server(place.server).clock)?;
        let starts_at = create.start.map(|it| time_to_come(&it, now)).transpose()?;
        let server = request.server()?;
        check_showable(place)?;
        if plan.venue == Venue::Online {
            check_threads(place)?;
        }

        let adding = self.adding.lock().await;
        let mut open = store.tournaments_in(server).await?;
        open.retain(|it| it.is_open);
        let limit = if settings.trusts(request) { MOST_IN_A_SERVER } else { MOST_IN_A_SERVER / 2 };
        require!(open.len() < limit, refuse!("refuse-too-many-events", limit));
        open.retain(|it| it.creator == Some(request.from.account) && !settings.trusts(request));
        let limit = MOST_FOR_ANYONE;
        require!(open.len() < limit, refuse!("refuse-too-many-own-events", limit));
        let new = SavedTournament {
            id: TournamentId::default(),
            server,
            channel: place.channel,
            event: Tournament::new(plan, starts_at, create.hold, &self.act_of(request)),
            postings: BTreeMap::new(),
        };
        let (saved, card) = store.create_tournament(new, now).await?;
        let live = self.add(saved).lock().await;
        drop(adding);

        live.show(card);
        let panel = TournamentView::new(&live.saved, request.language).panel();
        let text = format!("{}\n{}", say!(request.language, "event-created"), panel.text);
        Ok(Message { text, ..panel })
    }
}

fn check_threads(place: &Place) -> Result<(), Refusal> {
    require!(place.thread_home == Some(place.channel), refuse!("refuse-no-threads-here"));
    let lacking = place.lacking(&TO_OPEN_A_THREAD);
    if lacking.is_empty() {
        return Ok(());
    }
    Err(Refusal::new(move |language| {
        let permissions = names::permissions(language, &lacking);
        say!(language, "refuse-no-threads-permission", permissions)
    }))
}
