//! `/dam play`, and what it takes to start any game.

use std::{sync::Arc, time::Duration};

use super::buttons::{Link, PlayAgain};
use super::seated::News;
use super::voting::QUICK_VOTE;
use super::{board, table::Games, threads::Threads};
use crate::animals::{Animal, Effort, Level, Opponent, even_level};

use crate::chat::protocol::params::{RuleOptions, one_or_other};
use crate::chat::protocol::{
    Answer, Feature, Message, Permission, Place, Refusal, Request, Response, Result, Router,
    commands, names, refuse, require,
};
use crate::chat::services::{Claims, SearchKind, Seeds};
use crate::game::{Game, Outcome};
use crate::ids::GameId;
use crate::rules::{Position, Side};
use crate::session::{NewGame, Player, SavedGame, Setup, Update};
use crate::wording::say;

/// Composed positions can have tens of thousands, and each is listed whenever the board is drawn.
const MOST_LEGAL_TURNS: u64 = 10_000;
/// A game in which nothing has happened for this long has been left.
const LEFT_AFTER: Duration = HOUR;
const HOUR: Duration = Duration::from_secs(60 * 60);
commands! {
    Play(Dam "play", "about-play") {
        animal: Option<Animal> = choice("about-option-animal"),
        level: Option<Level> = number("about-option-level", Level::NUMBERS),
        side: Side = side("about-option-side").or(Side::Cream),
        effort: Option<Effort> = choice("about-option-effort"),
        rules: RuleOptions = rules(),
        fen: Option<String> = text("about-option-fen"),
        together: Option<bool> = flag("about-option-together"),
        hours: Option<u32> = number("about-option-hours", 1..=24),
    }
}

/// The game that someone asks for.
struct AnimalGame {
    opponent: Opponent,
    /// The person's own side.
    side: Side,

    start: Position,
    follows: Option<GameId>,
    /// How long each vote lasts, if the whole channel is to play.
    vote: Option<Duration>,
}

pub(crate) struct Starter {
    pub games: Arc<Games>,
    pub threads: Arc<Threads>,
    pub claims: Arc<Claims>,
    pub seeds: Arc<Seeds>,
}

impl Feature for Starter {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router.of(self).command(Self::play).buttons(Self::play_again).button_as(
            Link::Opponents,
            |game| game,
            Self::choose,
        );
    }
}

impl Starter {
    async fn play(&self, request: &Request, play: Play) -> Result<Answer> {
        let Play { animal, level, side, effort, rules, fen, together, hours } = play;
        let vote = match (together, hours) {
            (Some(false), Some(_)) => return Err(one_or_other("hours", "together: False").into()),
            (_, Some(hours)) => Some(hours * HOUR),
            (together, None) => (together == Some(true)).then_some(QUICK_VOTE),
        };
        let opponent = match (level, animal, effort) {
            (Some(_), _, Some(_)) => return Err(one_or_other("level", "effort").into()),
            (Some(level), Some(animal), _) if level.animal() != animal => {
                let [lowest, highest] = animal.band();
                let name = names::animal(request.language, animal);
                return Err(refuse!("refuse-other-band", name, lowest, highest).into());
            }
            (None, None, None) => Opponent::Level(self.even_level(request).await?),
            _ => Opponent::new(animal.unwrap_or(Animal::Kancil), effort.unwrap_or_default(), level),
        };
        let start = rules.start(self.games.settings.rules(request.place.server), fen.as_deref())?;
        self.check_start(request, start).await?;
        self.start(request, AnimalGame { opponent, side, start, follows: None, vote }).await
    }

    /// Shows the four animals, with a button for each level.
    async fn choose(&self, request: &Request, game: GameId) -> Result<Message> {
        let saved = self.own_game(request, game).await?;
        // After a game from a set-up position, a new opponent starts from the usual one.
        let game = saved
            .as_ref()
            .map(|it| &it.0)
            .filter(|it| it.game.outcome().is_none() || it.game.start().is_start());
        Ok(board::opponents(game, self.even_level(request).await?, request.language))
    }

    async fn play_again(&self, request: &Request, button: PlayAgain) -> Result<Answer> {
        let earlier = self.own_game(request, request.tapped_game().unwrap_or_default().id).await?;
        let opponent = match button {
            PlayAgain::Against(animal) => Opponent::named(
                animal,
                earlier.as_ref().map(|it| it.0.setup.effort).unwrap_or_default(),
            ),
            PlayAgain::Named(animal, effort) => Opponent::named(animal, effort),
            PlayAgain::AtLevel(level) => Opponent::Level(level),
            PlayAgain::Even => Opponent::Level(self.even_level(request).await?),
        };
        match earlier {
            None => self.start_usual(request, opponent).await,
            Some((saved, _)) if saved.game.outcome().is_none() => {
                self.swap(request, opponent).await
            }
            Some((saved, side)) => {
                let start = *saved.game.start();
                // No game from a set-up position is an even one.
                let start =
                    if button == PlayAgain::Even { Position::start(start.rules()) } else { start };
                self.start(
                    request,
                    AnimalGame {
                        opponent,
                        side,
                        start,
                        follows: Some(saved.id),
                        vote: saved.setup.vote,
                    },
                )
                .await
            }
        }
    }

    /// The game that a button belongs to, if any, with the side that its sender played.
    async fn own_game(&self, request: &Request, id: GameId) -> Result<Option<(SavedGame, Side)>> {
        if id == GameId::default() {
            return Ok(None);
        }
        let saved = self.games.store.game(id).await?.ok_or(Refusal::UnknownButton)?;
        // Anyone may follow up a game that the whole channel played.
        let crowd = saved.animal().filter(|_| saved.setup.vote.is_some()).map(|(side, _)| !side);
        let side = saved
            .side_of(request.from.account)
            .or(crowd)
            .ok_or_else(|| Refusal::onlooker(&saved))?;
        Ok(Some((saved, side)))
    }

    async fn even_level(&self, request: &Request) -> Result<Level> {
        Ok(even_level(&self.games.store.performances(request.from.account).await?))
    }

    /// Puts another opponent in the animal's seat, which begins the game again.
    async fn swap(&self, request: &Request, opponent: Opponent) -> Result<Answer> {
        let mut seated = self.games.seat(request).await?;
        require!(seated.saved().awaits_first_move(), refuse!("refuse-too-late-to-swap"));
        let mut next = seated.saved().revised();
        next.game = next.game.rewound(0);
        next.notes.is_remarking = false;
        next.setup = next.setup.against(!seated.side, opponent);
        seated.show(next, News::None).await
    }

    /// As cream, under the server's rules.
    pub(crate) async fn start_usual(
        &self,
        request: &Request,
        opponent: Opponent,
    ) -> Result<Answer> {
        let start = Position::start(self.games.settings.rules(request.place.server));
        self.start(
            request,
            AnimalGame { opponent, side: Side::Cream, start, follows: None, vote: None },
        )
        .await
    }

    /// With no opponent, against the level that suits the person.
    pub(crate) async fn start_from(
        &self,
        request: &Request,
        start: Position,
        side: Side,
        opponent: Option<Opponent>,
    ) -> Result<Answer> {
        let opponent = match opponent {
            Some(opponent) => opponent,
            None => Opponent::Level(self.even_level(request).await?),
        };
        self.check_start(request, start).await?;
        self.start(request, AnimalGame { opponent, side, start, follows: None, vote: None }).await
    }

    /// Starts it in the channel or, if that has a game, in a new thread.
    async fn start(&self, request: &Request, wanted: AnimalGame) -> Result<Answer> {
        let AnimalGame { opponent, side, start, follows, vote } = wanted;
        // A vote closes by the clock, when there is no tap whose token could show the result.
        if vote.is_some() {
            request.server()?;
            require!(!request.place.token_only, refuse!("refuse-together-as-guest"));
        }
        check_playable(&request.place)?;
        require!(start.is_start() || !self.games.is_in_play(&start), refuse!("refuse-in-play"));
        let _claim = self.claims.claim(request.from.account)?;
        self.check_no_rematch(follows).await?;
        self.make_room(&request.place).await?;

        let player =
            if vote.is_some() { Player::Crowd } else { names::tidied(&request.from).into() };
        let mut seats = [player, Player::Animal(opponent.animal())];
        seats.rotate_left(side as usize);
        let Place { server, token_only, .. } = request.place;
        let earlier_games = self.games.store.count_animal_games(request.from.account).await?;
        let begin = |channel, token| {
            let seed = self.seeds.next();
            let setup = Setup {
                earlier_games,
                seed,
                vote,
                follows,
                token_only,
                ..Setup::between(seats.clone(), server, channel)
            }
            .against(!side, opponent);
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
