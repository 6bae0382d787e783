//! What a line typed in the terminal asks for.

use crate::chat::{Call, Person, Spec, Takes, Upload, Value};
use crate::ids::{ChannelId, RoleId, UserId};

const MENTION: &str = "@damhaji";

pub(super) enum Typed {
    Quit,
    Guide,
    As(String),
    Go(ChannelId),
    Command(Call),
    /// A button's number or label.
    Press(String),
    Text {
        text: String,
        addressed: bool,
    },
}

impl Typed {
    pub(super) fn read(line: &str, commands: &[Spec]) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim();
        let Some(command) = line.strip_prefix('/') else {
            // Four digits are a move in PDN numbers.
            return match line.parse::<u8>() {
                Ok(_) if line.len() <= 2 => Self::Press(line.into()),
                _ => Self::Text {
                    text: line.replace(MENTION, " "),
                    addressed: line.contains(MENTION),
                },
            };
        };
        let (word, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        match (word.to_lowercase().as_str(), rest.trim()) {
            ("quit" | "exit", _) => Self::Quit,
            ("help", _) | ("as" | "press", "") => Self::Guide,
            ("as", name) => Self::As(name.into()),
            ("press", label) => Self::Press(label.into()),
            ("go", number) => number
                .trim_start_matches('#')
                .parse()
                .map_or(Self::Guide, |it| Self::Go(ChannelId(it))),
            _ => Self::Command(call(command, commands)),
        }
    }
}

/// Reads `dam play animal:harimau side: red`. A value runs up to the next option's name, and
/// values without a name go to the command's first option.
fn call(text: &str, commands: &[Spec]) -> Call {
    let mut words = text.split_whitespace();
    let mut next_name = || words.next().unwrap_or_default().to_lowercase();
    let family = next_name();
    let name = next_name();
    let spec = commands.iter().find(|spec| spec.is_called_by(&family, &name));
    let declared = spec.map(|spec| &spec.options[..]).unwrap_or_default();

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
                options.push((declared.first().map_or(word, |it| it.name).into(), word.into()));
            }
        }
    }
    let read = |(option, text): (String, String)| {
        let value = match declared.iter().find(|it| it.name == option).map(|it| &it.takes) {
            Some(Takes::Person) => Value::Person(person(&text)),
            Some(Takes::Role) => Value::Role(RoleId(person(&text).account.0)),
            Some(Takes::File) => {
                Value::File(Upload { source: text.trim_matches(['"', '\'']).into(), size: 0 })
            }
            _ => Value::Text(text),
        };
        (option, value)
    };
    Call { family, name, options: options.into_iter().map(read).collect() }
}

/// The same name is the same person in every run, whatever its case.
pub(super) fn person(name: &str) -> Person {
    let name = name.trim_start_matches('@');
    let account = name
        .to_lowercase()
        .bytes()
        .fold(0_u64, |id, byte| id.wrapping_mul(257).wrapping_add(byte.into()));
    Person::new(UserId(account), name.into())
}
