//! The coach's part of a button id, which follows `coach:`.

use std::{fmt, str::FromStr};

use crate::{
    chat::{
        Button, Style,
        button::{Action, ButtonId, read},
        picker::Pick,
    },
    coach::Lesson,
    game::Draft,
    rules::Rules,
    store::SavedGame,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::chat) enum Coaching {
    Hint,
    /// The second half of a hint: the turn itself.
    ShowHint(Draft),
    Review,
    Page(Page),
    Replay,
    /// Opens a puzzle from a public message.
    Solve(u32),
    NextPuzzle,
    /// `step` is how many of the solver's turns have been found.
    Puzzle {
        number: u32,
        step: u8,
        pick: Pick,
    },
    GiveUp(u32),
    /// A rule's picture. The first is that of the whole board, which is no lesson.
    Rule(Rules, Option<Lesson>),
    Lesson {
        rules: Rules,
        lesson: Lesson,
        step: u8,
        pick: Pick,
    },
    /// From the last lesson to a game against Memerang.
    Graduate,
}

/// Of a review. Turns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::chat) enum Page {
    Overview,
    /// The same as the first turn, to which another button of the message may lead.
    First,
    Turn(usize),
    Punishment(usize),
    Better(usize),
    Pdn,
}

impl Coaching {
    pub(in crate::chat) fn id(self) -> ButtonId {
        ButtonId::of_no_game(Action::Coach(self))
    }

    pub(in crate::chat) fn button(self, label: String, style: Style) -> Button {
        Button::new(&self.id(), label, style)
    }

    pub(in crate::chat) fn button_of(
        self,
        saved: &SavedGame,
        label: String,
        style: Style,
    ) -> Button {
        Button::new(&ButtonId::of(saved, Action::Coach(self)), label, style)
    }
}

impl fmt::Display for Coaching {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hint => write!(f, "hint"),
            Self::ShowHint(turn) => write!(f, "hint:{turn}"),
            Self::Review => write!(f, "review"),
            Self::Page(Page::Overview) => write!(f, "review:overview"),
            Self::Page(Page::First) => write!(f, "review:first"),
            Self::Page(Page::Turn(ply)) => write!(f, "review:{ply}"),
            Self::Page(Page::Punishment(ply)) => write!(f, "review:{ply}:punishment"),
            Self::Page(Page::Better(ply)) => write!(f, "review:{ply}:better"),
            Self::Page(Page::Pdn) => write!(f, "review:pdn"),
            Self::Replay => write!(f, "replay"),
            Self::Solve(number) => write!(f, "puzzle:{number}"),
            Self::NextPuzzle => write!(f, "puzzle:next"),
            Self::Puzzle { number, step, pick } => write!(f, "puzzle:{number}:{step}:{pick}"),
            Self::GiveUp(number) => write!(f, "puzzle:{number}:solution"),
            Self::Rule(rules, None) => write!(f, "rule:{rules}"),
            Self::Rule(rules, Some(lesson)) => write!(f, "rule:{rules}:{lesson}"),
            Self::Lesson { rules, lesson, step, pick } => {
                write!(f, "lesson:{rules}:{lesson}:{step}:{pick}")
            }
            Self::Graduate => write!(f, "memerang"),
        }
    }
}

impl FromStr for Coaching {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match text.split(':').collect::<Vec<_>>()[..] {
            ["hint"] => Self::Hint,
            ["hint", turn] => Self::ShowHint(read(turn)?),
            ["review"] => Self::Review,
            ["review", "overview"] => Self::Page(Page::Overview),
            ["review", "first"] => Self::Page(Page::First),
            ["review", "pdn"] => Self::Page(Page::Pdn),
            ["review", ply] => Self::Page(Page::Turn(read(ply)?)),
            ["review", ply, "punishment"] => Self::Page(Page::Punishment(read(ply)?)),
            ["review", ply, "better"] => Self::Page(Page::Better(read(ply)?)),
            ["replay"] => Self::Replay,
            ["puzzle", "next"] => Self::NextPuzzle,
            ["puzzle", number] => Self::Solve(read(number)?),
            ["puzzle", number, "solution"] => Self::GiveUp(read(number)?),
            ["puzzle", number, step, verb, draft] => Self::Puzzle {
                number: read(number)?,
                step: read(step)?,
                pick: Pick::read(verb, draft)?,
            },
            ["rule", rules] => Self::Rule(read(rules)?, None),
            ["rule", rules, lesson] => Self::Rule(read(rules)?, Some(read(lesson)?)),
            ["lesson", rules, lesson, step, verb, draft] => Self::Lesson {
                rules: read(rules)?,
                lesson: read(lesson)?,
                step: read(step)?,
                pick: Pick::read(verb, draft)?,
            },
            ["memerang"] => Self::Graduate,
            _ => return Err(()),
        })
    }
}
