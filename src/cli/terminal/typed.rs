//! What a line typed in the terminal asks for.

use crate::{
    chat::{Call, commands},
    ids::ChannelId,
};

const MENTION: &str = "@damhaji";

pub(super) enum Typed {
    Quit,
    Guide,
    As(String),
    Go(ChannelId),
    Command(Call),
    Press(usize),
    Text { text: String, addressed: bool },
}

impl Typed {
    pub(super) fn read(line: &str) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim();
        let Some(command) = line.strip_prefix('/') else {
            // Four digits are a move in PDN numbers.
            return match line.parse() {
                Ok(number) if line.len() <= 2 => Self::Press(number),
                _ => Self::Text {
                    text: line.replace(MENTION, " "),
                    addressed: line.contains(MENTION),
                },
            };
        };
        let (word, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        match (word.to_lowercase().as_str(), rest.trim()) {
            ("quit" | "exit", _) => Self::Quit,
            ("help", _) | ("as", "") => Self::Guide,
            ("as", name) => Self::As(name.into()),
            ("go", number) => number
                .trim_start_matches('#')
                .parse()
                .map_or(Self::Guide, |it| Self::Go(ChannelId(it))),
            _ => Self::Command(call(command)),
        }
    }
}

/// Reads `dam play animal:harimau side: red`. A value runs up to the next option's name, and
/// values without a name go to the command's first option.
pub(super) fn call(text: &str) -> Call {
    let mut words = text.split_whitespace();
    let mut next_name = || words.next().unwrap_or_default().to_lowercase();
    let (family, name) = (next_name(), next_name());
    let first_option = commands::find(&family, &name).and_then(|spec| spec.options.first());

    let mut options: Vec<(String, String)> = Vec::new();
    for word in words {
        // Colons also occur in `c3:e5` and `W:Wc3`, but no option has so short a name.
        let named = word
            .split_once([':', '='])
            .filter(|(name, _)| name.len() > 2 && name.chars().all(char::is_alphabetic));
        match (named, options.last_mut()) {
            (Some((name, value)), _) => options.push((name.to_lowercase(), value.into())),
            (None, Some((_, value))) => *value = format!("{value} {word}").trim_start().into(),
            (None, None) => {
                options.push((first_option.map_or(word, |it| it.name).into(), word.into()));
            }
        }
    }
    Call { family, name, options }
}
