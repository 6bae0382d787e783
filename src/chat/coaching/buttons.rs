//! The buttons of the help and of the lessons, which lead to each other.

use strum::{Display, EnumIter, EnumString, VariantNames};

use crate::chat::games::Pick;
use crate::chat::protocol::buttons;
use crate::coach::Lesson;
use crate::game::Draft;
use crate::rules::Rules;

buttons! {
    HelpButton {
        Open(topic: Topic) = "help:{topic}";
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Topic {
    #[default]
    Playing,
    Learning,
    Friends,
    Tournaments,
    Commands,
    Rules,
    Animals,
    Tips,
    Background,
}

buttons! {
    LessonButton {
        /// The first of the rules' pictures, which shows the whole board.
        Board(rules: Rules) = "coach:rule:{rules}";
        Rule(rules: Rules, lesson: Lesson) = "coach:rule:{rules}:{lesson}";
        /// `step` is how many of the lesson's turns have been found.
        Pick(rules: Rules, lesson: Lesson, step: u8, pick: Pick)
            = "coach:lesson:{rules}:{lesson}:{step}:{pick}";
        /// From the last lesson to a game against Memerang.
        Graduate = "coach:memerang";
    }
}

impl LessonButton {
    /// Shows a step of a lesson, with nothing picked yet.
    pub(super) fn open(rules: Rules, lesson: Lesson, step: u8) -> Self {
        Self::Pick(rules, lesson, step, Pick::Show(Draft::default()))
    }
}
