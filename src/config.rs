//! Settings: built-in defaults, then a TOML file, then the environment.

use std::net::SocketAddr;
use std::num::{NonZero, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Error, Result, bail, ensure};
use config::{Config, ConfigError, Environment, File, FileFormat};
use reqwest::Url;
use serde::Deserialize;

use crate::animals::{DEFAULT_THINK_TIME, HARD_CAP};
use crate::rules::Rules;
use crate::wording::Language;

const TOKEN_VARIABLE: &str = "DISCORD_TOKEN";
/// The most characters in a setting that is shown in a message, so that the message still fits.
const LONGEST_NOTICE: usize = 200;
/// A variable whose name is this similar to a setting's is a typo. Jaro-Winkler gives 1 for equal.
const TYPO_SIMILARITY: f64 = 0.8;

/// The settings for games and conversations, on Discord and in the terminal.
#[derive(Clone, Debug)]
pub(crate) struct HouseRules {
    pub rules: Rules,
    pub think_time: Duration,
    pub max_searches: usize,
    /// The folder under which endgame tables are cached. With none, they are not used.
    pub endgames: Option<PathBuf>,
    pub abandon_after: Duration,
    /// How long a server's data is kept after the bot is removed from it. With none, for ever.
    pub erase_after: Option<Duration>,
    /// How many requests one person may make in a minute.
    pub flood_limit: Option<NonZero<u32>>,
    pub seed: Option<u64>,
    pub language: Language,
    /// The address of the operator's privacy policy.
    pub privacy_policy: Option<Url>,
    /// Where players report problems, in the operator's words.
    pub report_to: Option<String>,
}

/// The settings for the connection to Discord.
#[derive(Debug)]
pub(crate) struct Connection {
    pub api: Option<Url>,
    pub gateway: Option<Url>,
    /// Whether to read moves typed without a command, which needs the Message Content intent.
    pub bare_moves: bool,
    pub health: Option<SocketAddr>,
}

#[derive(Clone, Copy, Debug, Default, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub(crate) enum LogFormat {
    #[default]
    Plain,
    Json,
}

#[derive(Debug)]
pub(crate) struct Settings {
    pub data: PathBuf,
    pub house: HouseRules,
    pub connection: Connection,
    pub log_format: LogFormat,
}

/// The settings as written, before they are checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawSettings {
    data: Option<PathBuf>,
    rules: Option<String>,
    bare_moves: Option<bool>,
    think_ms: Option<u64>,
    abandon_after_minutes: Option<u32>,
    erase_after_days: Option<u16>,
    max_searches: Option<usize>,
    endgames: Option<bool>,
    seed: Option<u64>,
    language: Option<String>,
    privacy_policy: Option<String>,
    report_to: Option<String>,
    flood_limit: Option<u32>,
    log_format: Option<String>,
    health: Option<String>,
    discord_api: Option<String>,
    discord_gateway: Option<String>,
}

const PREFIX: &str = "DAMHAJI_";
const VARIABLES: [&str; 17] = [
    "DAMHAJI_DATA",
    "DAMHAJI_RULES",
    "DAMHAJI_BARE_MOVES",
    "DAMHAJI_THINK_MS",
    "DAMHAJI_ABANDON_AFTER_MINUTES",
    "DAMHAJI_ERASE_AFTER_DAYS",
    "DAMHAJI_MAX_SEARCHES",
    "DAMHAJI_ENDGAMES",
    "DAMHAJI_SEED",
    "DAMHAJI_LANGUAGE",
    "DAMHAJI_PRIVACY_POLICY",
    "DAMHAJI_REPORT_TO",
    "DAMHAJI_FLOOD_LIMIT",
    "DAMHAJI_LOG_FORMAT",
    "DAMHAJI_HEALTH",
    "DAMHAJI_DISCORD_API",
    "DAMHAJI_DISCORD_GATEWAY",
];

impl Settings {
    pub(crate) fn load(file: Option<&Path>) -> Result<Self> {
        env::vars_os()
            .try_for_each(|(name, _)| check_name(&name.to_string_lossy()))
            .context("bad settings")?;
        let mut layers = Config::builder();
        if let Some(path) = file {
            layers = layers.add_source(File::from(path).format(FileFormat::Toml));
        }
        let variables = VARIABLES.iter().filter_map(|&name| Some((name.into(), variable(name)?)));
        let environment = Environment::with_prefix("DAMHAJI").source(Some(variables.collect()));
        let written = layers.add_source(environment).build().and_then(Config::try_deserialize);
        written.map_err(|it| without_source_line(&it)).and_then(Self::check).context("bad settings")
    }

    fn check(written: RawSettings) -> Result<Self> {
        let think_time = written.think_ms.map_or(DEFAULT_THINK_TIME, Duration::from_millis);
        ensure!(think_time <= HARD_CAP, "think_ms is at most {}", HARD_CAP.as_millis());
        let minutes = written.abandon_after_minutes.unwrap_or(24 * 60);
        ensure!(minutes > 0, "abandon_after_minutes is at least 1");
        let days = written.erase_after_days.unwrap_or(30);
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let max_searches = written.max_searches.unwrap_or(cores + 1);
        ensure!((1..=512).contains(&max_searches), "max_searches is from 1 to 512");
        let language = written.language.map(|tag| {
            tag.parse().ok().with_context(|| format!("language is {}", Language::TAGS.join(" or ")))
        });
        let texts = [&written.privacy_policy, &written.report_to];
        ensure!(
            texts.into_iter().flatten().all(|text| text.chars().count() <= LONGEST_NOTICE),
            "privacy_policy and report_to have at most {LONGEST_NOTICE} characters each"
        );
        let own_folder = || Some(directories::BaseDirs::new()?.data_dir().join("damhaji"));
        let data = written.data.or_else(own_folder).context("no home folder: set DAMHAJI_DATA")?;
        let endgames = written.endgames.unwrap_or(true).then(|| data.clone());
        let log_format =
            written.log_format.map(|it| it.parse().ok().context("log_format is plain or json"));
        let health = written.health.map(|text| {
            let address = text.replace("localhost:", "127.0.0.1:").parse::<SocketAddr>().ok();
            let address = address.filter(|it| it.ip().is_loopback());
            address.context("health is a loopback address with a port, such as 127.0.0.1:8640")
        });

        Ok(Self {
            data,
            house: HouseRules {
                rules: written.rules.unwrap_or_default().parse().context("rules")?,
                think_time,
                max_searches,
                endgames,
                abandon_after: Duration::from_secs(60 * u64::from(minutes)),
                erase_after: (days > 0)
                    .then(|| Duration::from_secs(24 * 60 * 60 * u64::from(days))),
                flood_limit: NonZero::new(written.flood_limit.unwrap_or(120)),
                seed: written.seed,
                language: language.transpose()?.unwrap_or_default(),
                privacy_policy: address(written.privacy_policy, "http")
                    .context("privacy_policy")?,
                report_to: written.report_to,
            },
            connection: Connection {
                api: address(written.discord_api, "http").context("discord_api")?,
                gateway: address(written.discord_gateway, "ws").context("discord_gateway")?,
                bare_moves: written.bare_moves.unwrap_or(true),
                health: health.transpose()?,
            },
            log_format: log_format.transpose()?.unwrap_or_default(),
        })
    }
}

/// The bot's token, kept apart from the settings so that it cannot be logged with them.
pub(crate) fn token() -> Option<String> {
    // Docker's --env-file keeps the quotes around a value.
    variable(TOKEN_VARIABLE).map(|token| token.trim_matches(['"', '\'']).to_owned())
}

/// Removes the line of the file that a TOML error quotes, because it could hold the token.
fn without_source_line(error: &ConfigError) -> Error {
    let is_quotation = |line: &str| line.split_whitespace().take(2).any(|word| word == "|");
    let text = error.to_string();
    Error::msg(text.lines().filter(|it| !is_quotation(it)).collect::<Vec<_>>().join("\n"))
}

/// Rejects a variable that looks like a mistyped setting. Any other unknown name gets only a
/// warning, because other programs may use the same prefix.
fn check_name(name: &str) -> Result<()> {
    let upper = name.to_uppercase();
    let Some(rest) = upper.strip_prefix(PREFIX).filter(|_| !VARIABLES.contains(&name)) else {
        return Ok(());
    };
    // Kubernetes sets these for a service named damhaji.
    if matches!(rest.split('_').next(), Some("PORT" | "SERVICE")) {
        return Ok(());
    }
    if rest.contains("TOKEN") {
        bail!("there is no setting {name}; did you mean {TOKEN_VARIABLE}?");
    }
    let similarity = |ours: &'static str| (strsim::jaro_winkler(rest, &ours[PREFIX.len()..]), ours);
    match VARIABLES.map(similarity).into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((TYPO_SIMILARITY.., meant)) => {
            bail!("there is no setting {name}; did you mean {meant}?")
        }
        _ => eprintln!("damhaji: there is no setting {name}, so it is ignored"),
    }
    Ok(())
}

fn variable(name: &str) -> Option<String> {
    Some(env::var(name).ok()?.trim().to_owned()).filter(|value| !value.is_empty())
}

fn address(text: Option<String>, scheme: &str) -> Result<Option<Url>> {
    let Some(text) = text else { return Ok(None) };
    let url = Url::parse(&text)
        .ok()
        .filter(|url| url.scheme().trim_end_matches('s') == scheme.trim_end_matches('s'));
    url.map(Some).with_context(|| {
        format!("{text:?} is not a URL that starts with {scheme}:// or {scheme}s://")
    })
}
