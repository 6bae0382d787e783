//! FIDE's Tournament Report File: a record on each line, in fixed columns.

mod read;
mod write;

use std::ops::Range;

pub(super) use self::write::cell;
pub(crate) use self::{read::read, write::write};

/// Columns of an entrant's line, from 0.
const NUMBER: Range<usize> = 4..8;
const NAME: Range<usize> = 14..47;
const POINTS: Range<usize> = 80..84;
const FIRST_ROUND: usize = 89;
const ROUND_WIDTH: usize = 10;
