//! Everything that the bot says, looked up by key in `assets/wording`.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
pub(crate) enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
}

/// `say!(language, "key", name = value, …)`. An argument called `count` chooses the plural form.
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format($key, &[$((stringify!($name), $value.to_string())),*])
    };
}
pub(crate) use say;

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| Language::VARIANTS.iter().map(|language| language.bundle()).collect());

impl Language {
    /// The language for a locale such as `en-GB`, or the default where there is no wording for it.
    pub(crate) fn for_locale(locale: &str) -> Self {
        locale.split('-').next().and_then(|tag| tag.parse().ok()).unwrap_or_default()
    }

    pub(crate) fn format(self, key: &str, arguments: &[(&str, String)]) -> String {
        let bundle = &BUNDLES[self as usize];
        let arguments: FluentArgs<'_> = arguments
            .iter()
            .map(|(name, value)| match *name {
                "count" => (*name, FluentValue::try_number(value)),
                _ => (*name, FluentValue::from(value)),
            })
            .collect();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "wording for {key}: {errors:?}");
        text.map_or_else(|| key.to_owned(), Into::into)
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../assets/wording/en.ftl"),
        }
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let tag = <&str>::from(self).parse().expect("each language has a valid tag");
        let resource =
            FluentResource::try_new(self.source().into()).expect("the wording is valid Fluent");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Isolation marks would travel with any move that a player copies from a message.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("no key is defined twice");
        bundle
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use fluent_syntax::ast::Entry;

    use super::{Language, VariantArray};

    fn source_code(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(folder) => folder.map(|entry| source_code(&entry.unwrap().path())).collect(),
            Err(_) if path.ends_with("wording.rs") => String::new(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }

    #[test]
    fn every_language_has_exactly_the_messages_that_the_code_uses() {
        let code = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let code: String = code.split_whitespace().collect();
        let after = |marker| code.split(marker).skip(1);
        let said = after("say!(").filter_map(|call| call.split_once(',')?.1.strip_prefix('"'));
        let used: BTreeSet<_> =
            said.chain(after("about:\"")).filter_map(|rest| rest.split('"').next()).collect();

        for language in Language::VARIANTS {
            let resource = fluent_syntax::parser::parse(language.source()).unwrap();
            let defined: BTreeSet<_> = (resource.body.iter())
                .filter_map(
                    |entry| if let Entry::Message(it) = entry { Some(it.id.name) } else { None },
                )
                .collect();
            let unmatched: Vec<_> = defined.symmetric_difference(&used).collect();
            assert!(unmatched.is_empty(), "missing or unused in {language:?}: {unmatched:?}");
        }
    }
}
