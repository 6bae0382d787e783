//! Reads a turn as people type it, before any position is consulted.

use unicode_normalization::UnicodeNormalization;

use super::{BoardSize, Square, TurnError};

/// In characters. The longest possible route, with " x " between its squares, needs 190.
pub(crate) const LONGEST_TURN: usize = 250;

/// Words that people put among the squares, in English and Malay.
const FILLERS: [&str; 10] =
    ["x", "move", "to", "via", "takes", "please", "pls", "ke", "makan", "lah"];

const HUFF: [&str; 2] = ["huff", "denda"];

/// The squares that a player named, by typing or by tapping.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub huff: Option<Square>,
    pub squares: Vec<Square>,
}

/// A text that has the shape of a turn, with its squares not yet checked against a board.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Written {
    huff: Option<String>,
    squares: Vec<String>,
}

impl Written {
    /// Takes any letter case, any punctuation or none between squares, and PDN numbers.
    pub(crate) fn read(text: &str) -> Result<Self, TurnError> {
        if text.chars().nth(LONGEST_TURN).is_some() {
            return Err(TurnError::TooLong(LONGEST_TURN));
        }
        // NFKC turns the full-width letters and digits of phone keyboards into ASCII.
        let text = text.nfkc().collect::<String>().to_lowercase();
        let mut runs = runs(without_move_number(&text)).into_iter().peekable();
        let mut written = Self { huff: None, squares: Vec::new() };
        let mut huffing = false;
        while let Some(run) = runs.next() {
            let (word, file) = if runs.peek().is_some_and(|next| is_number(next)) {
                split_file(run, written.squares.is_empty())
            } else {
                (run, "")
            };
            if HUFF.contains(&word)
                && !huffing
                && written.huff.is_none()
                && written.squares.len() <= 1
            {
                // The button reads "d4 huff", so the square may come first.
                written.huff = written.squares.pop();
                huffing = written.huff.is_none();
            } else if !(word.is_empty() || is_number(word) || FILLERS.contains(&word)) {
                return Err(TurnError::Malformed);
            }
            let square = match file {
                "" if is_number(word) => word.to_owned(),
                "" => continue,
                file => format!("{file}{}", runs.next().unwrap_or_default()),
            };
            if std::mem::take(&mut huffing) {
                written.huff = Some(square);
            } else {
                written.squares.push(square);
            }
        }
        if huffing || (written.huff.is_none() && written.squares.is_empty()) {
            return Err(TurnError::Malformed);
        }
        if let [digits] = written.squares.as_slice()
            && digits.len() == 4
            && is_number(digits)
        {
            written.squares = vec![digits[..2].into(), digits[2..].into()];
        }
        Ok(written)
    }

    /// Whether this is surely a move and not chat: `3-2` may be a score, and `b4` may be "before".
    pub(crate) fn is_unmistakable(&self) -> bool {
        let is_name = |square: &String| !is_number(square);
        let starts_on_a_board =
            |square: &String| square.starts_with(|file| ('a'..='l').contains(&file));
        self.huff.is_some()
            || matches!(&self.squares[..], [from, _, ..] if starts_on_a_board(from) && self.squares.iter().all(is_name))
    }

    pub(crate) fn on(&self, board: BoardSize) -> Result<Attempt, TurnError> {
        let square = |text: &String| Square::parse(text, board);
        Ok(Attempt {
            huff: self.huff.as_ref().map(square).transpose()?,
            squares: self.squares.iter().map(square).collect::<Result<_, _>>()?,
        })
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Drops the `12.` of `12. c3-d4`, but not the `22.` of `22.18`.
fn without_move_number(text: &str) -> &str {
    match text.trim_start().split_once('.') {
        Some((number, rest))
            if is_number(number) && !rest.starts_with(|c: char| c.is_numeric()) =>
        {
            if runs(rest).len() > 1 { rest } else { text }
        }
        _ => text,
    }
}

/// The runs of letters and the runs of digits. Everything else only separates them.
fn runs(text: &str) -> Vec<&str> {
    let mut runs = Vec::new();
    for mut word in text.split(|c: char| !c.is_alphanumeric()) {
        while let Some(first) = word.chars().next() {
            let end = word.find(|c: char| c.is_numeric() != first.is_numeric());
            let (run, rest) = word.split_at(end.unwrap_or(word.len()));
            runs.push(run);
            word = rest;
        }
    }
    runs
}

/// Splits the letters before a number into a word and a file: `xe` is `x` and `e`.
fn split_file(letters: &str, is_first: bool) -> (&str, &str) {
    // A move may start with FEN's mark for a haji, as in `Ke1-f2`.
    if let (true, [b'k', b'a'..=b'l']) = (is_first, letters.as_bytes()) {
        return ("", &letters[1..]);
    }
    let is_word = HUFF.contains(&letters) || FILLERS.contains(&letters);
    if is_word || !letters.ends_with(|c: char| c.is_ascii_lowercase()) {
        (letters, "")
    } else {
        letters.split_at(letters.len() - 1)
    }
}
