//! `damhaji doctor` checks that the bot could start, and `damhaji health` that it is running well.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::database;
use super::serving::{HOW_TO_GET_A_TOKEN, block_on};
use crate::config::{self, Connection, Settings};
use crate::discord::checkup::{Checkup, Installs, NO_BARE_MOVES, NO_USER_INSTALL};
use crate::discord::trial::{self, Verdict};
use crate::ids::ChannelId;
use crate::store::file::{Depth, Inspection, check_writable};

/// Longer than the bot's own health checks take to time out.
const HEALTH_TIMEOUT: Duration = Duration::from_secs(8);

const HAS_AN_ENDPOINT: &str = "an Interactions Endpoint URL is set, so Discord sends commands and \
    taps there. Clear it under General Information at https://discord.com/developers/applications";

const NO_SERVER_INSTALL: &str = "Guild Install is off, so no server can add the bot. Switch it on \
    under Installation > Installation Contexts at https://discord.com/developers/applications";
const REQUIRES_CODE_GRANT: &str = "Requires OAuth2 Code Grant is on, so the invite link does not \
    work. Switch it off under Bot at https://discord.com/developers/applications";

enum Finding {
    Good(String),
    /// The bot runs, but not at its best.
    Doubtful(String),
    Bad(String),
}

impl From<Result<String>> for Finding {
    fn from(result: Result<String>) -> Self {
        result.map_or_else(|error| Self::Bad(format!("{error:#}")), Self::Good)
    }
}

#[derive(Default)]
struct Report {
    problems: usize,
}

impl Report {
    fn add(&mut self, subject: &str, finding: impl Into<Finding>) -> io::Result<()> {
        let (mark, text) = match finding.into() {
            Finding::Good(text) => ("ok", text),
            Finding::Doubtful(text) => ("note", text),
            Finding::Bad(text) => {
                self.problems += 1;
                ("FAIL", text)
            }
        };
        writeln!(io::stdout(), "{mark:<5} {subject}: {text}")
    }
}

pub(super) fn run(config: Option<&Path>, channel: Option<ChannelId>) -> Result<()> {
    let mut report = Report::default();
    match Settings::load(config) {
        Ok(Settings { data, house, connection, .. }) => {
            report
                .add("settings", Finding::Good(format!("games are {} by default", house.rules)))?;
            if house.privacy_policy.is_none() || house.report_to.is_none() {
                let text = "Discord's terms ask for both privacy_policy and report_to";
                report.add("settings", Finding::Doubtful(text.into()))?;
            }
            report.add("data folder", check_folder(&data))?;
            report.add(
                "database",
                check_database(&database::path(&data)).unwrap_or_else(|it| Err(it).into()),
            )?;
            check_discord(&mut report, &connection, channel)?;
        }
        Err(error) => report.add("settings", Err(error))?,
    }
    ensure!(report.problems == 0, "mend what is marked FAIL, then run this again");
    Ok(())
}

/// Leaves no file or folder behind, since `doctor` may run as another user than the bot does.
fn check_folder(data: &Path) -> Result<String> {
    let nearest = data.ancestors().find(|it| it.exists()).unwrap_or(Path::new("."));
    let trial = tempfile::tempfile_in(nearest).and_then(|mut file| file.write_all(&[1; 4096]));
    trial.with_context(|| format!("cannot write to {}", nearest.display()))?;
    let state = if nearest == data { "can be written to" } else { "will be made" };
    Ok(format!("{} {state}", data.display()))
}

fn check_database(path: &Path) -> Result<Finding> {
    if !path.exists() {
        return Ok(Finding::Good("none yet; the first start makes it".into()));
    }
    check_writable(path)?;
    let examined = Inspection::of(path).and_then(|mut inspection| {
        inspection.check(Depth::Indexes)?;
        Ok((inspection.count_games()?, inspection.damaged_games()?, inspection.is_up_to_date()))
    });
    let examined = examined.with_context(|| path.display().to_string());
    let (counts, damaged, is_up_to_date) =
        examined.map_err(|error| database::explain(error, path))?;
    let upgrade = if is_up_to_date { "" } else { "; the next start upgrades it" };
    if damaged.is_empty() {
        return Ok(Finding::Good(format!("sound, with {counts}{upgrade}")));
    }
    let damaged: Vec<_> = damaged.iter().map(|id| format!("game {id} is damaged")).collect();
    Ok(Finding::Doubtful(format!(
        "{}; the next start sets aside what it cannot read",
        damaged.join(", ")
    )))
}

fn check_discord(
    report: &mut Report,
    connection: &Connection,
    channel: Option<ChannelId>,
) -> Result<()> {
    let token = config::token().context(HOW_TO_GET_A_TOKEN);
    let ask = |token: String| Ok((block_on(Checkup::of(&token, connection))?, token));
    let (checkup, token) = match token.and_then(ask) {
        Ok(found) => found,
        Err(error) => return Ok(report.add("token", Err(error))?),
    };
    report.add("token", Finding::Good(format!("it belongs to {}", checkup.name)))?;
    let intent = match (connection.bare_moves, checkup.has_content_intent) {
        (true, true) => Finding::Good("Message Content is on".into()),
        (true, false) => Finding::Doubtful(NO_BARE_MOVES.into()),
        (false, _) => {
            Finding::Good("Message Content is not needed, since bare_moves is off".into())
        }
    };
    report.add("intent", intent)?;
    if checkup.has_interactions_endpoint {
        report.add("interactions", Finding::Bad(HAS_AN_ENDPOINT.into()))?;
    }
    let installs = match checkup.installs {
        Installs::Anywhere => Finding::Good("it can be added to servers and to accounts".into()),
        Installs::NotToAccounts => Finding::Doubtful(NO_USER_INSTALL.into()),
        Installs::NotToServers => Finding::Bad(NO_SERVER_INSTALL.into()),
        Installs::NeedCodeGrant => Finding::Bad(REQUIRES_CODE_GRANT.into()),
    };
    report.add("install", installs)?;
    let left = format!("{} of today's {} are left", checkup.sessions_left, checkup.sessions_a_day);
    let sessions = if checkup.is_short_of_sessions {
        Finding::Doubtful(format!("{left}, so a start will wait; something restarts the bot often"))
    } else {
        Finding::Good(left)
    };
    report.add("connections", sessions)?;
    if let Some(channel) = channel {
        for (step, verdict) in block_on(trial::run(&token, connection, channel))? {
            report.add(
                step,
                match verdict {
                    Verdict::Passed => Finding::Good("done".into()),
                    Verdict::Limited(text) => Finding::Doubtful(text.into()),
                    Verdict::Failed(text) => Finding::Bad(text),
                },
            )?;
        }
    }
    writeln!(io::stdout(), "\nTo add the bot to a server, open {}", checkup.invite_link)?;
    Ok(writeln!(io::stdout(), "To add it to your own account, open {}", checkup.account_link)?)
}

pub(super) fn health(connection: &Connection) -> Result<()> {
    let address = connection
        .health
        .context("set DAMHAJI_HEALTH to an address such as 127.0.0.1:8640, here and for the bot")?;
    let (status, report) = block_on(async {
        // The request is plain HTTP, so it must work on a machine with no root certificates.
        let client = crate::discord::client_builder().tls_certs_only([]);
        let client = client.no_proxy().timeout(HEALTH_TIMEOUT).build()?;
        let response = client.get(format!("http://{address}/health")).send().await?;
        Ok((response.status(), response.text().await?))
    })
    .with_context(|| format!("no bot answers at {address}"))?;
    writeln!(io::stdout(), "{report}")?;
    ensure!(status.is_success(), "the bot is not well");
    Ok(())
}
