//! What goes on paper.

use super::common::TournamentView;
use super::pictures::{Section, line_numbers, round_cell};
use crate::chat::protocol::names;
use crate::render::printout::{Certificate, Part, Printout, Slip, SlipLine, Table, Width};
use crate::render::{Cell, legible};
use crate::rules::Side;
use crate::text::Label;
use crate::tournament::roster::fold;
use crate::tournament::{EntrantId, Match, Place, Seat, Tally, Verdict, in_games};
use crate::wording::say;

/// As many as fit across a page that is turned sideways.
const ROUNDS_ON_A_PAGE: usize = 9;
/// A decider, and a last game.
const TIE_BREAK_GAMES: usize = 2;

impl TournamentView<'_> {
    /// While the event is on, all that its round needs. At its end, the results and certificates.
    pub(crate) fn printout(self) -> Printout {
        let event = self.event;
        let mut parts = Vec::new();
        if event.is_open() {
            let round = event.current_round();
            let all = event.individual_matches().map(|(_, it)| it);
            let mut matches: Vec<_> =
                all.filter(|it| (it.round == round && event.has_rounds()) || it.is_on()).collect();
            matches.sort_by_key(|it| (it.serial == 0, it.table, it.round));
            parts.extend(
                [self.by_table(round, &matches), self.by_name(round, &matches)].map(Part::Table),
            );
            parts.push(Part::Slips(
                matches.iter().filter(|it| it.is_on()).map(|it| self.slip(it)).collect(),
            ));
        }
        parts.extend(
            event.has_groups().then(|| Part::Table(self.scores_on_paper(&self.group_scores(None)))),
        );
        parts.extend(if self.format().is_bracket {
            self.bracket_pages()
        } else {
            self.crosstable_pages()
        });
        let others = [self.board_scores(None), self.club_scores()];
        parts.extend(
            others
                .iter()
                .filter(|it| !it.lines.is_empty())
                .map(|it| Part::Table(self.scores_on_paper(it))),
        );
        let podium = event.podium().unwrap_or_default();
        parts.extend(
            podium.iter().map(|&(place, id)| Part::Certificate(self.certificate(place, id))),
        );
        Printout { title: self.legible_title(), parts }
    }

    fn by_table(self, round: usize, matches: &[&Match]) -> Table {
        let language = self.language;
        let row = |of: &&Match| {
            let [cream, red] = Seat::BOTH.map(|seat| self.legible_name(of.person(seat)));
            vec![table_of(of).into(), cream, printed_result(&of.tally()).into(), red]
        };
        let bye = |id| {
            vec![
                Label::default(),
                self.legible_name(id),
                Label::default(),
                say!(language, "picture-bye").into(),
            ]
        };
        let [cream, red] = Side::BOTH.map(|side| (names::side(language, side), Width::Shares(1)));
        Table {
            heading: say!(language, "paper-by-table", round = self.rounds_of(round, matches)),
            columns: vec![
                (say!(language, "paper-table"), Width::Fixed(42)),
                cream,
                (say!(language, "paper-result"), Width::Fixed(66)),
                red,
            ],
            rows: matches
                .iter()
                .map(row)
                .chain(self.unseated(round, matches).into_iter().map(bye))
                .collect(),
            key: self.colour_key(),
        }
    }

    fn by_name(self, round: usize, matches: &[&Match]) -> Table {
        let language = self.language;
        let mut rows = Vec::new();
        for (of, seat) in matches.iter().flat_map(|it| Seat::BOTH.map(|seat| (it, seat))) {
            let colour = names::side(language, seat.side_in(0));
            rows.push((
                of.person(seat),
                [table_of(of).into(), colour.into(), self.legible_name(of.person(!seat))],
            ));
        }
        let bye =
            |id| (id, [Label::default(), Label::default(), say!(language, "picture-bye").into()]);
        rows.extend(self.unseated(round, matches).into_iter().map(bye));
        rows.sort_by_cached_key(|it| fold(&self.event[it.0].name));

        let with_clubs = self.event.has_clubs() || self.event.has_teams();
        let mut columns = self.name_columns(with_clubs);
        columns.extend([
            (say!(language, "paper-table"), Width::Fixed(42)),
            (say!(language, "paper-colour"), Width::Fixed(50)),
            (say!(language, "paper-opponent"), Width::Shares(5)),
        ]);
        let row =
            |(id, rest): (_, [Label; 3])| [self.name_cells(id, with_clubs), rest.into()].concat();
        Table {
            heading: say!(language, "paper-by-name", round = self.rounds_of(round, matches)),
            columns,
            rows: rows.into_iter().map(row).collect(),
            key: self.colour_key(),
        }
    }

    fn slip(self, of: &Match) -> Slip {
        let Self { event, language, .. } = self;
        let terms = event.plan.terms(of);
        let count = terms.games + if terms.needs_winner { TIE_BREAK_GAMES } else { 0 };
        let heading =
            |game| say!(language, "paper-game", phase = terms.phase(game), game = game + 1, count);
        let line = |seat: Seat| {
            let id = of.player(seat);
            let score =
                |it: &_| Tally { games: vec![*it], verdict: None, boards: None }.games_won(seat);
            let note = [names::side(language, seat.side_in(0)), self.legible_club(id)];
            SlipLine {
                name: self.legible_name(id),
                note: note.join(" · ").trim_end_matches([' ', '·']).into(),
                scores: of.tally().games.iter().map(score).collect(),
            }
        };
        Slip {
            table: format!("{} {}", say!(language, "paper-table"), of.table),
            stage: self.stage_of(of),
            games: (0..count).map(heading).collect(),
            players: Seat::BOTH.map(line),
            signature: say!(language, "paper-signature"),
            advice: format!("{} {}", say!(language, "paper-advice"), self.colour_key()),
        }
    }

    fn bracket_pages(self) -> Vec<Part> {
        let bracket = self.event.bracket();
        let mut sections = self.sections();
        sections.sort_by_key(|it| (it.first_round, it.place));
        let page = |section: &Section| {
            let (mut art, _) = self.bracket_art(&bracket, *section);
            let parts = sections.iter().filter(|it| it.first_round == section.first_round).count();
            if parts > 1 {
                art.subtitle = say!(
                    self.language,
                    "paper-part",
                    rounds = art.subtitle,
                    part = section.place + 1,
                    parts
                );
            }
            Part::Bracket(art)
        };
        sections.iter().map(page).collect()
    }

    fn crosstable_pages(self) -> Vec<Part> {
        let Self { event, language, .. } = self;
        let table = event.crosstable(event.progress.paired);
        let places = event.places(&table);
        let line_of = line_numbers(&places);
        let values = event.plan.format.system().columns;
        let page = |rounds: &[usize]| {
            let mut columns = vec![
                (say!(language, "paper-line"), Width::Fixed(30)),
                (say!(language, "paper-rank"), Width::Fixed(36)),
            ];
            columns.extend(self.name_columns(event.has_clubs()));
            columns.extend(
                rounds
                    .iter()
                    .map(|it| (say!(language, "picture-round", round = it + 1), Width::Fixed(34))),
            );
            columns.push((say!(language, "picture-points"), Width::Fixed(32)));
            columns.extend(event.has_teams().then(|| ("BP".into(), Width::Fixed(32))));
            columns.extend(values.iter().skip(1).map(|&it| (it.into(), Width::Fixed(32))));
            let row = |place: &Place| {
                let result = |&round: &usize| match round_cell(
                    table.entrants[place.seed - 1].rounds[round],
                    &line_of,
                ) {
                    Cell::Filled(text, _) => text.into(),
                    _ => Label::default(),
                };
                let mut cells =
                    vec![line_of[place.seed - 1].to_string().into(), place.rank.to_string().into()];
                cells.extend(self.name_cells(place.entrant, event.has_clubs()));
                cells.extend(rounds.iter().map(result));
                cells.push(place.points.to_string().into());
                cells.extend(event.has_teams().then(|| in_games(place.board_points).into()));
                cells.extend(place.tie_breaks.iter().map(|it| it.to_string().into()));
                cells
            };
            let heading = if event.podium().is_some() {
                say!(language, "standings-final")
            } else {
                say!(language, "paper-standings", round = self.round(event.progress.paired))
            };
            let key = format!(
                "{}. {}",
                say!(language, "picture-key", grid = false),
                self.standings_key()
            );
            Part::Table(Table { heading, columns, rows: places.iter().map(row).collect(), key })
        };
        let rounds: Vec<_> = (0..table.rounds_played()).collect();
        if rounds.is_empty() {
            vec![page(&[])]
        } else {
            rounds.chunks(ROUNDS_ON_A_PAGE).map(page).collect()
        }
    }

    fn certificate(self, place: usize, id: EntrantId) -> Certificate {
        let language = self.language;
        Certificate {
            heading: say!(language, "certificate"),
            lead: say!(language, "certificate-lead"),
            name: self.legible_name(id),
            club: self.legible_club(id),
            place: say!(language, "certificate-place", count = place),
            blanks: [say!(language, "certificate-organiser"), say!(language, "certificate-date")],
        }
    }

    /// In a knockout, some matches of a later round may have been called already.
    fn rounds_of(self, round: usize, matches: &[&Match]) -> String {
        let mut rounds = vec![round, matches.iter().map(|it| it.round).max().unwrap_or(round)];
        rounds.dedup();
        rounds.into_iter().map(|it| self.round(it)).collect::<Vec<_>>().join(" – ")
    }

    /// Those who are still in, but have a bye or a rest and are at no table.
    fn unseated(self, round: usize, matches: &[&Match]) -> Vec<EntrantId> {
        let mut free = self.byes_and_rests(round).concat();
        free.retain(|id| matches.iter().all(|it| !it.players.contains(id)));
        free
    }

    fn name_columns(self, with_clubs: bool) -> Vec<(String, Width)> {
        let club = with_clubs.then(|| {
            (say!(self.language, "paper-club", teams = self.event.has_teams()), Width::Shares(3))
        });
        [(say!(self.language, "paper-name"), Width::Shares(5))].into_iter().chain(club).collect()
    }

    fn name_cells(self, id: EntrantId, with_clubs: bool) -> Vec<Label> {
        [self.legible_name(id)]
            .into_iter()
            .chain(with_clubs.then(|| self.legible_club(id).into()))
            .collect()
    }

    fn legible_club(self, id: EntrantId) -> String {
        self.event[id].club.as_deref().and_then(legible).unwrap_or_default()
    }

    fn colour_key(self) -> String {
        say!(
            self.language,
            "paper-colours",
            swap = self.event.is_in_bracket(self.event.progress.paired) && !self.event.has_teams()
        )
    }
}

/// A match that nobody was called to has no table.
fn table_of(of: &Match) -> String {
    if of.serial > 0 { of.table.to_string() } else { String::new() }
}

/// Blank until the match is over, so that it can be written in.
fn printed_result(tally: &Tally) -> String {
    let mark = |seat| match tally.verdict {
        Some(Verdict::ByPlay(_)) => tally.games_won(seat),
        Some(verdict) if verdict.winner() == Some(seat) => "+".into(),
        _ => "−".into(),
    };
    tally.verdict.map(|_| Seat::BOTH.map(mark).join(" : ")).unwrap_or_default()
}
