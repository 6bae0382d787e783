//! How people have done at puzzles, and how hard each puzzle has proved.

use std::collections::HashMap;

use rusqlite::{Row, params};

use super::columns::optional;
use super::error::Result;
use super::handle::Store;
use super::players;
use super::ratings::{glicko, rating_at};
use super::sql::{Db, tuple};
use crate::clock::Timestamp;
use crate::coach::{Puzzle, Streaks};
use crate::game::Rating;
use crate::ids::{ChannelId, ServerId, UserId};
use crate::session::{OpenPuzzle, Person, Solver, Standing};

impl Store {
    pub(crate) async fn solver(&self, account: UserId) -> Result<Solver> {
        self.transact(move |db| load(db, account)).await
    }

    /// Gives the solver as changed, with whatever the change returns.
    pub(crate) async fn change_solver<T: Send + 'static>(
        &self,
        account: UserId,
        change: impl FnOnce(&mut Solver) -> T + Send + 'static,
    ) -> Result<(Solver, T)> {
        self.transact(move |db| update(db, account, change)).await
    }

    /// Sends typed moves in a channel to the mistake or drill that this button shows. With none they
    /// go nowhere, and not back to an older puzzle.
    pub(crate) async fn open_practice(
        &self,
        account: UserId,
        channel: ChannelId,
        button: Option<String>,
    ) -> Result<()> {
        let open = Some((channel, button.unwrap_or_default()));
        self.change_solver(account, |it| it.practice = open).await.map(drop)
    }

    /// As [`Store::change_solver`], for a try at a puzzle, whose rating can change too. A try in a
    /// server puts the person on its leaderboard.
    pub(crate) async fn record_try<T: Send + 'static>(
        &self,
        by: Person,
        server: Option<ServerId>,
        puzzle: &'static Puzzle,
        change: impl FnOnce(&mut Solver, &mut Rating) -> T + Send + 'static,
    ) -> Result<(Solver, T)> {
        self.transact(move |db| {
            let before = rating_of(db, puzzle)?;
            let mut after = before;
            let result = update(db, by.account, |solver| change(solver, &mut after))?;
            if after != before {
                let Rating(it) = after;
                db.run(
                    "REPLACE INTO puzzle_ratings VALUES (?, ?, ?, ?)",
                    (puzzle.number, it.rating, it.deviation, it.volatility),
                )?;
                if server.is_some() {
                    players::enrol(db, &by.into(), server)?;
                }
            }
            Ok(result)
        })
        .await
    }

    /// By number, for the puzzles that anyone has tried.
    pub(crate) async fn puzzle_ratings(&self) -> Result<HashMap<u32, f64>> {
        let all = self.look_up(|db| db.all("SELECT puzzle, rating FROM puzzle_ratings", [], tuple));
        Ok(all.await?.into_iter().collect())
    }

    /// Everyone known in a server who has a rating at puzzles, the best first.
    pub(crate) async fn puzzle_standings(
        &self,
        of: ServerId,
        now: Timestamp,
    ) -> Result<Vec<Standing>> {
        let sql = "SELECT account, nicknames.name, handle, rating, deviation, volatility, rated_at,
                          (SELECT count(*) FROM attempts WHERE account = solvers.account) AS tried
                   FROM solvers JOIN players USING (account) JOIN nicknames ON player = id
                   WHERE server = ? AND rating IS NOT NULL ORDER BY rating DESC, rated_at";
        let read = move |row: &Row| {
            Ok(Standing {
                person: players::person(row)?,
                rating: rating_at(row, now)?,
                games: row.get("tried")?,
            })
        };
        self.look_up(move |db| db.all(sql, [of], read)).await
    }
}

fn rating_of(db: &Db, puzzle: &Puzzle) -> Result<Rating> {
    let stored =
        db.find("SELECT * FROM puzzle_ratings WHERE puzzle = ?", [puzzle.number], glicko)?;
    Ok(stored.unwrap_or_else(|| puzzle.first_rating()))
}

fn update<T>(
    db: &Db,
    account: UserId,
    change: impl FnOnce(&mut Solver) -> T,
) -> Result<(Solver, T)> {
    let before = load(db, account)?;
    let mut solver = before.clone();
    let result = change(&mut solver);
    if solver != before {
        save(db, account, &solver, &before)?;
    }
    Ok((solver, result))
}

fn load(db: &Db, account: UserId) -> Result<Solver> {
    let sql = "SELECT puzzle, solved FROM attempts WHERE account = ?";
    let read = |row: &Row| {
        let open = |number| -> Result<_> {
            Ok(OpenPuzzle { number, step: row.get("open_step")?, channel: row.get("open_in")? })
        };
        let rated = |at| glicko(row).map(|rating| (rating, at));
        Ok(Solver {
            streaks: Streaks {
                run: row.get("run")?,
                best_run: row.get("best_run")?,
                days: row.get("days")?,
                best_days: row.get("best_days")?,
                last_day: row.get("last_day")?,
            },
            rating: row.get::<_, Option<_>>("rated_at")?.map(rated).transpose()?,
            theme: optional(row.get("theme")?),
            difficulty: optional(row.get("difficulty")?),
            board: optional(row.get("board")?),
            open: row.get::<_, Option<_>>("open_puzzle")?.map(open).transpose()?,
            practice: Option::zip(row.get("practice_in")?, row.get("practice")?),
            attempts: db.all(sql, [account], tuple)?.into_iter().collect(),
        })
    };
    Ok(db.find("SELECT * FROM solvers WHERE account = ?", [account], read)?.unwrap_or_default())
}

fn save(db: &Db, account: UserId, solver: &Solver, before: &Solver) -> Result<()> {
    let Solver { streaks, rating, theme, difficulty, board, open, practice, attempts } = solver;
    let sql = "REPLACE INTO solvers (account, run, best_run, days, best_days, last_day, rating,
                   deviation, volatility, rated_at, theme, difficulty, board, open_puzzle,
                   open_step, open_in, practice_in, practice)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let values = params![
        account,
        streaks.run,
        streaks.best_run,
        streaks.days,
        streaks.best_days,
        streaks.last_day,
        rating.map(|(Rating(it), _)| it.rating),
        rating.map(|(Rating(it), _)| it.deviation),
        rating.map(|(Rating(it), _)| it.volatility),
        rating.map(|(_, at)| at),
        theme.map(|it| it.to_string()),
        difficulty.map(|it| it.to_string()),
        board.map(|it| it.to_string()),
        open.map(|it| it.number),
        open.map(|it| it.step),
        open.map(|it| it.channel),
        practice.as_ref().map(|(channel, _)| channel),
        practice.as_ref().map(|(_, button)| button),
    ];
    db.run(sql, values)?;
    for (puzzle, solved) in attempts.iter().filter(|it| !before.attempts.contains_key(it.0)) {
        db.run("INSERT INTO attempts VALUES (?, ?, ?)", (account, puzzle, solved))?;
    }
    Ok(())
}
