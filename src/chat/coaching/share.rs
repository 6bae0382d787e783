//! Share: posts a win, a solved puzzle or a replay for the channel to see, with a way to try the same.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use async_trait::async_trait;
use serde_json::json;
use tokio::sync::OnceCell;

use super::buttons::ShareButton;
use super::share_posts::{replay, solved, win};
use crate::chat::games::{Games, Link, Starter, check_playable};
use crate::chat::outbox::{Outbox, Source, Target};
use crate::chat::protocol::{
    Answer, Failure, Fault, Feature, Message, Notification, PersonalData, Refusal, Request,
    Response, Result, Router, names, refuse, require,
};
use crate::chat::services::{SearchKind, Services};
use crate::coach::Puzzle;
use crate::ids::{ChannelId, GameId, ShareId, UserId};
use crate::render::Replay;
use crate::rules::Side;
use crate::session::{PendingMessage, Player, SavedGame, Share, Shared, Solver, Subject, Update};
use crate::wording::say;

pub(crate) struct Sharing {
    games: Arc<Games>,
    starter: Arc<Starter>,
    outbox: Arc<Outbox>,
    services: Services,
    /// The day on which old shares were last dropped.
    tidied_on: AtomicU32,
}

#[async_trait]
impl Feature for Sharing {
    fn routes(self: Arc<Self>, router: &mut Router) {
        router
            .of(Arc::new(self))
            .button_as(Link::Share, |game| game, Self::win)
            .buttons(Self::tapped);
    }

    async fn notify(self: Arc<Self>, notification: Notification<'_>) -> Result<(), Fault> {
        match notification {
            Notification::Opened(pending) => {
                for message in pending {
                    if let Subject::Share(id) = message.subject {
                        self.outbox.restore(message, self.post(id));
                    }
                }
            }
            Notification::Tick(now)
                if self.tidied_on.swap(now.day(), Ordering::Relaxed) != now.day() =>
            {
                self.services.store.drop_old_shares(now).await?;
            }
            _ => {}
        }
        Ok(())
    }

    async fn personal_data(&self, me: UserId, _: u16) -> Result<PersonalData, Fault> {
        let shares = self.services.store.shares_of(me).await?.into_iter().map(|it| {
json!({ "shared": it.shared, "name": it.by.name, "channel": it.channel.to_string(), "at": it.at.seconds() })
});
        Ok(vec![("shared_lately", shares.collect())])
    }
}

impl Sharing {
    pub(crate) fn new(services: &Services, outbox: &Arc<Outbox>, starter: &Arc<Starter>) -> Self {
        Self {
            games: Arc::clone(&starter.games),
            starter: Arc::clone(starter),
            outbox: Arc::clone(outbox),
            services: services.clone(),
            tidied_on: 0.into(),
        }
    }

    async fn win(self: &Arc<Self>, request: &Request, game: GameId) -> Result<Answer> {
        let saved = self.games.find(request, game).await?;
        require!(
            saved.winning_person().is_some_and(|it| it.account == request.from.account),
            refuse!("refuse-not-your-win")
        );
        self.share(request, Shared::Win(game)).await
    }

    async fn tapped(self: &Arc<Self>, request: &Request, button: ShareButton) -> Result<Answer> {
        let game = request.tapped_game().unwrap_or_default().id;
        match button {
            ShareButton::Replay => {
                require!(
                    self.games.find(request, game).await?.game.outcome().is_some(),
                    refuse!("refuse-still-on")
                );
                self.share(request, Shared::Replay(game)).await
            }
            ShareButton::Puzzle(number) => {
                let solver = self.services.store.solver(request.from.account).await?;
                require!(solver.attempts.contains_key(&number), Refusal::UnknownButton);
                self.share(request, Shared::Puzzle(number)).await
            }
            // The game may have been played elsewhere. Sharing it has made its start public.
            ShareButton::Play => {
                let saved = self
                    .services
                    .store
                    .game(game)
                    .await?
                    .ok_or_else(|| refuse!("refuse-share-gone"))?;
                let (side, opponent) = saved
                    .opponent()
                    .map_or((saved.game.start().side_to_move(), None), |(side, it)| {
                        (!side, Some(it))
                    });
                self.starter.start_from(request, *saved.game.start(), side, opponent).await
            }
        }
    }

    async fn share(self: &Arc<Self>, request: &Request, shared: Shared) -> Result<Answer> {
        let place = &request.place;
        require!(!place.answers_are_private, refuse!("refuse-share-unseen"));
        check_playable(place)?;
        let share = Share {
            by: names::tidied(&request.from),
            server: place.server,
            channel: place.channel,
            token_only: place.token_only,
            shared,
            at: self.services.clock.now(),
        };
        let update = Update { token: request.token.clone(), ..Update::post(None) };
        let pending = self.services.store.add_share(share, update).await?;
        let pending = pending.ok_or_else(|| refuse!("refuse-shared-already"))?;
        let Subject::Share(id) = pending.subject else { unreachable!("it is the share's post") };
        Ok(Answer::holding(Response::BoardFollows, Some(self.outbox.send(pending, self.post(id)))))
    }

    fn post(self: &Arc<Self>, id: ShareId) -> Arc<Post> {
        Arc::new(Post { sharing: Arc::clone(self), id, content: OnceCell::new() })
    }
}

struct Post {
    sharing: Arc<Sharing>,
    id: ShareId,
    /// Read once, because a replay is slow to encode and each route draws the message again.
    content: OnceCell<Option<(Share, Content)>>,
}

enum Content {
    Win(SavedGame),
    Replay(SavedGame, Arc<[u8]>),
    Puzzle(&'static Puzzle, Solver),
}

#[async_trait]
impl Source for Post {
    async fn target(&self, pending: &PendingMessage) -> Result<Option<Target>, Fault> {
        let content = self.content.get_or_try_init(|| self.read()).await?;
        Ok(content.as_ref().map(|(share, _)| Target {
            token: pending.token(),
            token_only: share.token_only,
            ..Target::new(share.channel, None)
        }))
    }

    async fn draw(&self, _: &PendingMessage, nameless: bool) -> Message {
        let Some(Some((share, content))) = self.content.get() else { return Message::default() };
        let settings = &self.sharing.services.settings;
        let language = match share.server {
            Some(_) => settings.server_language(share.server),
            None => settings.language_of(share.by.account, None),
        };
        let sharer =
            if nameless { say!(language, "player-nameless") } else { share.by.name.clone() };
        let name = |saved: &SavedGame, side| match saved.setup.seat(side) {
            Player::Person(it) if it.account == share.by.account => sharer.clone(),
            // A nickname belongs to the server in which the game was played.
            Player::Person(it)
                if nameless
                    || !settings.of(it.account).is_listed
                    || (saved.setup.server.is_some() && saved.setup.server != share.server) =>
            {
                names::side(language, side)
            }
            Player::Guest { .. } if nameless => names::side(language, side),
            Player::Animal(_) => {
                saved.opponent().map(|(_, it)| names::opponent(language, it)).unwrap_or_default()
            }
            _ => names::plain_seat(language, &saved.setup.seats, side),
        };
        match content {
            Content::Win(saved) => win(language, saved, &Side::BOTH.map(|side| name(saved, side))),
            Content::Replay(saved, gif) => {
                replay(language, &sharer, saved, &Side::BOTH.map(|side| name(saved, side)), gif)
            }
            Content::Puzzle(puzzle, solver) => solved(language, &sharer, puzzle, solver, share.at),
        }
    }

    /// So that it can be shared again.
    async fn refused(&self, _: Subject, _: ChannelId, _: &Failure) -> Result<bool, Fault> {
        self.sharing.services.store.drop_share(self.id).await?;
        Ok(false)
    }
}

impl Post {
    /// `None` if it has been erased meanwhile.
    async fn read(&self) -> Result<Option<(Share, Content)>, Fault> {
        let Services { store, searches, .. } = &self.sharing.services;
        let Some(share) = store.share(self.id).await? else { return Ok(None) };
        let me = share.by.account;
        let content = match share.shared {
            Shared::Win(game) => store.game(game).await?.map(Content::Win),
            Shared::Puzzle(number) => {
                let solver = store.solver(me).await?;
                Puzzle::numbered(number).map(|it| Content::Puzzle(it, solver))
            }
            Shared::Replay(game) => {
                let Some(saved) = store.game(game).await? else { return Ok(None) };
                let replay = Replay {
                    game: saved.game.clone(),
                    viewer: saved.side_of(me).unwrap_or(Side::Cream),
                };
                let gif = searches.run(SearchKind::File, me, move || replay.to_gif()).await?;
                Some(Content::Replay(saved, gif.into()))
            }
        };
        Ok(content.map(|it| (share, it)))
    }
}
