//! The options that `create` and `edit` share, and the plan that they make.

use std::{ops::RangeInclusive, time::Duration};

use crate::chat::protocol::params::{Param, RuleOptions, in_range, is_any_of, parsed};
use crate::chat::protocol::{Refusal, Result, Takes, commands, refuse, require};
use crate::game::{TimeControl, time_span};
use crate::rules::Rules;
use crate::tournament::{Format, MOST_ENTRANTS, Plan, Repeat, Seeding, Venue};

pub(super) const MOST_GAMES: usize = 10;
const MOST_ROUNDS: usize = 30;
const MOST_BOARDS: usize = 10;
const MOST_THROUGH: usize = 16;
const USUAL_CLOCK: TimeControl = TimeControl::Live { base: 10 * 60, increment: 5 };
const ARENA_CLOCK: TimeControl = TimeControl::Live { base: 5 * 60, increment: 3 };
const USUAL_DURATION: Duration = Duration::from_secs(45 * 60);
const LONGEST_DURATION: Duration = Duration::from_secs(12 * 60 * 60);
const FIRST_MOVE_WAIT: Duration = Duration::from_secs(60);
const LIVE_WAIT: Duration = Duration::from_secs(10 * 60);
const SLOW_WAIT: Duration = Duration::from_secs(24 * 60 * 60);
const SPANS: RangeInclusive<Duration> =
    Duration::from_secs(1)..=Duration::from_secs(14 * 24 * 60 * 60);

commands! {
    PlanOptions(Tournament "create", "about-create") {
        format: Option<Format> = choice("about-option-format"),
        venue: Option<Venue> = choice("about-option-venue"),
        games: Option<usize> = number("about-option-games", 1..=MOST_GAMES),
        rounds: Option<usize> = number("about-option-rounds", 1..=MOST_ROUNDS),
        groups: Option<usize> = number("about-option-groups", 1..=MOST_ENTRANTS / 2),
        advance: Option<usize> = number("about-option-advance", 1..=MOST_THROUGH),
        team: Option<usize> = number("about-option-team", 1..=MOST_BOARDS),
        duration: Option<Duration> = span("about-option-duration"),
        repeat: Option<Repeat> = choice("about-option-repeat"),
        clock: Option<TimeControl> = clock("about-option-clock"),
        decider: Option<TimeControl> = clock("about-option-decider"),
        third: Option<bool> = flag("about-option-third"),
        seeding: Option<Seeding> = choice("about-option-seeding"),
        cap: Option<usize> = number("about-option-cap", 2..=MOST_ENTRANTS),
        start: Option<String> = text("about-option-start"),
        checkin: Option<Duration> = span("about-option-checkin"),
        wait: Option<Duration> = span("about-option-wait"),
        hold: Option<bool> = flag("about-option-hold"),
        rated: Option<bool> = flag("about-option-event-rated"),
        rules: RuleOptions = rules(),
    }
}

fn span(about: &'static str) -> Param<Option<Duration>> {
    parsed(about, Takes::Text, |option, text| {
        if option == "checkin" && is_any_of(text, &["none", "tiada"]) {
            return Ok(Duration::ZERO);
        }
        let span = time_span(text).filter(|it| SPANS.contains(it));
        span.ok_or_else(|| refuse!("refuse-bad-span", option))
    })
}

/// The plan of an event for which nothing is chosen, given the server's rules and clock.
pub(super) fn usual_plan(name: String, rules: Rules, clock: TimeControl) -> Plan {
    let format = Format::default();
    let clock = if clock == TimeControl::None { USUAL_CLOCK } else { clock };
    Plan {
        name,
        format,
        venue: Venue::default(),
        rules,
        clock,
        decider: usual_decider(clock),
        games: format.system().usual_games,
        rounds: None,
        third_place: false,
        seeding: Seeding::default(),
        cap: None,
        rated: true,
        wait: usual_wait(format, clock),
        check_in: None,
        keeps_clubs_apart: false,
        groups: None,
        advance: None,
        boards: None,
        duration: None,
        repeat: None,
    }
}

fn usual_decider(clock: TimeControl) -> TimeControl {
    clock.faster().unwrap_or(USUAL_CLOCK)
}

fn usual_wait(format: Format, clock: TimeControl) -> Duration {
    if !format.system().has_rounds {
        FIRST_MOVE_WAIT
    } else if clock.is_live() {
        LIVE_WAIT
    } else {
        SLOW_WAIT
    }
}

impl PlanOptions {
    /// A plan with these options changed. What followed from an old value follows the new one.
    pub(super) fn over(&self, old: &Plan, has_start: bool) -> Result<Plan, Refusal> {
        let format = self.format.unwrap_or(old.format);
        let venue = self.venue.unwrap_or(old.venue);
        let system = format.system();
        let boards = self.team.or(old.boards).filter(|&it| it > 1 && system.has_rounds);
        let is_one_game_a_board = boards.is_some() && system.needs_winner;
        self.check(format, venue, has_start)?;
        require!(
            !is_one_game_a_board || self.games <= Some(1),
            refuse!("refuse-misplaced", option = "team")
        );

        let becomes_an_arena = format != old.format && !system.has_rounds;
        let is_too_slow = becomes_an_arena && (old.clock == USUAL_CLOCK || !old.clock.is_live());
        let was_for_an_arena =
            old.duration.is_some() && system.has_rounds && old.clock == ARENA_CLOCK;
        let clock = match self.clock {
            Some(clock) => clock,
            None if is_too_slow => ARENA_CLOCK,
            None if was_for_an_arena => USUAL_CLOCK,
            None => old.clock,
        };
        let own_decider = Some(old.decider).filter(|&it| it != usual_decider(old.clock));
        let own_wait = Some(old.wait)
            .filter(|&it| it != usual_wait(old.format, old.clock) && !becomes_an_arena);
        let games = if is_one_game_a_board {
            1
        } else {
            let is_same_kind =
                format == old.format && (old.boards.is_none() || !system.needs_winner);
            self.games.unwrap_or(if is_same_kind { old.games } else { system.usual_games })
        };
        let cap = self
            .cap
            .map(|it| in_range("cap", Some(it), &(2..=system.most_entrants)))
            .transpose()?;
        let plan = Plan {
            name: old.name.clone(),
            format,
            venue,
            rules: self.rules.over(old.rules),
            clock,
            decider: self.decider.or(own_decider).unwrap_or(usual_decider(clock)),
            games: in_range("games", Some(games), &(1..=system.most_games))?,
            rounds: self.rounds.or(old.rounds).filter(|_| system.lets_rounds_be_chosen),
            third_place: self.third.unwrap_or(old.third_place) && system.needs_winner,
            seeding: self.seeding.unwrap_or(old.seeding),
            cap: cap.or(old.cap).filter(|&it| it <= system.most_entrants),
            rated: self.rated.unwrap_or(old.rated),
            wait: self.wait.or(own_wait).unwrap_or(usual_wait(format, clock)),
            check_in: self.checkin.or(old.check_in).filter(|it| !it.is_zero()),
            keeps_clubs_apart: false,
            groups: self.groups.or(old.groups).filter(|_| system.has_groups),
            advance: self.advance.or(old.advance).filter(|_| system.has_groups),
            boards,
            duration: (!system.has_rounds)
                .then(|| self.duration.or(old.duration).unwrap_or(USUAL_DURATION)),
            repeat: self.repeat.or(old.repeat),
        };
        Ok(Plan { keeps_clubs_apart: old.keeps_clubs_apart && plan.can_keep_clubs_apart(), ..plan })
    }

    /// Refuses an option that means nothing in such an event.
    fn check(&self, format: Format, venue: Venue, has_start: bool) -> Result<(), Refusal> {
        let system = format.system();
        let misplaced = [
            ("rounds", self.rounds.is_some() && !system.lets_rounds_be_chosen),
            ("decider", self.decider.is_some() && !system.needs_winner),
            ("third", self.third.is_some() && !system.needs_winner),
            ("wait", self.wait.is_some() && venue == Venue::Board),
            ("checkin", self.checkin > Some(Duration::ZERO) && !has_start),
            ("games", self.games > Some(1) && system.most_games == 1),
            ("groups", self.groups.or(self.advance).is_some() && !system.has_groups),
            (
                "duration",
                self.duration.is_some_and(|it| system.has_rounds || it > LONGEST_DURATION),
            ),
        ];
        for (option, is_misplaced) in misplaced {
            require!(!is_misplaced, refuse!("refuse-misplaced", option));
        }
        let needs_rounds = [
            ("venue", venue == Venue::Board),
            ("team", self.team > Some(1)),
            ("hold", self.hold == Some(true)),
            ("clock", self.clock.is_some_and(|it| !it.is_live())),
        ];
        for (option, is_given) in needs_rounds {
            require!(system.has_rounds || !is_given, refuse!("refuse-not-in-arena", option));
        }
        Ok(())
    }
}
