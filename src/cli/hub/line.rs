//! A line of the protocol: `command name=value name="two words" flag`.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Result};

pub(super) struct Line<'a> {
    pub command: &'a str,
    arguments: Vec<(&'a str, &'a str)>,
}

impl<'a> Line<'a> {
    pub(super) fn read(text: &'a str) -> Self {
        let word = |text: &'a str| text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (command, mut rest) = word(text.trim_start_matches('\u{feff}').trim());
        let mut arguments = Vec::new();
        while !rest.trim().is_empty() {
            rest = rest.trim_start();
            let (name, after) = rest
                .split_at(rest.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(rest.len()));
            let value;
            (value, rest) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
                None => ("", after),
                Some(text) => match text.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                    None => word(text),
                },
            };
            arguments.push((name, value));
        }
        Self { command, arguments }
    }

    pub(super) fn text(&self, name: &str) -> Option<&'a str> {
        self.arguments.iter().find(|(it, _)| *it == name).map(|&(_, value)| value)
    }

    pub(super) fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let read =
            |text: &str| text.parse().ok().with_context(|| format!("{name} is not a number"));
        self.text(name).map(read).transpose()
    }

    /// A clock that has run out may be reported as negative, which counts as no time.
    pub(super) fn seconds(&self, name: &str) -> Result<Option<Duration>> {
        let time =
            |seconds: f64| Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX);
        Ok(self.number(name)?.map(time))
    }
}
