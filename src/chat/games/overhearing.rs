//! Tells a player's attempt at a move from the talk around it, which gets no answer.

use super::table::LockedTable;
use crate::chat::protocol::{Refusal, Result};
use crate::ids::MessageId;
use crate::rules::notation::Written;
use crate::rules::{Illegal, TurnError};
use crate::session::Update;
use crate::store::StoreError;

/// After this many messages a board is posted anew at once, though only once for each position.
const OUT_OF_SIGHT: u32 = 8;

/// An ordinary message in a channel.
pub(super) struct Overheard {
    pub text: String,
    pub message: MessageId,
    /// Whether it mentioned the bot.
    pub addressed: bool,
}

impl Overheard {
    pub(super) fn may_be_a_move(&self, is_between_people: bool) -> bool {
        let reads_as_one = Written::read(&self.text).is_ok() && !is_time_of_day(&self.text);
        // Between people, `c3-d4?` is a question, and taking it back would need consent.
        let is_question =
            is_between_people && !self.addressed && self.text.trim_end().ends_with('?');
        (self.is_clearly_meant() || reads_as_one) && !is_question
    }

    pub(super) fn deserves(&self, refusal: &Refusal) -> bool {
        match refusal {
            Refusal::Onlooker(_) => false,
            Refusal::NoGame => self.addressed && Written::read(&self.text).is_ok(),
            Refusal::Turn(error) => self.is_clearly_meant() || is_near_miss(error),
            _ => self.is_clearly_meant(),
        }
    }

    /// Someone who addresses the bot with a number in the text is trying to move.
    fn is_clearly_meant(&self) -> bool {
        (self.addressed && self.text.contains(char::is_numeric))
            || Written::read(&self.text).is_ok_and(|it| it.is_unmistakable())
    }
}

impl LockedTable {
    /// Counts a message that was no move, where more than one person is playing.
    pub(super) async fn note_talk(&mut self, message: MessageId) -> Result<(), StoreError> {
        if !self.saved.is_for_several() || self.saved.board.is_none_or(|board| board >= message) {
            return Ok(());
        }
        let revision = self.saved.revision;
        self.messages_below += 1;
        if self.messages_below >= OUT_OF_SIGHT
            && self.reposted_at.replace(revision) != Some(revision)
        {
            self.show_again(Update::post(None)).await?;
        }
        Ok(())
    }
}

/// `11:15` would otherwise be a move in PDN numbers.
fn is_time_of_day(text: &str) -> bool {
    let below = |limit, digits: &str| digits.parse::<u8>().is_ok_and(|number| number < limit);
    let time = text.trim_matches(|c: char| !c.is_alphanumeric()).split_once([':', '.']);
    time.is_some_and(|(hours, minutes)| {
        below(24, hours) && minutes.len() == 2 && below(60, minutes)
    })
}

/// Mistakes so close to a legal move that stray numbers in chat would hardly make them.
fn is_near_miss(error: &TurnError) -> bool {
    use Illegal::{Backward, LandsBehind, MustCapture, MustContinue, MustLandOnward, MustTakeMost};
    let TurnError::Illegal(rule) = error else { return matches!(error, TurnError::Ambiguous(_)) };
    matches!(rule, Backward | LandsBehind(_))
        || matches!(rule, MustCapture(..) | MustContinue(..) | MustTakeMost(_) | MustLandOnward(_))
}
