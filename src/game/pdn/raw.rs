//! Gathers tokens into games, before anything is known of their rules.

use std::iter::Peekable;

use super::error::quoted;
use super::tokens::{Score, Token, Tokens};
use super::{Cause, DEEPEST_VARIATION, LONGEST_GAME, MOST_TAGS};

#[derive(Default)]
pub(super) struct RawGame<'a> {
    pub tags: Vec<(&'a str, String)>,
    pub line: Vec<Entry<'a>>,
    pub score: Option<Score>,
    /// The first thing wrong with the text. `line` stops there.
    pub error: Option<Cause>,
    has_body: bool,
    depth: usize,
}

pub(super) enum Entry<'a> {
    Move(&'a str),
    Huff(&'a str),
}

pub(super) struct RawGames<'a>(Peekable<Tokens<'a>>);

impl<'a> Iterator for RawGames<'a> {
    type Item = RawGame<'a>;

    fn next(&mut self) -> Option<RawGame<'a>> {
        std::iter::from_fn(|| self.gather()).find(|raw| !raw.is_prose())
    }
}

impl<'a> RawGames<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self(Tokens(text).peekable())
    }

    fn gather(&mut self) -> Option<RawGame<'a>> {
        let mut raw = RawGame::default();
        let mut after_blank_line = false;
        while let Some(token) = self.0.next_if(|it| !raw.is_ended_by(it, after_blank_line)) {
            after_blank_line = token == Token::BlankLine;
            match token {
                Token::End(score) if raw.depth == 0 && !raw.is_empty() => {
                    raw.score = score;
                    break;
                }
                token => raw.add(token),
            }
        }
        if raw.depth > 0 {
            raw.fail(Cause::UnclosedVariation);
        }
        (!raw.is_empty()).then_some(raw)
    }
}

impl<'a> RawGame<'a> {
    /// A tag's value, unless it is one of those that mean "unknown".
    pub(super) fn tag(&self, name: &str) -> Option<&str> {
        self.raw_tag(name).filter(|value| !matches!(*value, "" | "?" | "-"))
    }

    /// The event and the players, which an error quotes to identify the game.
    pub(super) fn title(&self) -> Option<String> {
        let players =
            self.tag("White").zip(self.tag("Black")).or(self.tag("P1").zip(self.tag("P2")));
        let players = players.map(|(white, black)| format!("{white} – {black}"));
        let parts: Vec<_> = self.tag("Event").into_iter().chain(players.as_deref()).collect();
        (!parts.is_empty()).then(|| quoted(&parts.join(", ")))
    }

    fn raw_tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(it, _)| it.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim())
    }

    fn is_empty(&self) -> bool {
        self.tags.is_empty() && !self.has_body && self.error.is_none()
    }

    /// Whether this is only text between games, such as a title, with no word that could be a move.
    fn is_prose(&self) -> bool {
        let could_be_played = |entry: &Entry<'_>| match entry {
            Entry::Move(word) => {
                word.chars().filter(char::is_ascii_digit).count() > 1
                    && word.parse::<u16>().is_err()
            }
            Entry::Huff(_) => true,
        };
        let is_word = |it: &Entry<'_>| match it {
            Entry::Move(word) => word.starts_with(char::is_alphabetic),
            Entry::Huff(_) => false,
        };
        self.tags.is_empty()
            && self.error.is_none()
            && self.line.iter().any(is_word)
            && !self.line.iter().any(could_be_played)
    }

    /// Whether a token starts the next game. Many files have no result to separate their games.
    fn is_ended_by(&self, token: &Token<'_>, after_blank_line: bool) -> bool {
        match token {
            Token::Tag(name, _) => {
                self.has_body || (after_blank_line && self.raw_tag(name).is_some())
            }
            Token::BadTag(_) => self.has_body && after_blank_line,
            Token::One => after_blank_line && self.depth == 0 && self.line.len() > 1,
            _ => false,
        }
    }

    fn add(&mut self, token: Token<'a>) {
        self.has_body |= matches!(token, Token::Word(_) | Token::UnclosedComment);
        match token {
            Token::Tag(name, value) => self.add_tag(name, value),
            Token::BadTag(text) => self.fail(Cause::BadTag(quoted(text))),
            Token::UnclosedComment => self.fail(Cause::UnclosedComment),
            Token::Open => {
                self.depth += 1;
                if self.depth > DEEPEST_VARIATION {
                    self.fail(Cause::TooDeep(DEEPEST_VARIATION));
                }
            }
            Token::Close if self.depth == 0 => self.fail(Cause::Stray(")".into())),
            Token::Close => self.depth -= 1,
            _ if self.depth > 0 => {}
            Token::Word(text) => {
                // Accept `huff d4` too, which is how the bot shows a huff in chat.
                let huff = self.line.pop_if(
                    |it| matches!(it, Entry::Move(word) if word.eq_ignore_ascii_case("huff")),
                );
                self.push(if huff.is_some() { Entry::Huff(text) } else { Entry::Move(text) });
            }
            Token::Comment(text) => {
                for command in text.split("[%huff").skip(1) {
                    self.has_body = true;
                    self.push(Entry::Huff(command.split(']').next().unwrap_or_default().trim()));
                }
            }
            Token::Setup(fen) if self.line.is_empty() => self.add_tag("FEN", fen.into()),
            Token::Setup(_) => self.fail(Cause::LateSetup),
            Token::End(_) | Token::BlankLine | Token::One => {}
        }
    }

    fn add_tag(&mut self, name: &'a str, value: String) {
        match self.raw_tag(name) {
            Some(earlier) if earlier == value.trim() => {}
            Some(_) => self.fail(Cause::RepeatedTag(quoted(name))),
            None if self.tags.len() == MOST_TAGS => self.fail(Cause::TooManyTags(MOST_TAGS)),
            None => self.tags.push((name, value)),
        }
    }

    fn push(&mut self, entry: Entry<'a>) {
        // Each move may come with a huff. The exact count is taken when they are played.
        if self.line.len() > 2 * LONGEST_GAME {
            self.fail(Cause::TooLong(LONGEST_GAME));
        }
        if self.error.is_none() {
            self.line.push(entry);
        }
    }

    fn fail(&mut self, cause: Cause) {
        self.error.get_or_insert(cause);
    }
}
