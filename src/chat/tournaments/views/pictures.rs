//! What goes into the bracket, the crosstable and the podium, and their alt text.

use std::cmp::{Ordering, Reverse};

use super::common::TournamentView;
use crate::chat::protocol::{Art, Picture, names};
use crate::render::{self, BracketArt, Cell, CrosstableArt, Line, Plate, PodiumArt, Row, Tone};
use crate::text::Label;
use crate::tournament::{Bracket, BracketSlot, Bye, Crosstable, EntrantId, Entry, Place, Verdict};
use crate::wording::say;

pub(super) const ROWS_IN_A_PICTURE: usize = 12;
/// As many as can be read on a phone.
const ROUNDS_IN_A_BRACKET: usize = 4;
pub(super) const ROUNDS_IN_A_CROSSTABLE: usize = 7;
/// Up to this many, a league is drawn as everyone against everyone.
pub(super) const LARGEST_GRID: usize = 10;
/// Discord's limit.
const LONGEST_ALT_TEXT: usize = 1024;

/// A part of the bracket that fits one picture.
#[derive(Clone, Copy)]
pub(super) struct Section {
    /// Counted from the bracket's own first round.
    pub first_round: usize,
    rounds: usize,
    /// Among the sections that begin in that round, from the top.
    pub place: usize,
}

impl Section {
    /// Whether someone is among those who begin in it.
    pub(super) fn has(self, bracket: &Bracket, entrant: EntrantId) -> bool {
        let size = 1 << self.rounds;
        bracket.rounds[self.first_round - 1][self.place * size..][..size]
            .contains(&BracketSlot::Taken(entrant))
    }
}

impl TournamentView<'_> {
    /// The bracket's sections, beginning with the one that has the final.
    pub(super) fn sections(self) -> Vec<Section> {
        let all = self.event.bracket_depth();
        let rounds = all.min(ROUNDS_IN_A_BRACKET);
        let last = all - rounds + 1;
        let earlier = (1..last).step_by(ROUNDS_IN_A_BRACKET).rev();
        let tier = |first_round: usize| {
            (0..1 << (last - first_round)).map(move |place| Section { first_round, rounds, place })
        };
        [last].into_iter().chain(earlier).flat_map(tier).collect()
    }

    /// The round of the event in which a section begins.
    pub(super) fn round_of(self, section: Section) -> usize {
        self.event.progress.rounds_before_bracket + section.first_round
    }

    /// The section with the final, if it has this round.
    pub(super) fn bracket_at(self, round: usize) -> Option<Box<Picture>> {
        let section =
            self.sections().into_iter().next().filter(|&it| self.round_of(it) <= round)?;
        Some(self.bracket_picture(&self.event.bracket(), section))
    }

    pub(super) fn bracket_picture(self, bracket: &Bracket, section: Section) -> Box<Picture> {
        let (art, told) = self.bracket_art(bracket, section);
        let lead = say!(self.language, "alt-bracket", rounds = art.subtitle);
        picture(Art::Bracket(art), &lead, &told)
    }

    /// With a sentence for each of its matches.
    pub(super) fn bracket_art(
        self,
        bracket: &Bracket,
        section: Section,
    ) -> (BracketArt, Vec<String>) {
        let Self { event, language, .. } = self;
        let last_round = section.first_round + section.rounds - 1;
        let mut told = Vec::new();
        let mut plate = |round, place| {
            let of = bracket.match_at(round, place);
            told.extend(of.map(|it| (Reverse(round), self.summary(it))));
            Plate([0, 1].map(|line| self.bracket_line(bracket, line, round, place)))
        };
        let mut columns = Vec::new();
        for round in section.first_round..=last_round {
            let count = 1 << (last_round - round);
            columns.push(
                (section.place * count..).take(count).map(|place| plate(round, place)).collect(),
            );
        }
        let has_play_off = event.has_play_off() && last_round == bracket.depth();
        let play_off = has_play_off.then(|| {
            let caption = say!(language, "match-stage", count = "third", early = "");
            (caption, plate(last_round, 1))
        });
        let rounds = [section.first_round, last_round]
            .map(|it| self.round(event.progress.rounds_before_bracket + it));
        let subtitle = if section.rounds == 1 { rounds[0].clone() } else { rounds.join(" – ") };
        // The latest round first, in case it is cut short.
        told.sort_by_key(|it| it.0);
        let told: Vec<_> = told.into_iter().map(|it| it.1).collect();
        (BracketArt { title: self.legible_title(), subtitle, columns, play_off }, told)
    }

    pub(super) fn crosstable_picture(
        self,
        table: &Crosstable,
        places: &[Place],
        page: usize,
    ) -> Box<Picture> {
        let language = self.language;
        let line_of = line_numbers(places);
        let is_grid = self.format().is_all_play_all && places.len() <= LARGEST_GRID;
        let played = table.rounds_played();
        let columns = if is_grid {
            0..places.len()
        } else {
            played.saturating_sub(ROUNDS_IN_A_CROSSTABLE)..played
        };
        let shown =
            places.iter().zip(1_usize..).skip(page * ROWS_IN_A_PICTURE).take(ROWS_IN_A_PICTURE);
        let row = |(place, line): (&Place, usize)| {
            let rounds = &table.entrants[place.seed - 1].rounds;
            let cell = |column: usize| {
                if is_grid {
                    grid_cell(table, place.seed - 1, places[column].seed - 1)
                } else {
                    round_cell(rounds[column], &line_of)
                }
            };
            Row {
                number: line.to_string(),
                name: self.legible_name(place.entrant),
                cells: columns.clone().map(cell).collect(),
                total: place.points.to_string(),
                starts_part: false,
            }
        };
        let heading = |column: usize| {
            if is_grid {
                (column + 1).to_string()
            } else {
                say!(language, "picture-round", round = column + 1)
            }
        };
        let told = shown
            .clone()
            .map(|(it, _)| format!("{} {}, {}", it.rank, self.name(it.entrant), it.points));
        let told: Vec<_> = told.collect();
        let art = CrosstableArt {
            title: self.legible_title(),
            subtitle: say!(language, "picture-key", grid = is_grid),
            headings: columns.clone().map(heading).collect(),
            total_heading: say!(language, "picture-points"),
            rows: shown.map(row).collect(),
        };
        picture(Art::Crosstable(art), &say!(language, "alt-crosstable"), &told)
    }

    pub(super) fn podium_picture(self, podium: &[(usize, EntrantId)]) -> Box<Picture> {
        let step = |place| {
            podium.iter().filter(|it| it.0 == place).map(|it| self.legible_name(it.1)).collect()
        };
        let art = PodiumArt { title: self.legible_title(), steps: [1, 2, 3].map(step) };
        let told: Vec<_> =
            podium.iter().map(|&(place, id)| format!("{place} {}", self.name(id))).collect();
        picture(Art::Podium(art), &say!(self.language, "alt-podium"), &told)
    }

    /// `line` is 0 for the upper slot of a pair, and 1 for the lower.
    fn bracket_line(self, bracket: &Bracket, line: usize, round: usize, place: usize) -> Line {
        let slot = bracket.pair_at(round, place)[line];
        let id = match slot {
            BracketSlot::Taken(id) => id,
            BracketSlot::Pending => {
                let awaited = self.event.qualifier_for(2 * place + line).filter(|_| round == 1);
                let name = awaited.map(|(group, place)| {
                    say!(
                        self.language,
                        "picture-qualifier",
                        group = self.group_label(group),
                        place = place + 1
                    )
                });
                return Line { name: name.unwrap_or_default().into(), ..Line::default() };
            }
            BracketSlot::Empty => {
                let name =
                    if round == 1 { say!(self.language, "picture-bye") } else { "–".into() };
                return Line { name: name.into(), tone: Tone::Lost, ..Line::default() };
            }
        };
        let of = bracket.match_at(round, place).map(|it| &self.event[it]);
        let mut score = String::new();
        let mut tone = Tone::Open;
        if let Some((of, seat)) = of.and_then(|of| Some((of, of.seat_of(id)?))) {
            score = match of.verdict() {
                Some(verdict) if verdict.finds_absent(seat) => "−".into(),
                Some(Verdict::Walkover(_)) => "+".into(),
                _ if !of.tally().has_score() => score,
                _ => of.tally().games_won(seat),
            };
            tone = of
                .verdict()
                .map_or(tone, |it| if it.winner() == Some(seat) { Tone::Won } else { Tone::Lost });
        }
        let is_final = (round, place) == (bracket.depth(), 0);
        if of.is_none() && bracket.pair_at(round, place).contains(&BracketSlot::Empty) {
            tone = Tone::Won;
        }
        if is_final && bracket.rounds[round] == [slot] {
            tone = Tone::Champion;
        }
        let played = of.and_then(|of| Some(of.person(of.seat_of(id)?)));
        Line { name: self.legible_name(played.unwrap_or(id)), score, tone }
    }

    /// The first that some font can draw: their name, their account's, some words of their name, or
    /// their start number.
    pub(super) fn legible_name(self, id: EntrantId) -> Label {
        let name = self.plain_name(id);
        let handle = self.event[id].handle.as_deref().filter(|_| !self.nameless);
        let words =
            || name.split(' ').filter_map(render::legible).reduce(|a, b| format!("{a} {b}"));
        let found = render::legible(&name).or_else(|| render::legible(handle?));
        let found = found.or_else(|| words().filter(|it| it.contains(char::is_alphabetic)));
        self.among_the_others(found.unwrap_or_else(|| self.numbered(id)))
    }

    pub(super) fn legible_title(self) -> String {
        render::legible(&self.plain_title())
            .unwrap_or_else(|| Self { nameless: true, ..self }.plain_title())
    }
}

pub(super) fn picture(art: Art, lead: &str, sentences: &[String]) -> Box<Picture> {
    let told =
        if sentences.is_empty() { String::new() } else { format!(" {}.", sentences.join(". ")) };
    let text = names::unescape(&format!("{lead}{told}"));
    Box::new(Picture { art, alt_text: names::cut(&text, LONGEST_ALT_TEXT) })
}

pub(super) fn tone(result: Ordering) -> Tone {
    match result {
        Ordering::Greater => Tone::Won,
        Ordering::Equal => Tone::Drawn,
        Ordering::Less => Tone::Lost,
    }
}

/// Each entrant's line in the standings, by start number. A cell names an opponent by it, since a
/// rank can be shared.
pub(super) fn line_numbers(places: &[Place]) -> Vec<usize> {
    let mut line_of = vec![0; places.len()];
    for (place, line) in places.iter().zip(1..) {
        line_of[place.seed - 1] = line;
    }
    line_of
}

/// The result's sign, then the opponent's line. A round that was not played is in brackets.
pub(super) fn round_cell(entry: Entry, line_of: &[usize]) -> Cell {
    let sign = |result: Ordering| ['−', '=', '+'][(result as i8 + 1).unsigned_abs() as usize];
    let (text, tone) = match entry {
        Entry::Game { opponent, result, .. } => {
            (format!("{}{}", sign(result), line_of[opponent]), tone(result))
        }
        Entry::Forfeit { won: true, .. } | Entry::Bye(Bye::Allotted | Bye::Full) => {
            ("(+)".into(), Tone::Won)
        }
        Entry::Forfeit { won: false, .. } => ("(−)".into(), Tone::Lost),
        Entry::Pending { opponent } => (line_of[opponent].to_string(), Tone::Open),
        Entry::Bye(_) => return Cell::Blank,
    };
    Cell::Filled(text, tone)
}

/// All the points that one entrant has had from another.
pub(super) fn grid_cell(table: &Crosstable, own: usize, other: usize) -> Cell {
    let points = |of: usize, from| {
        let met = table.entrants[of].rounds.iter().filter(|it| it.opponent() == Some(from));
        let over = met.filter(|it| !matches!(it, Entry::Pending { .. }));
        over.map(|&it| table.scoring.points(it) / 10).reduce(|a, b| a + b)
    };
    match points(own, other).zip(points(other, own)) {
        _ if own == other => Cell::Own,
        Some((0, _)) => Cell::Filled("0".into(), Tone::Lost),
        Some((ours, theirs)) => Cell::Filled(ours.to_string(), tone(ours.cmp(&theirs))),
        None => Cell::Blank,
    }
}
