//! `/dam import`.

use std::ops::RangeInclusive;

use super::GAMES_IN_A_FILE;
use crate::{
    chat::{
        Button, Chat, Document, Message, Request, Style, Upload,
        button::{Action, ButtonId},
        names,
        refusal::{self, Error, Refusal},
        starting::Starting,
    },
    game::pdn::{self, PdnError, Record},
    ids::GameId,
    rules::Rules,
    store::StoreError,
    wording::{Language, say},
};

const LARGEST_FILE_MIB: usize = 2;
const MOST_KEPT: u32 = 5000;
/// With the longest quotations, these fill a message.
const ERRORS_SHOWN: usize = 3;
/// The tags that are kept, each cut to a length, so that a file cannot store other text.
const KEPT_TAGS: [&str; 9] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "WhiteRating",
    "BlackRating",
    "TimeControl",
];
const LONGEST_VALUE: usize = 100;

struct Contents {
    games: Vec<Result<(Record, String), PdnError>>,
    is_garbled: bool,
}

impl Chat {
    /// Keeps the file's good games, and says what is wrong with the others.
    pub(in crate::chat) async fn import(
        &self,
        request: &Request,
        upload: &Upload,
        rules: Option<Rules>,
    ) -> Result<Message, Error> {
        let language = request.language;
        let _only_one = Starting::claim(&self.starting, request.from.account)?;
        let Contents { games, is_garbled } = self.read_upload(upload, rules).await?;
        if games.len() > GAMES_IN_A_FILE as usize {
            return Err(Refusal::TooManyGames(GAMES_IN_A_FILE).into());
        }
        let mut records = Vec::new();
        let mut errors = Vec::new();
        for game in games {
            game.map_or_else(
                |it| errors.push(refusal::bad_record(language, &it)),
                |it| records.push(it),
            );
        }
        let arrivals = if records.is_empty() {
            Vec::new()
        } else {
            let owner = names::tidied(&request.from);
            let kept = self.store.import(owner, records, MOST_KEPT, self.clock.now()).await?;
            kept.ok_or(Refusal::TooManyImports(MOST_KEPT))?
        };

        let new: Vec<_> = arrivals.iter().filter(|it| !it.was_known).map(|it| it.id).collect();
        let known = arrivals.len() - new.len();
        let [first, last] = [new.first(), new.last()].map(|it| it.copied().unwrap_or_default());
        let mut lines =
            vec![say!(language, "import-done", count = new.len(), first = first, last = last)];
        lines.extend((known > 0).then(|| say!(language, "import-known", count = known)));
        lines.extend(is_garbled.then(|| say!(language, "import-garbled")));
        if arrivals.is_empty() && errors.is_empty() {
            lines.push(say!(language, "import-empty"));
        }
        if !errors.is_empty() {
            lines.push(say!(language, "import-failed", count = errors.len()));
            lines.extend(errors.iter().take(ERRORS_SHOWN).map(|it| format!("- {it}")));
        }
        let mut message = match arrivals.as_slice() {
            [only] if errors.is_empty() => self.show_record(request, only.id).await?,
            _ => Message::with_row(
                String::new(),
                (!new.is_empty()).then(|| delete_button(language, &new)),
            ),
        };
        message.text = format!("{}\n{}", lines.join("\n"), message.text).trim_end().into();
        message
            .documents
            .extend((errors.len() > ERRORS_SHOWN).then(|| Document::of_errors(&errors)));
        Ok(message)
    }

    pub(in crate::chat) async fn delete_imports(
        &self,
        request: &Request,
        games: RangeInclusive<GameId>,
    ) -> Result<Message, Error> {
        let count = self.store.delete_imports(request.from.account, games).await?;
        Ok(Message::plain(say!(request.language, "import-deleted", count = count)))
    }

    pub(in crate::chat) async fn download(
        &self,
        upload: &Upload,
        most_mib: usize,
    ) -> Result<Vec<u8>, Refusal> {
        let limit = most_mib << 20;
        let too_large = Refusal::FileTooLarge(most_mib);
        if upload.size > limit {
            return Err(too_large);
        }
        let bytes = self.front.download(upload, limit + 1).await.map_err(|failure| {
            tracing::warn!(%failure, "could not fetch a file");
            Refusal::NoFile
        })?;
        if bytes.len() > limit { Err(too_large) } else { Ok(bytes) }
    }

    async fn read_upload(&self, upload: &Upload, rules: Option<Rules>) -> Result<Contents, Error> {
        let bytes = self.download(upload, LARGEST_FILE_MIB).await?;
        // Composed positions can be as slow to check as a search.
        let slot = self.slots.take(true).await;
        let reading = tokio::task::spawn_blocking(move || {
            let _slot = slot;
            let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
            let games = pdn::read(&text, rules)
                .take(GAMES_IN_A_FILE as usize + 1)
                .map(|it| it.map(as_kept))
                .collect();
            Contents { games, is_garbled }
        });
        Ok(reading.await.map_err(StoreError::from)?)
    }
}

/// For games of one import, whose numbers follow on from each other.
pub(super) fn delete_button(language: Language, games: &[GameId]) -> Button {
    let action = Action::DeleteImports(games[games.len() - 1]);
    let label = say!(language, "button-delete-imports", count = games.len());
    Button::new(&ButtonId { game: games[0], revision: 0, action }, label, Style::Quiet)
}

fn as_kept(mut record: Record) -> (Record, String) {
    record.tags.retain(|(name, _)| KEPT_TAGS.contains(&name.as_str()));
    for (_, value) in &mut record.tags {
        *value = value.chars().take(LONGEST_VALUE).collect();
    }
    let text = record.to_string();
    (record, text)
}
