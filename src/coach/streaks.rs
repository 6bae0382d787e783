//! Puzzles solved in a row, and days in a row.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streaks {
    /// Puzzles in a row that were solved at the first try.
    pub run: u32,
    pub best_run: u32,
    /// Daily puzzles in a row, up to `last_day`.
    pub days: u32,
    pub best_days: u32,
    pub last_day: Option<u32>,
}

impl Streaks {
    pub(crate) fn first_try(&mut self, solved: bool) {
        self.run = if solved { self.run + 1 } else { 0 };
        self.best_run = self.best_run.max(self.run);
    }

    /// Counts today's daily puzzle, however many tries it took.
    pub(crate) fn daily_solved(&mut self, today: u32) {
        if self.last_day < Some(today) {
            self.days = self.days_as_of(today) + 1;
            self.last_day = Some(today);
            self.best_days = self.best_days.max(self.days);
        }
    }

    /// The streak of days, which is not broken just because today's puzzle is still unsolved.
    pub(crate) fn days_as_of(&self, today: u32) -> u32 {
        if self.last_day.is_some_and(|last| last + 1 >= today) { self.days } else { 0 }
    }
}
