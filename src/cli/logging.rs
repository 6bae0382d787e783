use std::io::{self, IsTerminal};
use std::{env, panic};

use tracing::{Level, Metadata};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

use crate::config::LogFormat;

/// Logs to standard error, at `level` unless `RUST_LOG` says otherwise.
pub(super) fn start(level: &str, format: LogFormat) {
    let wanted = env::var("RUST_LOG").ok().and_then(|it| targets(&it)).or_else(|| targets(level));
    // If the log's disk is full, reporting the failed write to standard error would panic.
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let lines = match format {
        LogFormat::Plain => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(wanted).with(filter_fn(holds_no_token)).with(lines).init();
    panic::set_hook(Box::new(|panic| tracing::error!("a bug: {panic}")));
}

/// Parses a filter such as `warn,damhaji::discord=debug`.
fn targets(filter: &str) -> Option<Targets> {
    filter.trim_matches([',', ' ']).parse().ok()
}

/// Below warnings, the HTTP and TLS libraries may log what they send, which includes tokens.
fn holds_no_token(line: &Metadata<'_>) -> bool {
    line.target().starts_with("damhaji") || (line.is_event() && *line.level() <= Level::WARN)
}
