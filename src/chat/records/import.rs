//! `/dam import`.

use std::{sync::Arc, time::Duration};

use tokio::{runtime::Handle, sync::Semaphore};

use crate::chat::games::{GAMES_IN_A_FILE, Games, board};
use crate::chat::protocol::{
    Button, Feature, Front, GameRef, Message, Request, Response, Result, Router, Style, Takes,
    Upload, bad_record, blocking, buttons, commands, names, refuse, require,
};
use crate::chat::services::{Claims, SearchKind, Searches, download};
use crate::clock::Clock;
use crate::game::pdn::{self, PdnError, Record};
use crate::ids::GameId;
use crate::rules::Rules;
use crate::session::{Arrival, SavedGame};
use crate::store::Store;
use crate::wording::{Language, say};

const LARGEST_FILE_MIB: usize = 2;
const MOST_KEPT: u32 = 5000;

/// Of processor time. The largest file of ordinary games takes a fraction of this.
const LONGEST_READING: Duration = Duration::from_secs(10);
/// Each holds its file in memory.
const MOST_AT_ONCE: usize = 8;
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
    /// Each as clean PDN, which takes far less memory than a game does.
    games: Vec<Result<String, PdnError>>,
    is_garbled: bool,
}

commands! {
    ImportPdn(Dam "import", "about-import", Heavy) {
        file: Upload = file("about-option-file").required(),
        rules: Option<Rules> = parsed("about-option-rules", Takes::Text, |_, text| {
            text.parse().map_err(|_| refuse!("refuse-bad-rules"))
        }),
    }
}

buttons! {
    ImportButton {
        /// Deletes imported games, from the button's own up to this one.
        Delete(last: GameId) = "delete:{last}";
    }
}

pub(crate) struct Imports {
    pub readers: Arc<Semaphore>,
    pub games: Arc<Games>,
    pub store: Store,
    pub front: Arc<dyn Front>,
    pub claims: Arc<Claims>,
    pub searches: Arc<Searches>,
    pub clock: Arc<dyn Clock>,
}

impl Feature for Imports {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).command(Self::import).buttons(Self::delete);
    }
}

impl Imports {
    pub(crate) fn readers() -> Arc<Semaphore> {
        Semaphore::new(MOST_AT_ONCE).into()
    }

    /// Keeps the file's good games, and says what is wrong with the others.
    async fn import(&self, request: &Request, asked: ImportPdn) -> Result<Message> {
        let language = request.language;
        let _claim = self.claims.claim(request.from.account)?;
        let _reader = self.readers.try_acquire().map_err(|_| refuse!("refuse-many-imports"))?;
        let Contents { games, is_garbled } = self.read_upload(request, &asked).await?;
        let fits = games.len() <= GAMES_IN_A_FILE as usize;
        require!(fits, refuse!("refuse-too-many-games", limit = GAMES_IN_A_FILE));
        let mut records = Vec::new();
        let mut errors = Vec::new();
        for game in games {
            match game {
                Ok(record) => records.push(record),
                Err(error) => errors.push(bad_record(language, &error)),
            }
        }
        let arrivals = self.keep(request, records.into()).await?;

        let new: Vec<_> = arrivals.iter().filter(|it| !it.was_known).map(|it| it.id).collect();
        let known = arrivals.len() - new.len();
        let [first, last] = [new.first(), new.last()].map(|it| it.copied().unwrap_or_default());
        let mut lines = vec![say!(language, "import-done", count = new.len(), first, last)];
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
            [only] if errors.is_empty() => {
                show_game(&self.games, request, &self.games.find(request, only.id).await?)
            }
            _ if new.is_empty() => Message::default(),
            _ => Message::with_row(String::new(), [delete_button(language, &new)]),
        };
        message.text = format!("{}\n{}", lines.join("\n"), message.text).trim_end().into();
        let file = (errors.len() > ERRORS_SHOWN).then(|| names::errors_file(&errors));
        Ok(Message { documents: Vec::from_iter(file), ..message })
    }

    async fn delete(&self, request: &Request, button: ImportButton) -> Result<Response> {
        let ImportButton::Delete(last) = button;
        let first = request.tapped_game().unwrap_or_default().id;
        let count = self.store.delete_imports(request.from.account, [first, last]).await?;
        Ok(Response::Rewrite(Message::plain(say!(request.language, "import-deleted", count))))
    }

    async fn read_upload(&self, request: &Request, asked: &ImportPdn) -> Result<Contents> {
        let bytes = download(&*self.front, &asked.file, LARGEST_FILE_MIB).await?;
        let rules = asked.rules;
        let mut turns = self.searches.turns(SearchKind::File, request.from.account);
        turns.go_on().await;
        let read = move || {
            let mut is_in_time = || Handle::current().block_on(turns.go_on()) < LONGEST_READING;
            let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
            let games = pdn::read_bounded(&text, rules).take(GAMES_IN_A_FILE as usize + 1);
            let games = games.map(|it| is_in_time().then(|| it.map(as_kept)));
            Some(Contents { games: games.collect::<Option<_>>()?, is_garbled })
        };
        let contents = blocking(read).await?;
        Ok(contents
            .ok_or_else(|| refuse!("refuse-slow-file", limit = LONGEST_READING.as_secs()))?)
    }

    /// Stores a game at a time, so that no move has to wait for a whole file.
    async fn keep(&self, request: &Request, records: Arc<[String]>) -> Result<Vec<Arrival>> {
        let owner = names::tidied(&request.from);
        let count = self.store.imports_with(owner.account, Arc::clone(&records)).await?;
        require!(count <= MOST_KEPT, refuse!("refuse-too-many-imports", limit = MOST_KEPT));
        let mut arrivals = Vec::new();
        let mut turns = self.searches.turns(SearchKind::File, owner.account);
        for pdn in records.iter().cloned() {
            turns.go_on().await;
            let read = move || {
                let record = pdn::read(&pdn, None).flatten().next().expect("clean PDN can be read");
                (record, pdn)
            };
            let (record, pdn) = blocking(read).await?;
            arrivals.push(self.store.import(owner.clone(), record, pdn, self.clock.now()).await?);
        }
        Ok(arrivals)
    }
}

/// A stored game with its buttons, and Delete if it was imported.
pub(super) fn show_game(games: &Games, request: &Request, saved: &SavedGame) -> Message {
    let mut message = board::record(saved, request, games.presentation(saved));
    message.rows[0]
        .extend(saved.import.as_ref().map(|_| delete_button(request.language, &[saved.id])));
    message
}

/// For the games of one import. No other import of that person's has numbers between theirs.
fn delete_button(language: Language, games: &[GameId]) -> Button {
    let first = GameRef { id: games[0], revision: 0 };
    let id = first.button_id(&ImportButton::Delete(games[games.len() - 1]));
    let label = say!(language, "button-delete-imports", count = games.len());
    Button { id, label, style: Style::Quiet }
}

fn as_kept(mut record: Record) -> String {
    record.tags.retain(|(name, _)| KEPT_TAGS.contains(&name.as_str()));
    for (_, value) in &mut record.tags {
        *value = value.chars().take(LONGEST_VALUE).collect();
    }
    record.to_string()
}
