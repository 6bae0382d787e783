//! Which game a record is of, and how its squares map onto our board.

use super::Cause;
use super::error::quoted;
use super::raw::{Entry, RawGame};
use crate::rules::{BoardSize, Haji, Position, Rules, Square};

/// Our `GameType`. PDN defines none for dam haji, and leaves 39 unused.
pub(super) const DAM_HAJI: u8 = 39;
const ENGLISH: u8 = 21;
/// Words in a `Variant` tag, each with its `GameType`. The first that fits counts, because pool
/// checkers is also called American.
const VARIANTS: [(&str, &str); 14] = [
    ("haji", "39"),
    ("pool", "23"),
    ("english", "21"),
    ("american", "21"),
    ("international", "20"),
    ("italian", "22"),
    ("spanish", "24"),
    ("russian", "25"),
    ("brazilian", "26"),
    ("canadian", "27"),
    ("portuguese", "28"),
    ("czech", "29"),
    ("turkish", "30"),
    ("frisian", "40"),
];

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub rules: Rules,
    /// English checkers, where Black begins from 1–12. The board turns round and colours swap.
    pub is_english: bool,
}

impl Dialect {
    pub(super) fn of(raw: &RawGame<'_>, given: Option<Rules>) -> Result<Self, Cause> {
        let english = Rules { haji: Haji::Short, ..Rules::default() };
        let read_rules = |text: &str| text.parse().map_err(|_| Cause::Rules(quoted(text)));
        let kind = type_tag(raw).map(game_type).transpose()?;
        let (rules, is_english) = match (kind, raw.tag("Rules")) {
            (Some(GameType::English), None) if given.is_none_or(|it| it == english) => {
                (english, true)
            }
            (Some(GameType::English), _) => return Err(Cause::OtherKind("English checkers")),
            (_, Some(text)) => (read_rules(text)?, false),
            (Some(GameType::DamHaji(board)), None) => {
                let given = given.unwrap_or_default();
                (Rules { board: board.unwrap_or(given.board), ..given }, false)
            }
            (None, None) => (given.unwrap_or_default(), given == Some(english)),
        };

        Ok(Self { rules, is_english: is_english && !uses_names(raw) })
    }

    pub(super) fn square(self, written: Square) -> Square {
        if self.is_english { written.turned(self.rules.board) } else { written }
    }

    pub(super) fn start(self, fen: Option<&str>) -> Result<Position, Cause> {
        let Some(fen) = fen else { return Ok(Position::start(self.rules)) };
        let written = Position::from_fen(self.rules, fen)?;
        Ok(if self.is_english { written.turned() } else { written })
    }

    /// A tag's name once the colours have swapped.
    pub(super) fn tag_name(self, name: &str) -> String {
        match (name.contains("White"), self.is_english) {
            (_, false) => name.into(),
            (true, _) => name.replace("White", "Black"),
            (false, _) => name.replace("Black", "White"),
        }
    }

    /// Guesses which other kind of draughts a record is, when its set-up or first move fails.
    pub(super) fn likely_game(self, raw: &RawGame<'_>) -> Option<Cause> {
        if is_declared(raw) || self.rules.board != BoardSize::Eight || uses_names(raw) {
            return None;
        }
        let numbers = || {
            let texts = moves(raw).chain(raw.tag("FEN"));
            texts.flat_map(|it| it.split(|c: char| !c.is_ascii_digit())).flat_map(str::parse::<u8>)
        };
        match opening_square(raw) {
            _ if numbers().filter(|number| (33..=50).contains(number)).count() > 1 => {
                Some(Cause::LooksInternational)
            }
            Some(31..=35) => Some(Cause::LooksInternational),
            _ => (opens_as_black(raw) && !self.is_english).then_some(Cause::LooksEnglish),
        }
    }
}

/// Whether a record declares no game type or rules, and opens as only English checkers can.
pub(super) fn opens_as_black(raw: &RawGame<'_>) -> bool {
    !is_declared(raw) && matches!(opening_square(raw), Some(9..=12))
}

/// Whether a record is a numbered set-up of no declared type, so that it could be either game.
pub(super) fn could_be_english(raw: &RawGame<'_>) -> bool {
    !is_declared(raw) && raw.tag("FEN").is_some() && !uses_names(raw)
}

fn is_declared(raw: &RawGame<'_>) -> bool {
    type_tag(raw).or(raw.tag("Rules")).is_some()
}

/// The `GameType` tag or, in a record that declares nothing else, what its `Variant` tag stands for.
fn type_tag<'a>(raw: &'a RawGame<'_>) -> Option<&'a str> {
    let by_variant = || {
        let name = raw.tag("Variant").filter(|_| raw.tag("Rules").is_none())?.to_lowercase();
        VARIANTS.into_iter().find(|(word, _)| name.contains(word)).map(|(_, number)| number)
    };
    raw.tag("GameType").or_else(by_variant)
}

/// The number of the first square moved from, in a game from the usual start.
fn opening_square(raw: &RawGame<'_>) -> Option<u8> {
    let first = moves(raw).next().filter(|_| raw.tag("FEN").is_none())?;
    first.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn moves<'a>(raw: &RawGame<'a>) -> impl Iterator<Item = &'a str> {
    raw.line.iter().filter_map(|it| if let Entry::Move(text) = it { Some(*text) } else { None })
}

/// Names mean the same square in every game, so a record that uses them is never turned round.
fn uses_names(raw: &RawGame<'_>) -> bool {
    let is_name = |text: &str| {
        let mut pairs = text.as_bytes().windows(2);
        pairs.any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']))
    };
    match moves(raw).next() {
        Some(first) => is_name(&first.to_ascii_lowercase()),
        None => raw.tag("FEN").is_some_and(is_name),
    }
}

/// The kinds that we can play through.
enum GameType {
    English,
    /// With the board, if the tag gives one.
    DamHaji(Option<BoardSize>),
}

fn game_type(tag: &str) -> Result<GameType, Cause> {
    let unknown = || Cause::UnknownKind(quoted(tag));
    let fields: Vec<_> = tag.split(',').map(str::trim).collect();
    Err(Cause::OtherKind(match (fields[0].parse().map_err(|_| unknown())?, &fields[1..]) {
        (DAM_HAJI, [_, width, height, ..]) => {
            let board = format!("{width}x{height}").parse().map_err(|_| unknown())?;
            return Ok(GameType::DamHaji(Some(board)));
        }
        (DAM_HAJI, _) => return Ok(GameType::DamHaji(None)),
        (ENGLISH, _) => return Ok(GameType::English),
        (0, _) => "chess",
        (20, _) => "international draughts",
        (22, _) => "Italian draughts",
        (23, _) => "pool checkers",
        (24, _) => "Spanish draughts",
        (25, _) => "Russian draughts",
        (26, _) => "Brazilian draughts",
        (27, _) => "Canadian draughts",
        (28, _) => "Portuguese draughts",
        (29, _) => "Czech draughts",
        (30, _) => "Turkish draughts",
        (31, _) => "Thai draughts",
        (40, _) => "Frisian draughts",
        (41, _) => "Spantsiretti draughts",
        _ => return Err(unknown()),
    }))
}
