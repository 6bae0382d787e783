//! Short forms of rusqlite's calls, which keep each statement prepared.

use rusqlite::{Connection, Error, Params, Row, types::FromSql};

use super::error::Result;

/// The connection, inside a transaction.
pub(super) struct Db<'a>(pub &'a Connection);

impl Db<'_> {
    /// Gives the number of rows that changed.
    pub(super) fn run(&self, sql: &str, values: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(values)?)
    }

    pub(super) fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.0.prepare_cached(sql)?.query_and_then(values, read)?.collect()
    }

    /// The first row, if there is one.
    pub(super) fn find<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.0.prepare_cached(sql)?.query_and_then(values, read)?.next().transpose()
    }

    /// The value of a statement that gives one row of one column.
    pub(super) fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<T> {
        Ok(self.0.prepare_cached(sql)?.query_one(values, |row| row.get(0))?)
    }

    pub(super) fn exists(&self, sql: &str, values: impl Params) -> Result<bool> {
        Ok(self.0.prepare_cached(sql)?.exists(values)?)
    }
}

/// Reads a row of one column.
pub(super) fn single<T: FromSql>(row: &Row) -> Result<T> {
    Ok(row.get(0)?)
}

/// Reads all of a row's columns.
pub(super) fn tuple<T: for<'a> TryFrom<&'a Row<'a>, Error = Error>>(row: &Row) -> Result<T> {
    Ok(row.try_into()?)
}
