//! Sends `/dam move` to whichever puzzle, mistake or drill a person opened last.

use std::sync::Arc;

use async_trait::async_trait;

use super::buttons::{DrillButton, RetryButton, Task};
use super::{drill::Drills, puzzle::Puzzles, retry::Retries};
use crate::chat::games::{Pick, PracticeBoard};
use crate::chat::protocol::{GameRef, Message, Refusal, Request, Result};
use crate::coach::{Drill, Puzzle};
use crate::game::Draft;
use crate::rules::Position;
use crate::store::Store;

pub(crate) struct Practice {
    pub store: Store,
    pub puzzles: Arc<Puzzles>,
    pub retries: Arc<Retries>,
    pub drills: Arc<Drills>,
}

enum Open {
    /// With how many of its turns have been found.
    Puzzle(&'static Puzzle, u8),
    Mistake(Task),
    Drill(Drill),
}

#[async_trait]
impl PracticeBoard for Practice {
    async fn position(&self, request: &Request) -> Result<Option<Position>> {
        let Some(open) = self.open(request).await? else { return Ok(None) };
        self.position_of(request, &open).await.map(Some)
    }

    async fn play(&self, request: &Request, text: &str) -> Result<Option<Message>> {
        let Some(open) = self.open(request).await? else { return Ok(None) };
        let turn =
            self.position_of(request, &open).await?.parse_turn(text).map_err(Refusal::Turn)?;
        let pick = Pick::Play(Draft::of(&turn));
        Ok(Some(match open {
            Open::Puzzle(puzzle, step) => self.puzzles.pick(request, puzzle, step, pick).await?,
            Open::Mistake(task) => self.retries.pick(request, task, pick).await?,
            Open::Drill(drill) => self.drills.pick(request, drill, pick).await?,
        }))
    }
}

impl Practice {
    async fn open(&self, request: &Request) -> Result<Option<Open>> {
        let solver = self.store.solver(request.from.account).await?;
        let here = request.place.channel;
        if let Some((_, id)) = solver.practice.filter(|(channel, _)| *channel == here) {
            let action = GameRef::split(&id).map(|(_, action)| action).unwrap_or_default();
            return Ok(match (action.parse(), action.parse()) {
                (Ok(RetryButton::Pick(task, _)), _) => Some(Open::Mistake(task)),
                (_, Ok(DrillButton::Pick(drill, _))) => Some(Open::Drill(drill)),
                _ => None,
            });
        }
        let puzzle = solver.open.filter(|it| it.channel == here);
        Ok(puzzle.and_then(|it| Some(Open::Puzzle(Puzzle::numbered(it.number)?, it.step))))
    }

    async fn position_of(&self, request: &Request, open: &Open) -> Result<Position> {
        Ok(match *open {
            Open::Puzzle(puzzle, step) => *puzzle.exercise().after(step.into()).position(),
            Open::Mistake(task) => *self.retries.view(request, task).await?.retry.game.position(),
            Open::Drill(drill) => drill.position,
        })
    }
}
