//! Which handler a command, a tap or a message goes to.

use std::sync::Arc;

use futures_util::{FutureExt, future::BoxFuture};

use super::button::{Action, GameRef, Price};
use super::command::{Command, Family, Spec};
use super::error::{Refusal, Result, refuse, require};
use super::names;
use super::request::{Call, FormReply, Input, Request};
use super::response::{Answer, Suggestions};
use crate::ids::GameId;

/// A handler's call, which has not started yet, with what it costs.
pub(crate) type Job<'a> = (Price, BoxFuture<'a, Result<Answer>>);
/// Gives `None` for a request that is not its own.
type Route = Box<dyn for<'a> Fn(&'a Request) -> Option<Result<Job<'a>, Refusal>> + Send + Sync>;

/// An `async fn(&F, &Request, T) -> Result<R>`, such as a method of the feature `F`. Rust has no
/// shorter way to say that a future borrows its function's arguments and is also `Send`.
pub(crate) trait Handler<'a, F: 'a, T, R>:
    Fn(&'a F, &'a Request, T) -> Self::Future + Copy + Send + Sync + 'static
{
    type Future: Future<Output = Result<R>> + Send;
}

impl<'a, F: 'a, T, R, H, Fut> Handler<'a, F, T, R> for H
where
    H: Fn(&'a F, &'a Request, T) -> Fut + Copy + Send + Sync + 'static,
    Fut: Future<Output = Result<R>> + Send,
{
    type Future = Fut;
}

#[derive(Default)]
pub(crate) struct Router {
    /// In the order in which they were added, which is also the help's.
    pub commands: Vec<Spec>,
    routes: Vec<Route>,
}

impl Router {
    /// For handlers that take `self: &Arc<Self>`, wrap the feature in a second `Arc`.
    pub(crate) fn of<F>(&mut self, feature: Arc<F>) -> Routes<'_, F> {
        Routes { router: self, feature }
    }

    /// The call of each handler that takes a request. There should be one at most.
    pub(crate) fn jobs<'a>(
        &self,
        request: &'a Request,
    ) -> impl Iterator<Item = Result<Job<'a>, Refusal>> {
        self.routes.iter().filter_map(move |route| route(request))
    }
}

/// Adds one feature's handlers. The type of a handler's last argument says what it handles.
pub(crate) struct Routes<'r, F> {
    router: &'r mut Router,
    feature: Arc<F>,
}

impl<F: Send + Sync + 'static> Routes<'_, F> {
    pub(crate) fn command<C: Command, R: Into<Answer>>(
        self,
        handler: impl for<'a> Handler<'a, F, C, R>,
    ) -> Self {
        self.command_as(|command| command, handler)
    }

    /// For a command that shares its handler with others, or with a button.
    pub(crate) fn command_as<C: Command, T: Send + 'static, R: Into<Answer>>(
        self,
        convert: fn(C) -> T,
        handler: impl for<'a> Handler<'a, F, T, R>,
    ) -> Self {
        let spec = C::spec();
        self.router.commands.push(spec.clone());
        self.add(handler, move |request| match &request.input {
            Input::Command(call) if spec.is_called_by(&call.family, &call.name) => Some(
                check(&spec, request, call).and_then(|()| Ok((C::PRICE, convert(C::read(call)?)))),
            ),
            _ => None,
        })
    }

    pub(crate) fn buttons<A: Action, R: Into<Answer>>(
        self,
        handler: impl for<'a> Handler<'a, F, A, R>,
    ) -> Self {
        self.add(handler, |request| tapped(request).map(|it: A| Ok((it.price(), it))))
    }

    /// For one button that does what a command does. `convert` is given the button's game.
    pub(crate) fn button_as<A: Action + PartialEq + Sync, T: Send + 'static, R: Into<Answer>>(
        self,
        button: A,
        convert: fn(GameId) -> T,
        handler: impl for<'a> Handler<'a, F, T, R>,
    ) -> Self {
        self.add(handler, move |request| {
            let game =
                request.tapped_game().filter(|_| tapped(request).as_ref() == Some(&button))?;
            Some(Ok((button.price(), convert(game.id))))
        })
    }

    /// The handler is given the form's id, and what was put into it.
    pub(crate) fn form<A: Action, R: Into<Answer>>(
        self,
        handler: impl for<'a> Handler<'a, F, (A, FormReply), R>,
    ) -> Self {
        self.add(handler, |request| {
            let Input::Form { id, reply } = &request.input else { return None };
            let form: A = GameRef::split(id)?.1.parse().ok()?;
            Some(Ok((form.price(), (form, reply.clone()))))
        })
    }

    /// The handler is given what has been typed so far, in any command's option of this name.
    pub(crate) fn suggestions(
        self,
        name: &'static str,
        handler: impl for<'a> Handler<'a, F, String, Suggestions>,
    ) -> Self {
        self.add(handler, move |request| match &request.input {
            Input::Suggest { option, call } if option == name => {
                Some(Ok((Price::Slight, call.text(name).unwrap_or_default().into())))
            }
            _ => None,
        })
    }

    /// `select` gives the handler's last argument, for any request that it takes.
    pub(crate) fn add<T: Send + 'static, R: Into<Answer>>(
        self,
        handler: impl for<'a> Handler<'a, F, T, R>,
        select: impl Fn(&Request) -> Option<Result<(Price, T), Refusal>> + Send + Sync + 'static,
    ) -> Self {
        let feature = Arc::clone(&self.feature);
        self.router.routes.push(Box::new(move |request| {
            Some(select(request)?.map(|(price, argument)| {
                let feature = Arc::clone(&feature);
                let call = async move { Ok(handler(&feature, request, argument).await?.into()) };
                (price, call.boxed())
            }))
        }));
        self
    }
}

fn tapped<A: Action>(request: &Request) -> Option<A> {
    let Input::Tap { button, .. } = &request.input else { return None };
    GameRef::split(button)?.1.parse().ok()
}

fn check(spec: &Spec, request: &Request, call: &Call) -> Result<(), Refusal> {
    for (name, _) in &call.options {
        let is_declared = spec.options.iter().any(|option| option.name == name);
        require!(is_declared, refuse!("refuse-unknown-option", option = names::escape(name)));
    }
    // A server can show these commands to anyone, so Discord's own check is only a default.
    if spec.family == Family::DamAdmin {
        request.server()?;
        require!(request.may_manage, refuse!("refuse-not-a-manager"));
    }
    Ok(())
}
