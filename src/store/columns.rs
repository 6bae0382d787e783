//! How our types become SQL values, and back.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Result, ToSql};
use serde::{Serialize, de::DeserializeOwned};

use crate::animals::{Animal, Effort, Level};
use crate::clock::Timestamp;
use crate::coach::{Difficulty, Theme};
use crate::game::{Draft, TimeControl};
use crate::ids::{
    ChallengeId, ChannelId, GameId, MessageId, OpeningId, PendingId, PlayerId, RoleId, ServerId,
    ShareId, TournamentId, UserId,
};
use crate::rules::{BoardSize, Rules, Side};
use crate::session::{ChallengeState, Choice, Due, View};
use crate::wording::Language;

macro_rules! integer_columns {
    ($($name:ident),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
                Ok(self.0.cast_signed().into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Ok(Self(value.as_i64()?.cast_unsigned()))
            }
        }
    )*};
}
integer_columns! {
    ChallengeId, ChannelId, PendingId, TournamentId, GameId, MessageId, PlayerId, RoleId,
    ServerId, Timestamp, UserId, OpeningId, ShareId
}

impl ToSql for Level {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(self.number().into())
    }
}

impl FromSql for Level {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        usize::from(u8::column_result(value)?).try_into().map_err(FromSqlError::other)
    }
}

/// A value that is stored in its written form. A wrapper keeps rusqlite out of the public API.
pub(super) struct Text<T>(pub T);

pub(super) fn optional<T>(column: Option<Text<T>>) -> Option<T> {
    column.map(|it| it.0)
}

macro_rules! text_columns {
    ($($name:ident),*) => {$(
        impl FromSql for Text<$name> {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_str()?.parse().map(Self).map_err(FromSqlError::other)
            }
        }
    )*};
}
text_columns! {
    Animal, BoardSize, ChallengeState, Choice, Difficulty, Draft, Due, Effort, Language, Rules, Side, Theme,
    TimeControl, View
}

/// A small value with several shapes.
pub(super) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        let text = serde_json::to_string(&self.0);
        Ok(text.map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?.into())
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}
