//! Everything that the bot says, looked up by key in `assets/wording`.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// Declares each language by its tag, which is also the name of its folder.
macro_rules! languages {
    ($($(#[$attribute:meta])* $name:ident = $tag:literal,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
        #[strum(ascii_case_insensitive)]
        pub(crate) enum Language { $($(#[$attribute])* #[strum(serialize = $tag)] $name),* }

        impl Language {
            pub(crate) const TAGS: &[&str] = &[$($tag),*];
            const SOURCES: &[&str] = &[$(concat!(
                include_str!(concat!("../assets/wording/", $tag, "/games.ftl")),
                include_str!(concat!("../assets/wording/", $tag, "/tournaments.ftl")),
                include_str!(concat!("../assets/wording/", $tag, "/clubs.ftl")),
                include_str!(concat!("../assets/wording/", $tag, "/coaching.ftl")),
                include_str!(concat!("../assets/wording/", $tag, "/animals.ftl")),
            )),*];
        }
    };
}

languages! {
    #[default]
    English = "en",
    Malay = "ms",
}

/// `say!(language, "key", name = value, …)`. As in `format!`, `name` alone means `name = name`. An
/// argument called `count` chooses the plural form.
macro_rules! say {
    (@value $name:ident) => { $name.to_string() };
    (@value $name:ident $value:expr) => { $value.to_string() };
    ($language:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $language.format($key, &[$(
            (stringify!($name), $crate::wording::say!(@value $name $($value)?))
        ),*])
    };
}
pub(crate) use say;

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| Language::VARIANTS.iter().map(|language| language.bundle()).collect());

impl Language {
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

    /// Its name for itself, which is shown whatever the reader's language.
    pub(crate) fn name(self) -> String {
        say!(self, "language-name")
    }

    fn source(self) -> &'static str {
        Self::SOURCES[self as usize]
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
        if let Ok(folder) = fs::read_dir(path) {
            return folder.map(|entry| source_code(&entry.unwrap().path())).collect();
        }
        if path.extension().is_none_or(|it| it != "rs") {
            return String::new();
        }
        let text = fs::read_to_string(path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        code.filter(|line| !line.trim_start().starts_with("//")).collect()
    }

    /// The crate's code without its comments, its unit tests and its whitespace.
    fn code() -> String {
        source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).split_whitespace().collect()
    }

    /// The key and the arguments of each `say!` and `refuse!`.
    fn calls(code: &str) -> impl Iterator<Item = (&str, &str)> {
        let said =
            code.match_indices("say!(").filter_map(|(at, _)| Some(code[at..].split_once(',')?.1));
        let refused = code.match_indices("refuse!(").map(|(at, name)| &code[at + name.len()..]);
        said.chain(refused).filter_map(|call| {
            let (key, rest) = call.strip_prefix('"')?.split_once('"')?;
            let mut depth = 1;
            let end = rest.find(|c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth == 0
            });
            Some((key, &rest[..end?]))
        })
    }

    #[test]
    fn every_language_has_exactly_the_messages_that_the_code_uses() {
        let code = code();
        let described =
            code.match_indices("\"about-").filter_map(|(at, _)| code[at + 1..].split('"').next());
        let used: BTreeSet<_> = calls(&code).map(|(key, _)| key).chain(described).collect();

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

    #[test]
    fn every_message_is_given_the_values_that_it_uses() {
        for (key, arguments) in calls(&code()) {
            for language in Language::VARIANTS {
                let text = language.source().split_once(&format!("\n{key} =")).unwrap().1;
                let own_lines = text.split('\n').enumerate();
                let own_lines = own_lines
                    .take_while(|(at, it)| *at == 0 || it.is_empty() || it.starts_with(' '));
                for used in own_lines.flat_map(|(_, line)| line.split("{ $").skip(1)) {
                    let name = used.split(' ').next().unwrap();
                    let mut given = arguments.split(',').filter_map(|it| it.split('=').next());
                    assert!(given.any(|it| it == name), "${name} in {key}, {language:?}");
                }
            }
        }
    }
}
