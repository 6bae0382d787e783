//! `/dam play`, and what it takes to start any game.

use std::{sync::Arc, time::Duration};

use super::{buttons::PlayAgain, table::Games, threads::Threads};
use crate::animals::{Animal, Effort};

use crate::chat::protocol::params::RuleOptions;
use crate::chat::protocol::{
    Answer, Feature, Permission, Place, Refusal, Request, Response, Result, Router, commands,
    names, refuse, require,
};
use crate::chat::services::{Claims, SearchKind, Seeds};
use crate::game::{Game, Outcome};
use crate::ids::GameId;
use crate::rules::{Position, Side};
use crate::session::{NewGame, Player, Setup, Update};
use crate::wording::say;

/// Composed positions can have tens of thousands, and each is listed whenever the board is drawn.
const MOST_LEGAL_TURNS: u64 = 10_000;
/// A game in which nothing has happened for this long has been left.
const LEFT_AFTER: Duration = Duration::from_secs(60 * 60);
commands! {
    Play(Dam "play", "about-play") {
        animal: Animal = choice("about-option-animal").or(Animal::Memerang),
        side: Side = side("about-option-side").or(Side::Cream),
        effort: Effort = choice("about-option-effort").or(Effort::default()),
        rules: RuleOptions = rules(),
        fen: Option<String> = text("about-option-fen"),
    }
}

/// The game that someone asks for.
pub(crate) struct AnimalGame {
    pub animal: Animal,
    /// The person's own side.
    pub side: Side,
    pub effort: Effort,
    pub start: Position,
    pub follows: Option<GameId>,
}

pub(crate) struct Starter {
    pub games: Arc<Games>,
    pub threads: Arc<Threads>,
    pub claims: Arc<Claims>,
    pub seeds: Arc<Seeds>,
}

impl Feature for Starter {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).command(Self::play).buttons(Self::play_again);
    }
}

impl Starter {
    async fn play(&self, request: &Request, play: Play) -> Result<Answer> {
        let Play { animal, side, effort, rules, fen } = play;
        let start = rules.start(self.games.settings.rules(request.place.server), fen.as_deref())?;
        self.check_start(request, start).await?;
        self.start(request, AnimalGame { animal, side, effort, start, follows: None }).await
    }

    /// Rematch, or the next animal up: the same side, rules and start as a finished game.
    async fn play_again(&self, request: &Request, button: PlayAgain) -> Result<Answer> {
        let PlayAgain::Against(animal) = button;
        let earlier = request.tapped_game().unwrap_or_default().id;
        let saved = self.games.store.game(earlier).await?.ok_or(Refusal::UnknownButton)?;
        let side = saved.side_of(request.from.account).ok_or_else(|| Refusal::onlooker(&saved))?;
        let effort = saved.setup.effort;
        let start = *saved.game.start();
        self.start(request, AnimalGame { animal, side, effort, start, follows: Some(earlier) })
            .await
    }

    /// Starts it in the channel or, if that has a game, in a new thread.
    pub(crate) async fn start(&self, request: &Request, wanted: AnimalGame) -> Result<Answer> {
        let AnimalGame { animal, side, effort, start, follows } = wanted;
        check_playable(&request.place)?;
        require!(start.is_start() || !self.games.is_in_play(&start), refuse!("refuse-in-play"));
        let _claim = self.claims.claim(request.from.account)?;
        self.check_no_rematch(follows).await?;
        self.make_room(&request.place).await?;

        let mut seats = [names::tidied(&request.from).into(), Player::Animal(animal)];
        seats.rotate_left(side as usize);
        let Place { server, token_only, .. } = request.place;
        let begin = |channel, token| {
            let seed = self.seeds.next();
            let setup =
                Setup { seats: seats.clone(), effort, seed, follows, server, channel, token_only };
            let board = Update { token, ..Update::post(None) };
            self.games.begin(NewGame { setup, start, duel: None, accepted: None, board })
        };
        if let Some((hold, _)) = begin(request.place.channel, request.token.clone()).await? {
            return Ok(Answer::holding(Response::BoardFollows, Some(hold)));
        }
        require!(!token_only, refuse!("refuse-busy-here"));
        let thread = self.threads.open(request, None, &seats).await?;
        begin(thread.id, None).await?.ok_or(Refusal::Busy(Vec::new()))?;
        self.threads.keep(&thread).await;
        Ok(say!(request.language, "thread-opened", thread = names::channel(thread.id)).into())
    }

    /// Where the bot cannot post, no second game can have a thread and no admin can end the first.
    /// So a game against an animal that has been left makes way. Any other is a reason to refuse.
    pub(crate) async fn make_room(&self, place: &Place) -> Result<()> {
        let Games { store, settings, clock, .. } = &*self.games;
        if place.token_only
            && let Some(mut table) = self.games.lock(place.channel).await
        {
            let closes_by = clock.now() + settings.house.abandon_after.saturating_sub(LEFT_AFTER);
            let is_left =
                table.saved.duel.is_none() && store.due(table.saved.id, closes_by).await?.is_some();
            require!(is_left, refuse!("refuse-busy-here"));
            table.end(Outcome::Abandoned).await?;
        }
        Ok(())
    }

    /// Refuses unless a game can be played from this position. That can take long to find out.
    pub(crate) async fn check_start(&self, request: &Request, start: Position) -> Result<()> {
        if start.is_start() {
            return Ok(());
        }
        let game = self
            .games
            .searches
            .run(SearchKind::Brief, request.from.account, move || Game::new(start))
            .await?;
        require!(game.outcome().is_none(), refuse!("refuse-decided"));
        require!(
            game.turns_offered() <= MOST_LEGAL_TURNS,
            refuse!("refuse-too-rich", limit = MOST_LEGAL_TURNS)
        );
        Ok(self.games.charge_for_listing(request, &game)?)
    }

    /// Refuses if a game that follows this one is already on.
    pub(crate) async fn check_no_rematch(&self, follows: Option<GameId>) -> Result<()> {
        if let Some(earlier) = follows
            && let Some(channel) = self.games.store.live_rematch(earlier).await?
        {
            return Err(refuse!("refuse-sequel-is-on", channel = names::channel(channel)).into());
        }
        Ok(())
    }
}

/// Refuses unless a game can be shown in this place, by a token if not otherwise.
pub(crate) fn check_playable(place: &Place) -> Result<(), Refusal> {
    if place.token_only { Ok(()) } else { check_showable(place) }
}

/// Refuses unless a board can be posted here.
pub(crate) fn check_showable(place: &Place) -> Result<(), Refusal> {
    let send = if place.is_thread { Permission::SendInThreads } else { Permission::SendMessages };
    let lacking = place.lacking(&[Permission::ViewChannel, send, Permission::AttachFiles]);
    require!(lacking.is_empty(), Refusal::lacking(lacking));
    require!(!place.token_only, refuse!("refuse-not-in-thread"));
    Ok(())
}
