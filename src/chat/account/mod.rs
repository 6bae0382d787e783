//! The features for what people and servers choose, and for what is kept about a person.

mod preferences;
mod privacy;
mod retention;
mod server;

#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use self::preferences::SettingButton;
pub(crate) use self::{
    preferences::OwnSettings, privacy::Privacy, retention::Retention, server::ServerAdmin,
};
#[cfg(test)]
pub(crate) use self::{
    preferences::{OwnLanguage, Switch},
    privacy::PrivacyButton,
};
