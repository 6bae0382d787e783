//! Why a request changed nothing.

use super::{causes::bad_turn, front::Permission, names};
use crate::rules::{Side, TurnError};
use crate::session::{Player, SavedGame};
use crate::store::StoreError;
use crate::wording::{Language, say};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

pub(crate) enum Error {
    /// The person's mistake. They get advice.
    Refused(Refusal),
    /// Not the person's doing. It is logged, and they get an apology.
    Fault(Fault),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("the work was cut short by a bug")]
    Panic,
}

/// Only a refusal that some caller has to recognise gets a variant. Others are made by
/// [`refuse!`], where they arise.
pub(crate) enum Refusal {
    NoGame,
    /// The game belongs to those in these seats.
    Onlooker(Box<[Player; 2]>),
    Turn(TurnError),
    /// The channel has a game and no thread can be opened, perhaps for want of these permissions.
    Busy(Vec<Permission>),
    UnknownButton,
    Other(Box<dyn Fn(Language) -> String + Send + Sync>),
}

/// `refuse!("key", name = value, …)` is a [`Refusal`] with that wording.
macro_rules! refuse {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let values = [$((stringify!($name), $crate::wording::say!(@value $name $($value)?))),*];
        $crate::chat::protocol::Refusal::new(move |language| language.format($key, &values))
    }};
}
pub(crate) use refuse;

/// Returns a refusal from the function unless a condition holds.
macro_rules! require {
    ($condition:expr, $refusal:expr $(,)?) => {
        let holds: bool = $condition;
        if !holds {
            return Err($refusal.into());
        }
    };
}
pub(crate) use require;

impl Refusal {
    /// For wording whose values depend on the language.
    pub(crate) fn new(explain: impl Fn(Language) -> String + Send + Sync + 'static) -> Self {
        Self::Other(Box::new(explain))
    }

    pub(crate) fn onlooker(saved: &SavedGame) -> Self {
        Self::Onlooker(saved.setup.seats.clone().into())
    }

    /// The bot lacks these permissions in the channel.
    pub(crate) fn lacking(missing: Vec<Permission>) -> Self {
        Self::new(move |language| {
            let permissions = names::permissions(language, &missing);
            say!(language, "refuse-permission", permissions)
        })
    }

    pub(crate) fn explain(&self, language: Language) -> String {
        match self {
            Self::NoGame => say!(language, "refuse-no-game"),
            Self::Onlooker(seats) if seats.contains(&Player::Crowd) => {
                say!(language, "refuse-crowd")
            }
            Self::Onlooker(seats) => {
                let sides = Side::BOTH
                    .into_iter()
                    .filter(|&it| !matches!(seats[it as usize], Player::Animal(_)));
                let owners: Vec<_> = sides.map(|it| names::seat(language, seats, it)).collect();
                let name = names::all_of(language, &owners);
                say!(language, "refuse-onlooker", name, count = owners.len())
            }
            Self::Turn(error) => bad_turn(language, error),
            Self::Busy(missing) if missing.is_empty() => say!(language, "refuse-busy"),
            Self::Busy(missing) => {
                let permissions = names::permissions(language, missing);
                say!(language, "refuse-busy-permission", permissions)
            }
            Self::UnknownButton => say!(language, "refuse-unknown-button"),
            Self::Other(explain) => explain(language),
        }
    }
}

impl<T: Into<Refusal>> From<T> for Error {
    fn from(refusal: T) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Fault(error.into())
    }
}

/// Runs heavy work off the async threads.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Fault> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Fault::Panic)
}
