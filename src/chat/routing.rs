//! Which handler a command, a tap or a message goes to.

use std::sync::Arc;

use super::{
    Answer, Chat, Input, Request, Response,
    button::{Action, ButtonId},
    commands::Command,
    flood::Price,
    help::Topic,
    picker::Pick,
    records::Wanted,
    refusal::{Error, Refusal},
};
use crate::{ids::MessageId, store::Proposal};

impl Chat {
    pub(super) async fn route(self: &Arc<Self>, request: &Request) -> Result<Answer, Error> {
        match &request.input {
            Input::Command(call) => {
                let command =
                    Command::read(call, self.defaults(request.place.server), self.clock.now())?;
                self.charge(request, Price::of_command(&command))?;
                self.commanded(request, command).await
            }
            Input::Tap { button, message, .. } => {
                let id: ButtonId = button.parse().map_err(|()| Refusal::UnknownButton)?;
                self.charge(request, Price::of_tap(&id.action))?;
                self.tapped(request, &id, *message).await
            }
            Input::Text { text, addressed, .. } => self.overheard(request, text, *addressed).await,
            Input::Suggest { option, call } => {
                let is_paid = self.charge(request, Price::Slight).is_ok();
                let all =
                    if is_paid { self.suggest(request, option, call).await } else { Vec::new() };
                Ok(Response::Suggest(all).into())
            }
            Input::Form { id, text } => match id.parse().map(|it: ButtonId| it.action) {
                Ok(Action::Roster(event)) => {
                    self.charge(request, Price::Heavy)?;
                    Ok(self.import_roster(request, event, text).await?.into())
                }
                _ => Err(Refusal::UnknownButton.into()),
            },
        }
    }

    async fn commanded(
        self: &Arc<Self>,
        request: &Request,
        command: Command,
    ) -> Result<Answer, Error> {
        let private = match command {
            Command::Play(wish) => return self.start(request, wish).await,
            Command::Challenge(opponent, terms) => {
                return self.challenge(request, opponent, terms).await;
            }
            Command::Move(text) => return self.commanded_move(request, &text).await,
            Command::Board(view) => return self.repost(request, view).await,
            Command::Undo => return self.undo(request, None).await,
            Command::Draw => return self.propose(request, None, Proposal::Draw).await,
            Command::Abort => return self.abort(request, None).await,
            Command::Resign => return self.ask_to_resign(request, None).await,
            Command::Tournament(name, order) => {
                return Ok(self.order_event(request, name.as_deref(), order).await?.into());
            }
            Command::Review(game) => return self.review(request, game, None).await,
            Command::Replay(game) => return self.replay(request, game).await,
            Command::Hint => self.hint(request, None).await?,
            Command::Puzzle(wish) => self.puzzle(request, wish).await?,
            Command::CreateEvent(new) => self.create_event(request, new).await?,
            Command::Games(of) => {
                self.list_games(request, of.as_ref().unwrap_or(&request.from).account, 0).await?
            }
            Command::Record(id) => self.show_record(request, id).await?,
            Command::Export(wanted) => self.export(request, wanted).await?,
            Command::Import(upload, rules) => self.import(request, &upload, rules).await?,
            Command::Profile(of) => {
                self.profile(request, of.as_ref().unwrap_or(&request.from)).await?
            }
            Command::Leaderboard => self.leaderboard(request, 0).await?,
            Command::Settings(choices) => self.choose(request, &choices).await?,
            Command::Privacy => self.privacy(request),
            Command::Help(topic) => self.help(request, topic).await,
            Command::Admin(order) => self.administer(request, order).await?,
        };
        Ok(Response::Tell(private).into())
    }

    async fn tapped(
        self: &Arc<Self>,
        request: &Request,
        id: &ButtonId,
        message: MessageId,
    ) -> Result<Answer, Error> {
        use Response::{Rewrite, Tell};
        let response = match id.action {
            Action::Pick(Pick::Play(ref turn)) => return self.tapped_turn(request, id, turn).await,
            Action::Pick(Pick::Show(ref draft)) => {
                return self.tapped_draft(request, id, draft).await;
            }
            Action::Undo => return self.undo(request, Some(id)).await,
            Action::AskToResign => return self.ask_to_resign(request, Some(id)).await,
            Action::Resign => return self.resign(request, id).await,
            Action::PlayOn => return self.play_on(request, id).await,
            Action::Again(animal) => return self.start_again(request, id.game, animal).await,
            Action::Throw(hand) => return self.throw(request, id, hand).await,
            Action::OfferDraw => return self.propose(request, Some(id), Proposal::Draw).await,
            Action::Agree(proposal) => return self.answer_offer(request, id, proposal, true).await,
            Action::Refuse(proposal) => {
                return self.answer_offer(request, id, proposal, false).await;
            }
            Action::Abort => return self.abort(request, Some(id)).await,
            Action::Rematch => return self.rematch(request, id.game).await,
            Action::Challenge(reply, challenge) => {
                return self.answer_challenge(request, challenge, reply, Some(message)).await;
            }
            Action::Coach(ref coaching) => {
                return self.tapped_coaching(request, id, coaching).await;
            }
            Action::View => Tell(self.private_view(request, Some(id)).await?),
            Action::Record => Tell(self.show_record(request, id.game).await?),
            Action::Export => Tell(self.export(request, Wanted::Game(id.game)).await?),
            Action::ExportAll { part } => Tell(self.export(request, Wanted::All { part }).await?),
            Action::DeleteImports(last) => {
                Rewrite(self.delete_imports(request, id.game..=last).await?)
            }
            Action::Games { of, page } => Rewrite(self.list_games(request, of, page).await?),
            Action::Leaderboard(page) => Rewrite(self.leaderboard(request, page).await?),
            Action::Choose(choice) => Rewrite(self.choose(request, &[choice]).await?),
            Action::Privacy(step) => self.tapped_privacy(request, step).await?,
            Action::Tournament(event, action) => self.tapped_event(request, event, action).await?,
            Action::Roster(_) => return Err(Refusal::UnknownButton.into()),
            Action::OpenHelp => Tell(self.help(request, Topic::default()).await),
            Action::Help(topic) => Rewrite(self.help(request, topic).await),
        };
        Ok(response.into())
    }
}
