//! The real binary, a stand-in for it to connect to, and people who use it.

mod duels;
mod events;
mod member;

use std::{
    fs::{self, File},
    process::Stdio,
    sync::MutexGuard,
    time::Duration,
};

pub use events::says;
pub use member::Member;
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::stand_in::{Discord, Effect, Fault, LOUNGE, Message, TOKEN, World};

/// Only bounds how long a failing test takes to fail.
const PATIENCE: Duration = Duration::from_secs(40);

pub struct Club {
    pub discord: Discord,
    pub folder: TempDir,
    pub bot: Option<Child>,
}

impl Club {
    pub async fn open() -> Self {
        let mut club = Self::closed().await;
        club.start(&[]).await;
        club
    }

    /// The stand-in alone.
    pub async fn closed() -> Self {
        Self { discord: Discord::start().await, folder: TempDir::new().unwrap(), bot: None }
    }

    pub fn launch(&mut self, settings: &[(&str, &str)]) {
        let address = self.discord.address;
        let log = File::create(self.folder.path().join("log")).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_damhaji"));
        command
            .env_clear()
            .env("DISCORD_TOKEN", TOKEN)
            .env("DAMHAJI_DATA", self.folder.path().join("data"))
            .env("DAMHAJI_DISCORD_API", format!("http://{address}"))
            .env("DAMHAJI_DISCORD_GATEWAY", format!("ws://{address}/socket"))
            .env("DAMHAJI_SEED", "1")
            .env("DAMHAJI_ENDGAMES", "false")
            .envs(settings.iter().copied())
            .current_dir(self.folder.path());
        self.bot =
            Some(command.stdin(Stdio::null()).stderr(log).kill_on_drop(true).spawn().unwrap());
    }

    pub async fn start(&mut self, settings: &[(&str, &str)]) {
        self.launch(settings);
        self.until("the bot is ready", |_| self.log().contains("ready as").then_some(())).await;
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        self.bot.take().unwrap().kill().await.unwrap();
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.discord.world()
    }

    pub fn plant(&self, request: &'static str, effect: Effect) {
        self.world().faults.push(Fault { request, effect });
    }

    /// He manages the server.
    pub fn ali(&self) -> Member<'_> {
        Member { club: self, id: 400, name: "Ali", channel: LOUNGE }
    }

    pub fn siti(&self) -> Member<'_> {
        Member { club: self, id: 401, name: "Siti", channel: LOUNGE }
    }

    pub fn named(&self, name: &str) -> Member<'_> {
        let mut everyone = ["Ali", "Siti", "Mei", "Robot", "Raju", "Zoë"].into_iter().zip(400..);
        let (name, id) = everyone.find(|&(it, _)| it == name).unwrap();
        Member { club: self, id, name, channel: LOUNGE }
    }

    /// Waits for an edit of a message's text.
    pub async fn changed(&self, old: &Message) -> Message {
        self.until("an edit", |world| {
            world.messages.get(&old.id).filter(|it| it.text != old.text).cloned()
        })
        .await
    }

    /// Waits for a public message with these words in it, and gives the newest.
    pub async fn saying(&self, channel: u64, words: &str) -> Message {
        self.until(words, |world| {
            world.public(channel).into_iter().rfind(|it| it.text.contains(words))
        })
        .await
    }

    /// Brings one stored time forward, since a test cannot wait for days.
    pub fn hasten(&self, update: &str) {
        assert_eq!(self.database().execute(update, []), Ok(1));
    }

    /// What falls due next in the only game.
    pub fn due(&self) -> Option<String> {
        self.database().query_one("SELECT kind FROM deadlines", [], |row| row.get(0)).ok()
    }

    pub fn owes_a_message(&self) -> bool {
        self.database().prepare("SELECT 1 FROM debts").unwrap().exists([]).unwrap()
    }

    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("data/damhaji.sqlite")).unwrap()
    }

    pub async fn until<T>(&self, what: &str, look: impl Fn(&World) -> Option<T>) -> T {
        let started = tokio::time::Instant::now();
        loop {
            let found = look(&self.world());
            if let Some(found) = found {
                return found;
            }
            assert!(
                started.elapsed() < PATIENCE,
                "never happened: {what}\n{}\n{}",
                self.world().describe(),
                self.log()
            );
            tokio::time::sleep(Duration::from_millis(3)).await;
        }
    }

    /// Waits until a channel has exactly one board with buttons, and it passes the test.
    pub async fn board(&self, channel: u64, test: impl Fn(&Message) -> bool) -> Message {
        self.until("the expected board", |world| {
            let mut boards = world.public(channel);
            boards.retain(|it| !it.pictures.is_empty());
            let latest = boards.pop()?;
            (test(&latest) && boards.iter().all(is_over)).then_some(latest)
        })
        .await
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.world().violations, [""; 0]);
            let log = self.log();
            assert!(!log.contains("secret") && !log.contains("panicked"), "{log}");
        }
    }
}

pub fn is_over(board: &Message) -> bool {
    board.labels().iter().any(|it| ["Rematch", "Lawan semula", "Export"].contains(it))
}

pub fn awaits_player(board: &Message) -> bool {
    board.text.contains("Your move") || is_over(board)
}

/// The buttons that pick a piece, a square or a move.
pub fn picks(board: &Message) -> Vec<&str> {
    board
        .labels()
        .into_iter()
        .filter(|label| label.chars().nth(1).is_some_and(char::is_numeric))
        .collect()
}
