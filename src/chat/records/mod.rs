//! The features that look back: the list of games, PDN in and out, profiles and the leaderboard.

mod export;
mod import;
mod ladder;
mod leaderboard;
mod list;
mod profile;
mod rerating;
mod titles;

#[cfg(test)]
pub(crate) use self::{
    export::ExportButton,
    import::ImportButton,
    leaderboard::{LeaderboardButton, Ranking},
    list::ListButton,
};
pub(crate) use self::{
    export::Exports, import::Imports, leaderboard::Leaderboards, list::GameList, profile::Profiles,
    rerating::Rerating,
};
