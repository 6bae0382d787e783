//! `/dam replay`, and the buttons that follow a game.

use super::{Coaching, words};
use crate::{
    chat::{
        Answer, Button, Chat, Message, Request, Response, Style, names,
        refusal::{CoachRefusal, Error},
    },
    ids::GameId,
    render::Replay,
    rules::Side,
    store::{Latest, SavedGame},
    wording::{Language, say},
};

/// Review and Replay, for a finished game in which anything was played.
pub(in crate::chat) fn study_buttons(saved: &SavedGame, language: Language) -> Vec<Button> {
    if saved.game.outcome().is_none() || saved.game.turns().len() == 0 {
        return Vec::new();
    }
    vec![
        Coaching::Review.button_of(saved, say!(language, "button-review"), Style::Quiet),
        Coaching::Replay.button_of(saved, say!(language, "button-replay"), Style::Quiet),
    ]
}

impl Chat {
    /// The film follows the answer, because drawing and sending it could outlast Discord's patience.
    pub(in crate::chat) async fn replay(
        &self,
        request: &Request,
        game: Option<GameId>,
    ) -> Result<Answer, Error> {
        let saved = self.game_to_study(request, game, Latest::Any).await?;
        let language = request.language;
        let name = |side| names::player(language, saved.setup.seat(side));
        let pairing = say!(language, "pairing", cream = name(Side::Cream), red = name(Side::Red));
        let mut lines = vec![say!(language, "replay", game = saved.id, pairing = pairing)];
        if saved.game.turns().len() > Replay::MOST_TURNS {
            lines.push(say!(language, "replay-cut", moves = Replay::MOST_TURNS / 2));
        }
        let viewer = saved.side_of(request.from.account).unwrap_or(Side::Cream);
        let picture = Some(words::animation(language, Replay { game: saved.game, viewer }));
        let (answer, later) =
            Answer::unfolding(Response::Tell(Message::plain(say!(language, "replay-coming"))));
        later.send_replace(Message { picture, ..Message::plain(lines.join("\n")) });
        Ok(answer)
    }

    /// With no number, the one that is nearest.
    pub(super) async fn game_to_study(
        &self,
        request: &Request,
        game: Option<GameId>,
        among: Latest,
    ) -> Result<SavedGame, Error> {
        let saved = match game {
            Some(id) => self.find_game(request, id).await?,
            None => self.nearest_game(request, among).await?.ok_or(CoachRefusal::NoGames)?,
        };
        if saved.game.turns().len() == 0 && saved.game.outcome().is_some() {
            return Err(CoachRefusal::NoMoves.into());
        }
        Ok(saved)
    }
}
