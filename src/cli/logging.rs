use std::io::{self, IsTerminal};

use tracing::Level;
use tracing_subscriber::{EnvFilter, filter::filter_fn, prelude::*};

/// Logs to standard error, at `level` unless `RUST_LOG` says otherwise.
pub(super) fn start(level: &str) {
    let wanted = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new(level));
    // Below warnings, serenity and the crates under it log whole events, tokens included.
    let safe = filter_fn(|it| {
        it.target().starts_with("damhaji") || (it.is_event() && *it.level() <= Level::WARN)
    });
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal());
    tracing_subscriber::registry().with(wanted).with(safe).with(lines).init();
}
