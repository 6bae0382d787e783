use std::{fmt, str::FromStr};

use crate::rules::{BoardSize, Square, Turn, notation::Attempt};

/// A turn that a player has begun to choose.
///
/// Its text form is kept in button ids and in the database, so it must not change:
/// `huff/route/end/page`, each square being its file and its rank as one hexadecimal digit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    pub huff: Option<Square>,
    /// The piece, then the landings agreed so far.
    pub route: Vec<Square>,
    pub end: Option<Square>,
    /// Which page of the next choice is open, from 0.
    pub page: u8,
}

impl Draft {
    pub(crate) fn huffing(huff: Option<Square>) -> Self {
        Self { huff, ..Self::default() }
    }

    /// The draft that spells out a whole turn.
    pub(crate) fn of(turn: &Turn) -> Self {
        Self { route: turn.route().to_vec(), ..Self::huffing(turn.huff()) }
    }

    /// The squares that it names, as if they had been typed.
    pub(crate) fn attempt(&self) -> Attempt {
        Attempt { huff: self.huff, squares: self.route.clone() }
    }

    pub(crate) fn leads_to(&self, turn: &Turn) -> bool {
        turn.route().starts_with(&self.route) && self.end.is_none_or(|end| turn.to() == Some(end))
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for squares in [self.huff.as_slice(), &self.route, self.end.as_slice()] {
            for square in squares {
                write!(f, "{}{:x}", char::from(b'a' + square.file()), square.rank() + 1)?;
            }
            f.write_str("/")?;
        }
        write!(f, "{}", self.page)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not a half-chosen turn")]
pub(crate) struct DraftError;

impl FromStr for Draft {
    type Err = DraftError;

    fn from_str(text: &str) -> Result<Self, DraftError> {
        let square = |pair: &[u8]| {
            let rank = u8::try_from(char::from(*pair.get(1)?).to_digit(16)?).ok()?;
            Square::new(pair[0].checked_sub(b'a')?, rank.checked_sub(1)?, BoardSize::Twelve)
        };
        let squares = |text: &str| {
            text.as_bytes().chunks(2).map(square).collect::<Option<Vec<_>>>().ok_or(DraftError)
        };
        let [huff, route, end, page] = text.split('/').collect::<Vec<_>>()[..] else {
            return Err(DraftError);
        };
        Ok(Self {
            huff: squares(huff)?.pop(),
            route: squares(route)?,
            end: squares(end)?.pop(),
            page: page.parse().map_err(|_| DraftError)?,
        })
    }
}
