//! Turns each command that a message names, such as `` `/dam play` ``, into one that can be tapped.
//!
//! Users' text cannot pass for a command, because its backticks and slashes are escaped.

use std::collections::HashMap;
use std::sync::{LazyLock, PoisonError, RwLock};

use regex_lite::{Captures, Regex};
use serde_json::{Value, json};

use super::diagram::LONGEST_TEXT;
use super::payload::Registered;
use crate::chat::Spec;

/// Discord's id for each command, by its full name. It is empty until they are registered.
#[derive(Default)]
pub(super) struct CommandIds(RwLock<HashMap<String, u64>>);

impl CommandIds {
    pub(super) fn set(&self, specs: &[Spec], families: &[Registered]) {
        let with_id = |spec: &Spec| {
            let family = families.iter().find(|it| it.name == spec.family.to_string())?;
            Some((format!("{} {}", spec.family, spec.name), family.id.0))
        };
        *self.0.write().unwrap_or_else(PoisonError::into_inner) =
            specs.iter().filter_map(with_id).collect();
    }

    /// `body` is a message, or a first response with a message in it.
    pub(super) fn link(&self, body: &mut Value) {
        let pointer = if body.get("data").is_some() { "/data/content" } else { "/content" };
        if let Some(content) = body.pointer_mut(pointer)
            && let Some(text) = content.as_str().filter(|it| it.contains("`/"))
        {
            *content = json!(self.linked(text));
        }
    }

    /// A mention is longer than the plain name, so the last ones stay plain if the text is long.
    fn linked(&self, text: &str) -> String {
        static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"`/([a-z-]+ [a-z-]+)(?: ([^`]+))?`").expect("a valid pattern")
        });
        let ids = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let mut length = text.encode_utf16().count();
        let mention = |found: &Captures<'_>| {
            let options = found.get(2).map(|it| format!(" `{}`", it.as_str())).unwrap_or_default();
            match ids.get(&found[1]).map(|id| format!("</{}:{id}>{options}", &found[1])) {
                Some(mention) if length + mention.len() - found[0].len() <= LONGEST_TEXT => {
                    length += mention.len() - found[0].len();
                    mention
                }
                _ => found[0].to_owned(),
            }
        };
        COMMAND.replace_all(text, mention).into_owned()
    }
}
