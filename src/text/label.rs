//! Text that stays distinct from its neighbours when it is shortened.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

/// Of a word that differs from another, at most this many characters are kept before the difference.
const LEAD_IN: usize = 6;

#[derive(Clone, Debug, Default)]
pub(crate) struct Label {
    text: String,
    /// In characters and in order. Each ends with the first in which it differs from another label.
    differences: Vec<Range<usize>>,
}

impl<T: Into<String>> From<T> for Label {
    fn from(text: T) -> Self {
        Self { text: text.into(), differences: Vec::new() }
    }
}

impl Label {
    pub(crate) fn among<'a>(text: String, others: impl IntoIterator<Item = &'a str>) -> Self {
        let letters: Vec<_> = text.chars().collect();
        let difference = |other: &str| {
            let shared = letters
                .iter()
                .zip(other.chars())
                .take_while(|(own, theirs)| own.eq_ignore_ascii_case(theirs))
                .count();
            // If this text is the beginning of the other, its end is what tells them apart.
            let at = (shared..letters.len())
                .find(|&it| letters[it] != ' ')
                .unwrap_or(letters.len().checked_sub(1)?);
            let word = letters[..at].iter().rposition(|&it| it == ' ').map_or(0, |it| it + 1);
            Some(word.max(at.saturating_sub(LEAD_IN))..at + 1)
        };
        let mut differences: Vec<_> =
            others.into_iter().filter(|it| *it != text).filter_map(difference).collect();
        differences.sort_by_key(|it| it.end);
        differences.dedup();
        Self { text, differences }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The text before and after the space at this byte.
    pub(crate) fn split_at_space(&self, at: usize) -> [Self; 2] {
        let start = self.text[..=at].chars().count();
        let before = self.differences.iter().filter(|it| it.end < start).cloned();
        let after = self
            .differences
            .iter()
            .filter(|it| it.start >= start)
            .map(|it| it.start - start..it.end - start);
        [
            Self { text: self.text[..at].into(), differences: before.collect() },
            Self { text: self.text[at + 1..].into(), differences: after.collect() },
        ]
    }

    /// The longest form that fits, with an ellipsis for each gap. It is empty if none does.
    pub(crate) fn shortened(&self, fits: impl Fn(&str) -> bool) -> String {
        if fits(&self.text) {
            return self.text.clone();
        }
        let lengths: Vec<_> = (1..self.text.chars().count()).collect();
        let longest = |dropped: usize| {
            let kept = &self.differences[dropped..];
            let length = lengths.partition_point(|&it| fits(&self.keeping(kept, it)));
            (length > 0).then(|| self.keeping(kept, length))
        };
        // Where there is no room for all the differences, the latest matter most.
        (0..=self.differences.len()).find_map(longest).unwrap_or_default()
    }

    /// Keeps these parts, and `length` characters from the start of each and of the whole text.
    fn keeping(&self, parts: &[Range<usize>], length: usize) -> String {
        let mut short = String::new();
        let mut is_kept = true;
        for (at, letter) in self.text.chars().enumerate() {
            let was_kept = is_kept;
            if !is_combining_mark(letter) {
                is_kept = at < length
                    || parts
                        .iter()
                        .any(|it| (it.start..it.end.max(it.start + length)).contains(&at));
            }
            if is_kept {
                short.push(letter);
            } else if was_kept {
                short.truncate(short.trim_end().len());
                short.push('…');
            }
        }
        short
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::Label;

    fn shorten(names: &[String], most: usize) -> Vec<String> {
        let label = |it: &String| Label::among(it.clone(), names.iter().map(String::as_str));
        names.iter().map(|it| label(it).shortened(|it| it.chars().count() <= most)).collect()
    }

    #[test]
    fn names_that_begin_alike_stay_distinct() {
        let pair =
            ["Muhammad Amirul bin Abdullah", "Muhammad Amirul bin Abdul Rahman"].map(String::from);
        assert_eq!(shorten(&pair, 20), ["Muhammad Am…Abdullah", "Muhammad Amir…Rahman"]);
        assert_eq!(shorten(&pair[..1], 10), ["Muhammad…"]);

        let mut names = Vec::new();
        for given in ["Muhammad Amirul", "Muhammad Haziq", "Muhammad Hafiz", "Nur"] {
            for father in
                ["", " bin Ali", " bin Abu", " bin Abu Bakar", " bin Zulkifli 1", " bin Zulkifli 2"]
            {
                names.push(format!("{given}{father}"));
            }
        }
        for most in 16..40 {
            let short = shorten(&names, most);
            assert!(short.iter().all(|it| (1..=most).contains(&it.chars().count())));
            assert_eq!(short.iter().collect::<HashSet<_>>().len(), names.len(), "{short:?}");
        }
    }

    #[test]
    fn a_vowel_sign_stays_with_its_letter() {
        assert_eq!(shorten(&["குமார் முத்து".into()], 4), ["கு…"]);
    }
}
