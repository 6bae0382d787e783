//! Users' text: without the characters that cannot be seen, and shortened to fit.

mod label;

use unicode_normalization::char::is_combining_mark;

pub(crate) use self::label::Label;

/// Removes what is invisible or changes the direction of writing, and makes each run of spaces one.
/// The result is empty if nothing in the text would show.
pub(crate) fn visible(text: &str) -> String {
    let kept: String = text.chars().filter(|&c| !is_invisible(c)).collect();
    let shows = |word: &&str| word.chars().any(|c| !is_joiner(c) && !is_combining_mark(c));
    kept.split_whitespace().filter(shows).collect::<Vec<_>>().join(" ")
}

/// Unicode's default-ignorable characters other than joiners, and the blank Braille cell.
fn is_invisible(c: char) -> bool {
    let is_direction_mark =
        matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}');
    let is_blank_letter =
        matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    let has_no_width = matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{180e}' | '\u{200b}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
    );
    let is_format = matches!(c, '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}')
        || matches!(c, '\u{1d173}'..='\u{1d17a}');
    is_direction_mark
        || is_blank_letter
        || has_no_width
        || is_format
        || (c.is_control() && !c.is_whitespace())
}

/// These are invisible alone, but they shape Jawi, Tamil, emoji and flags.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{e0000}'..='\u{e0fff}')
}

#[cfg(test)]
mod tests {
    use super::visible;

    #[test]
    fn only_what_shows_or_shapes_is_kept() {
        for blank in ["\u{3164}", "\u{2800} \u{200d}", "\u{200f}\u{fe0f}", "\u{e0020}\u{17b4}"] {
            assert_eq!(visible(blank), "");
        }
        assert_eq!(visible(" \u{202e}A\u{200e}li\u{61c}\n bin\u{0} Abu"), "Ali bin Abu");
        for name in ["👩\u{200d}🌾 ❤\u{fe0f}", "ک\u{200c}ب", "குமார்"] {
            assert_eq!(visible(name), name);
        }
    }
}
