//! Turns a line of text in any mix of scripts and directions into glyphs with their places.

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::fonts::{EMBEDDED, Font, font_for};
use crate::text::Label;

/// Lengths are in ems. The origin is the left end of the baseline, and `y` goes up.
#[derive(Default)]
pub(super) struct Shaped {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

pub(super) struct Glyph {
    pub font: &'static Font,
    pub id: u16,
    pub x: f32,
    pub y: f32,
    /// What it stands for. Where several glyphs stand for some text together, the first has it.
    pub text: String,
}

/// Rewrites text in characters that some font has, or gives `None` if a letter would be lost.
/// Emoji are dropped, ornamental letters become plain, and a letter may lose its accent.
pub(crate) fn legible(text: &str) -> Option<String> {
    let mut drawn = String::new();
    for letter in text.nfkc() {
        let is_drawn = |c: &char| !c.is_control() && font_for(*c).is_some();
        // A mark or a joiner goes with the letter before it, and is in that letter's font.
        if is_combining_mark(letter) || matches!(letter, '\u{200c}' | '\u{200d}') {
            let base = drawn
                .chars()
                .rfind(|it| it.is_alphanumeric() || *it == ' ')
                .filter(|it| !it.is_ascii());
            drawn.extend(base.and_then(font_for).filter(|it| it.has(letter)).map(|_| letter));
            continue;
        }
        match [letter].into_iter().chain([letter].into_iter().nfd().take(1)).find(is_drawn) {
            Some(found) => drawn.push(found),
            None if letter.is_alphanumeric() => return None,
            None => drawn.push(' '),
        }
    }
    let drawn = drawn.split_whitespace().collect::<Vec<_>>().join(" ");
    drawn.contains(char::is_alphanumeric).then_some(drawn)
}

impl Shaped {
    pub(super) fn new(text: &str) -> Self {
        let mut line = Self::default();
        if text.is_empty() {
            return line;
        }
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let is_backward = levels[run.start].is_rtl();
            let mut parts = by_font(&text[run]);
            if is_backward {
                parts.reverse();
            }
            for (font, part) in parts {
                line.append(font, &part, is_backward);
            }
        }
        line
    }

    /// Shrinks a label to no less than `smallest` and then shortens it, until it fits the room.
    /// Gives it with its size.
    pub(super) fn to_fit(label: &Label, [smallest, wanted]: [f32; 2], room: f32) -> (Self, f32) {
        let whole = Self::new(label.text());
        if whole.width * smallest <= room {
            let size = wanted.min(room / whole.width);
            return (whole, size);
        }
        (Self::new(&label.shortened(|it| Self::new(it).width * smallest <= room)), smallest)
    }

    fn append(&mut self, font: &'static Font, text: &str, is_backward: bool) {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_backward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        if let Err(error) =
            harfrust::shape(&ShaperFont::new(&font.tables), &mut buffer, ShapeOptions::new())
        {
            return tracing::warn!("could not shape a name: {error}");
        }
        let ems = |units: i32| units as f32 / font.units_per_em();
        let starts: Vec<_> = buffer.glyph_infos().iter().map(|it| it.cluster as usize).collect();
        for (at, (info, place)) in
            buffer.glyph_infos().iter().zip(buffer.glyph_positions()).enumerate()
        {
            let end =
                starts.iter().copied().filter(|&it| it > starts[at]).min().unwrap_or(text.len());
            let is_first = !starts[..at].contains(&starts[at]);
            self.glyphs.push(Glyph {
                font,
                id: info.glyph_id as u16,
                x: self.width + ems(place.x_offset),
                y: ems(place.y_offset),
                text: if is_first { text[starts[at]..end].into() } else { String::new() },
            });
            self.width += ems(place.x_advance);
        }
    }
}

/// Splits text where the font has to change.
fn by_font(text: &str) -> Vec<(&'static Font, String)> {
    let mut parts: Vec<(&Font, String)> = Vec::new();
    for letter in text.chars() {
        let is_attached =
            is_combining_mark(letter) || matches!(letter, ' ' | '\u{200c}' | '\u{200d}');
        let font = font_for(letter).unwrap_or(&EMBEDDED[0]);
        match parts.last_mut() {
            Some((last, part))
                if std::ptr::eq(*last, font) || (is_attached && last.has(letter)) =>
            {
                part.push(letter);
            }
            _ => parts.push((font, letter.into())),
        }
    }
    parts
}
