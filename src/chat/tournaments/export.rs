//! `/tournament export`.

use std::sync::Arc;

use strum::{Display, EnumString, VariantNames};

use super::{params::event_name, registry::Tournaments, views::TournamentView};
use crate::chat::games::pdn_record;
use crate::chat::protocol::{
    Document, Fault, Message, Request, Result, blocking, commands, require,
};
use crate::chat::services::SearchKind;
use crate::game::Game;
use crate::game::pdn::{self, Record};
use crate::ids::UserId;
use crate::rules::{Position, Side};
use crate::session::{Fixture, SavedTournament};
use crate::tournament::{MatchId, Objection, Seat, sheet, trf};
use crate::wording::say;

/// A tenth under Discord's limit for a file.
const LARGEST_FILE: usize = 9 << 20;

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Export {
    Csv,
    Trf,
    Pdn,
    Pdf,
}

commands! {
    ExportFiles(Tournament "export", "about-event-export", Heavy) {
        format: Option<Export> = choice("about-option-export-format"),
        event: Option<String> = event_name(),
    }
}

impl Tournaments {
    pub(super) async fn export(&self, request: &Request, asked: ExportFiles) -> Result<Message> {
        let locked = self.played(request, asked.event).await?;
        require!(locked.event().has_started(), Objection::NotStarted);
        let saved = Arc::clone(&locked.live.saved);
        let text = say!(request.language, "event-exported", event = locked.view().title());
        drop(locked);

        let mut documents = Vec::new();
        let all = vec![Export::Csv, Export::Trf, Export::Pdn, Export::Pdf];
        for kind in asked.format.map_or(all, |it| vec![it]) {
            let files: Vec<Vec<u8>> = match kind {
                Export::Csv => {
                    documents.extend(self.sheets(&saved).await?);
                    continue;
                }
                Export::Trf => vec![trf::write(&saved.event).into()],
                Export::Pdn => self
                    .all_games(request.from.account, &saved)
                    .await?
                    .into_iter()
                    .map(Vec::from)
                    .collect(),
                Export::Pdf => {
                    let saved = Arc::clone(&saved);
                    let language = request.language;
                    let print = move || TournamentView::new(&saved, language).printout().to_pdf();
                    vec![self.searches.run(SearchKind::File, request.from.account, print).await?]
                }
            };
            documents.extend(files.into_iter().zip(1..).map(|(bytes, part)| {
                let part = if part > 1 { format!("-{part}") } else { String::new() };
                Document::new(format!("tournament-{}{part}.{kind}", saved.id), bytes)
            }));
        }
        Ok(Message { documents, ..Message::plain(text) })
    }

    /// The standings, and then each other table that the event has.
    async fn sheets(&self, saved: &SavedTournament) -> Result<Vec<Document>> {
        let mut others = sheet::side_tables(&saved.event);
        if saved.event.is_in_a_series() {
            let season = self.season_of(saved).await?;
            others.extend((season.nights > 0).then(|| ("season", sheet::season(&season))));
        }
        let standings =
            Document::new(format!("tournament-{}.csv", saved.id), sheet::write(&saved.event));
        let others = others
            .into_iter()
            .map(|(word, text)| Document::new(format!("tournament-{}-{word}.csv", saved.id), text));
        Ok([standings].into_iter().chain(others).collect())
    }

    /// Every game that counts, in as few files as will hold them. One that was not played here has
    /// its result and no moves.
    async fn all_games(
        &self,
        asker: UserId,
        saved: &Arc<SavedTournament>,
    ) -> Result<Vec<String>, Fault> {
        let mut matches: Vec<_> = saved.event.individual_matches().collect();
        matches.sort_by_key(|(_, it)| (it.round, it.place));
        let mut files: Vec<String> = Vec::new();
        let mut turns = self.searches.turns(SearchKind::File, asker);
        for (id, of) in matches {
            for (game, played) in of.games.iter().enumerate() {
                let fixture = Fixture { event: saved.id, of: id, serial: played.serial };
                turns.go_on().await;
                let kept = self.store.game_for(fixture).await?;
                let saved = Arc::clone(saved);
                let written =
                    move || record(&saved, id, game, kept.as_ref().map(pdn_record)).to_string();
                let text = blocking(written).await?;
                match files.last_mut() {
                    Some(file) if file.len() + text.len() < LARGEST_FILE => {
                        file.extend(["\n", &text]);
                    }
                    _ => files.push(text),
                }
            }
        }
        Ok(files)
    }
}

fn record(saved: &SavedTournament, id: MatchId, game: usize, kept: Option<Record>) -> Record {
    let event = &saved.event;
    let of = &saved.event[id];
    let counted = saved.outcome(id, game);
    let mut record = kept.unwrap_or_else(|| {
        let mut moveless = Game::new(Position::start(event.plan.rules));
        moveless.end(counted);
        Record { tags: Vec::new(), game: moveless }
    });
    let name = |side| event[of.person(Seat::with(side, game))].written_name();
    let is_one_game = event.plan.terms(of).games == 1 && of.games.len() == 1;
    let round =
        if is_one_game { of.round.to_string() } else { format!("{}.{}", of.round, game + 1) };
    let mut own = vec![
        ("Event", event.plan.name.clone()),
        ("Round", round),
        ("White", name(Side::Cream)),
        ("Black", name(Side::Red)),
    ];
    if let Some(board) = of.board {
        let team = |side| {
            event[event[board.of].player(board.across(Seat::with(side, game)))].written_name()
        };
        own.extend([
            ("Board", (board.number + 1).to_string()),
            ("WhiteTeam", team(Side::Cream)),
            ("BlackTeam", team(Side::Red)),
        ]);
    }
    // The Result tag has to agree with the moves.
    let ruling = pdn::result(Some(counted));
    own.extend((ruling != pdn::result(record.game.outcome())).then(|| ("Ruling", ruling.into())));
    record.tags.retain(|(name, _)| !own.iter().any(|(it, _)| it == name));
    record.tags.extend(own.into_iter().map(|(name, value)| (name.into(), value)));
    record
}
