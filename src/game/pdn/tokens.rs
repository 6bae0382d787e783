//! Cuts PDN into tokens, as leniently as files need. Move marks are dropped here.

use super::{LONGEST_GAME, LONGEST_TAG};

const DASHES: [char; 4] = ['-', '–', '—', '−'];
const QUOTES: [char; 3] = ['"', '“', '”'];

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag(&'a str, String),
    Comment(&'a str),
    /// The text between the slashes of `/FEN "…"/`.
    Setup(&'a str),
    Open,
    Close,
    /// A result, or `None` for `*`.
    End(Option<Score>),
    /// Whatever stands where a move should.
    Word(&'a str),
    BlankLine,
    /// The move number `1.`, which may be the start of a new game.
    One,

    BadTag(&'a str),
    UnclosedComment,
}

/// A result. The first player's points come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Score {
    First,
    Second,
    Draw,
    /// Lost by both.
    Void,
}

impl Score {
    pub(super) fn read(text: &str) -> Option<Self> {
        if matches!(text, "1/2" | "½") {
            return Some(Self::Draw);
        }
        let (first, second) = text.split_once(|c| DASHES.contains(&c) || c == ':')?;
        Some(match (first.trim(), second.trim()) {
            ("1" | "2", "0") => Self::First,
            ("0", "1" | "2") => Self::Second,
            ("1", "1") | ("1/2" | "½" | "0.5", "1/2" | "½" | "0.5") => Self::Draw,
            ("0", "0") => Self::Void,
            _ => return None,
        })
    }
}

pub(super) struct Tokens<'a>(pub &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let gap = self.take_while(is_filler);
            if gap.matches('\n').count().max(gap.matches('\r').count()) > 1 {
                return Some(Token::BlankLine);
            }
            let is_verdict =
                |it: &&str| self.0.starts_with(it) && (it.ends_with('+') || gap.ends_with('+'));
            if let Some(verdict) = ["-+", "-/+", "-", "/-"].into_iter().find(is_verdict) {
                self.take(verdict.len());
                continue;
            }
            let first = self.0.chars().next()?;
            match first {
                // `;` starts a comment in PGN, but some files use it to separate moves.
                ';' if self.0[1..].trim_start().chars().take(2).any(|c| c.is_ascii_digit()) => {
                    self.take(1);
                }
                '%' | ';' => drop(self.take_while(|c| !is_line_end(c))),
                '$' => {
                    self.take(1);
                    self.take_while(|c| c.is_ascii_digit());
                }
                '{' => return Some(self.comment()),
                '[' => return Some(self.tag()),
                '/' => return Some(self.setup()),
                '(' | ')' | '*' => {
                    self.take(1);
                    return Some(match first {
                        '(' => Token::Open,
                        ')' => Token::Close,
                        _ => Token::End(None),
                    });
                }
                _ => {
                    if let Some(word) = self.word() {
                        return Some(word);
                    }
                }
            }
        }
    }
}

impl<'a> Tokens<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.0.split_at(bytes);
        self.0 = rest;
        taken
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.take(self.0.find(|c| !belongs(c)).unwrap_or(self.0.len()))
    }

    /// The rest of the line, cut at `LONGEST_TAG` so that a huge line is not scanned repeatedly.
    fn line(&self) -> &'a str {
        let mut letters = self.0.char_indices();
        let end = letters.find(|&(at, c)| is_line_end(c) || at >= LONGEST_TAG);
        &self.0[..end.map_or(self.0.len(), |(at, _)| at)]
    }

    fn comment(&mut self) -> Token<'a> {
        // A forgotten brace must not swallow the games that follow.
        let begins_game = |at: usize| self.0[at + 1..].starts_with("[Event \"");
        let mut stops = self.0.match_indices(['}', '\n', '\r']);
        match stops.find(|&(at, stop)| stop == "}" || begins_game(at)) {
            Some((at, "}")) => Token::Comment(&self.take(at + 1)[1..at]),
            stop => {
                self.take(stop.map_or(self.0.len(), |(at, _)| at));
                Token::UnclosedComment
            }
        }
    }

    fn tag(&mut self) -> Token<'a> {
        let line = self.line();
        let read = || {
            let (name, rest) = line[1..].split_once(QUOTES)?;
            // Inside straight quotes, curly ones are part of the text.
            let is_straight = line[1 + name.len()..].starts_with('"');
            let (value, rest) = tag_value(rest, if is_straight { &QUOTES[..1] } else { &QUOTES })?;
            let name = name.trim();
            let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            is_name.then(|| (Token::Tag(name, value), line.len() - rest.len()))
        };
        let (token, length) = read().unwrap_or((Token::BadTag(line), line.len()));
        self.take(length);
        token
    }

    fn setup(&mut self) -> Token<'a> {
        let line = self.line();
        match line[1..].find('/') {
            Some(length) => Token::Setup(&self.take(length + 2)[1..=length]),
            None => Token::Word(self.take(line.len())),
        }
    }

    /// A move or a result, or `None` for a move number after the first.
    fn word(&mut self) -> Option<Token<'a>> {
        let whole = self.0;
        if let Some(half) = ["0.5-0.5", "1/2-1/2"].into_iter().find(|it| whole.starts_with(it)) {
            self.take(half.len());
            return Some(Token::End(Some(Score::Draw)));
        }
        let is_joint = |c| DASHES.contains(&c) || matches!(c, 'x' | 'X' | '×' | ':');
        loop {
            let part = self.take_while(|c| !is_filler(c) && !"{[()*$%;".contains(c));
            // Columns of moves are padded, as in `12- 7` and `12 x 3`.
            let ahead = self.0.trim_start_matches([' ', '\t', '\u{a0}']);
            if part.is_empty() || !(part.ends_with(is_joint) || ahead.starts_with(is_joint)) {
                break;
            }
            self.0 = ahead;
        }
        let word = whole[..whole.len() - self.0.len()].trim_end();
        let is_numbered = self.0.trim_start_matches(' ').starts_with(['.', '…']);
        // A greater number is a move without its dash, such as `2218`.
        let is_short = word.len() < 4
            || word.parse().is_ok_and(|it: usize| (1000..=LONGEST_GAME / 2 + 1).contains(&it));
        if is_short
            && word.bytes().all(|byte| byte.is_ascii_digit())
            && let Some(rest) = self.0.strip_prefix(')').or(is_numbered.then_some(self.0))
        {
            self.0 = rest;
            return (word == "1").then_some(Token::One);
        }
        if let Some(score) = Score::read(word) {
            return Some(Token::End(Some(score)));
        }
        // Checkers books star an only move, as in `11-15*`. That does not end the game.
        self.take_while(|c| matches!(c, '*' | '!' | '?'));
        Some(Token::Word(word))
    }
}

/// Reads up to the quote that a bracket follows, so an unescaped quote inside does no harm.
fn tag_value<'a>(text: &'a str, quotes: &[char]) -> Option<(String, &'a str)> {
    let mut value = String::new();
    let mut letters = text.chars();
    loop {
        let letter = letters.next()?;
        let rest = letters.as_str();
        if letter == '\\' && rest.starts_with(['"', '\\']) {
            value.extend(letters.next());
        } else if let Some(rest) = rest.trim_start().strip_prefix(']')
            && quotes.contains(&letter)
        {
            return Some((value, rest));
        } else {
            value.push(if letter.is_control() { ' ' } else { letter });
        }
    }
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Whether to skip a character: spaces, move marks, code fences, byte-order marks and DOS's EOF.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || "!?+#=.…,`\u{feff}\u{200b}\u{1a}".contains(c)
}
