//! How slash commands are declared. Discord's registration, the terminal, the help and the reading
//! of options all follow from the one declaration.

use std::ops::RangeInclusive;

use strum::{Display, EnumString};

use super::button::Price;
use super::error::{Refusal, Result};
use super::request::Call;
use crate::wording::{Language, say};

/// The name that commands share, as `play` and `move` share `/dam`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Family {
    Dam,
    /// For those who have the Manage Server permission.
    DamAdmin,
    Tournament,
}

impl Family {
    pub(crate) fn about(self, language: Language) -> String {
        match self {
            Self::Dam => say!(language, "about-dam"),
            Self::DamAdmin => say!(language, "about-admin"),
            Self::Tournament => say!(language, "about-tournament"),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Spec {
    pub family: Family,
    pub name: &'static str,
    /// The wording key of the description.
    pub about: &'static str,
    pub options: Vec<OptionSpec>,
}

impl Spec {
    pub(crate) fn is_called_by(&self, family: &str, name: &str) -> bool {
        self.name == name && family.parse() == Ok(self.family)
    }
}

#[derive(Clone)]
pub(crate) struct OptionSpec {
    pub name: &'static str,
    pub about: &'static str,
    pub takes: Takes,
    pub is_required: bool,
}

#[derive(Clone)]
pub(crate) enum Takes {
    OneOf(Vec<&'static str>),
    Text,
    /// Text, with suggestions from the handler that is routed under the option's name.
    Suggested,
    Number(RangeInclusive<usize>),
    YesOrNo,
    Person,
    Role,
    File,
}

/// A command's options as a struct. [`commands!`] implements it.
pub(crate) trait Command: Send + Sized + 'static {
    const PRICE: Price;

    fn spec() -> Spec;

    fn read(call: &Call) -> Result<Self, Refusal>;
}

/// Declares commands. Each is a struct with a field for each option, which is named after the
/// field and read by one of [`params`](super::params). A [`Price`] may follow the description.
///
/// ```text
/// Roll(Dam "roll", "about-roll", Heavy) { dice: Option<usize> = number("about-dice", 1..=6) }
/// ```
macro_rules! commands {
    ($(
        $name:ident($family:ident $word:literal, $about:literal $(, $price:ident)?)
        { $($field:ident: $type:ty = $param:expr),* $(,)? }
    )*) => {$(
        pub(super) struct $name { $(pub $field: $type),* }

        const _: () = {
            use $crate::chat::protocol::{Call, Command, Family, Price, Refusal, Spec};
            #[allow(unused_imports, clippy::wildcard_imports)]
            use $crate::chat::protocol::params::*;

            impl Command for $name {
                const PRICE: Price = [$(Price::$price,)? Price::Usual][0];

                fn spec() -> Spec {
                    let options: Vec<Vec<_>> = vec![
                        $(Param::<$type>::specs($param, stringify!($field))),*
                    ];
                    let options = options.concat();
                    Spec { family: Family::$family, name: $word, about: $about, options }
                }

                #[allow(unused_variables)]
                fn read(call: &Call) -> std::result::Result<Self, Refusal> {
                    Ok(Self { $($field: $param.read(stringify!($field), call)?),* })
                }
            }
        };
    )*};
}
pub(crate) use commands;
