//! The two commands that keep games: `serve` and `play`.

use std::{path::Path, pin::pin, process::ExitCode};

use anyhow::{Context, Result};
use tokio::task::spawn_blocking;

use super::database::{self, explain};
use super::{logging, terminal};
use crate::config::{self, Settings};
use crate::discord;
use crate::store::{Audit, Store};

pub(super) const HOW_TO_GET_A_TOKEN: &str = "\
DISCORD_TOKEN is not set. To put the bot on Discord:
  1. Make an application at https://discord.com/developers/applications
  2. Under Bot, press Reset Token and copy it.
  3. Run: DISCORD_TOKEN=<the token> damhaji
It then prints the links that add it to a server and to an account.";

/// Runs the bot. Once logging has started, a fatal error is logged too, to keep to one format.
pub(super) fn serve(
    Settings { data, house, connection, log_format }: Settings,
) -> Result<ExitCode> {
    let token = config::token().context(HOW_TO_GET_A_TOKEN)?;
    logging::start("info", log_format);
    let path = database::path(&data);
    let result = block_on(async {
        let mut signal = pin!(shutdown_signal()?);
        let file = path.clone();
        tracing::info!("keeping games in {}", data.display());
        // A signal may interrupt opening: the check only reads, and an upgrade is one transaction.
        let (store, audit) = tokio::select! {
            opened = spawn_blocking(move || open(&file)) => opened??,
            () = &mut signal => return Ok(()),
        };
        let shutdown = async {
            tokio::select! {
                () = signal => Ok(()),
                error = audit.damage() => Err(error.into()),
            }
        };
        discord::serve(&token, &connection, store, house, shutdown).await
    });
    let Err(error) = result else { return Ok(ExitCode::SUCCESS) };
    let error = explain(error, &path);
    if !tracing::enabled!(tracing::Level::ERROR) {
        return Err(error);
    }
    tracing::error!("{error:#}");
    Ok(ExitCode::FAILURE)
}

pub(super) fn play(
    Settings { data, mut house, log_format, .. }: Settings,
    seed: Option<u64>,
) -> Result<()> {
    // A piped script sends requests faster than the flood limit allows.
    house.flood_limit = None;
    house.seed = seed.or(house.seed);
    logging::start("warn", log_format);
    block_on(async {
        let (store, audit) = open(&data.join("terminal.sqlite"))?;
        tokio::select! {
            result = terminal::run(store, house, data) => result,
            error = audit.damage() => Err(error.into()),
        }
    })
}

fn open(path: &Path) -> Result<(Store, Audit)> {
    Store::open(path).with_context(|| format!("cannot open {}", path.display()))
}

pub(super) fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(async {
        #[cfg(unix)]
        survive_size_limits()?;
        work.await
    });
    // A read of standard input would otherwise keep the process alive.
    runtime.shutdown_background();
    result
}

/// A limit on the size of files sends a signal that would end the process unlogged. Once that is
/// handled, the write fails as on a full disk.
#[cfg(unix)]
fn survive_size_limits() -> Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut reached = signal(SignalKind::from_raw(libc::SIGXFSZ))?;
    tokio::spawn(async move {
        reached.recv().await;
        tracing::error!(
            "a file has reached this process's size limit: raise ulimit -f or LimitFSIZE"
        );
    });
    Ok(())
}

#[cfg(unix)]
fn shutdown_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn shutdown_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
