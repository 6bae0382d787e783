use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlinedGlyph, ScaleFont};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::bitmap::{Bitmap, RgbaImage};
use super::brush::{Point, point};
use super::palette::{Colour, mix};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/Lato-Bold.ttf"))
        .expect("the embedded font is valid")
});

/// Text is shrunk to no less than this share of its size before it is cut short.
const SMALLEST: f32 = 0.8;

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
}

/// Rewrites text in characters that the font has, or gives `None` if a letter would be lost.
/// Emoji are dropped, ornamental letters become plain, and a letter may lose its accent.
pub(crate) fn legible(text: &str) -> Option<String> {
    let has = |c: &char| FONT.glyph_id(*c).0 != 0 && !c.is_control() && !is_combining_mark(*c);
    let mut drawn = String::new();
    for letter in text.nfkc() {
        match [letter].into_iter().chain([letter].into_iter().nfd().take(1)).find(has) {
            Some(found) => drawn.push(found),
            None if letter.is_alphanumeric() => return None,
            None if is_combining_mark(letter) => {}
            None => drawn.push(' '),
        }
    }
    let drawn = drawn.split_whitespace().collect::<Vec<_>>().join(" ");
    drawn.contains(char::is_alphanumeric).then_some(drawn)
}

/// As [`write`], at the size that is wanted if the text then fits the width.
pub(super) fn write_within(
    image: &mut RgbaImage,
    text: &str,
    (at, align): (Point, Align),
    (wanted, room): (f32, f32),
    colour: Colour,
) {
    let width = |text: &str, size| lay_out(text, size).1 as f32;
    let size = wanted * (room / (width(text, wanted) + 1.0)).clamp(SMALLEST, 1.0);
    let cuts = text.char_indices().rev().map(|(end, _)| format!("{}…", text[..end].trim_end()));
    let fitting =
        [text.to_owned()].into_iter().chain(cuts).find(|it| width(it, size) <= room + 1.0);
    let Some(text) = fitting.filter(|it| !it.is_empty()) else { return };
    let centre = match align {
        Align::Left => at + point(width(&text, size) / 2.0, 0.0),
        Align::Centre => at,
    };
    write(image, &text, centre, size, colour);
}

/// Writes on an opaque part of an image, centred on the height of a digit.
pub(super) fn write(image: &mut RgbaImage, text: &str, centre: Point, size: f32, colour: Colour) {
    let (glyphs, width) = lay_out(text, size);
    let mut mask = Bitmap::<u8>::new(width + 2, size as u32 + 2);
    for glyph in glyphs {
        let corner = glyph.px_bounds().min;
        glyph.draw(|x, y, coverage| {
            let x = x.wrapping_add_signed(corner.x as i32);
            let y = y.wrapping_add_signed(corner.y as i32);
            if let Some(ink) = mask.get_mut(x, y) {
                let coverage = coverage.clamp(0.0, 1.0);
                *ink = (f32::from(*ink) * (1.0 - coverage) + 255.0 * coverage) as u8;
            }
        });
    }

    let digit_middle = FONT.as_scaled(size).ascent() - 0.3 * size;
    let left = centre.x - width as f32 / 2.0;
    let top = centre.y - digit_middle;
    for (x, y, ink) in mask.enumerate() {
        let x = (left + x as f32).round() as u32;
        let y = (top + y as f32).round() as u32;
        if let Some([r, g, b, _]) = image.get_mut(x, y) {
            [*r, *g, *b] = mix([*r, *g, *b], colour, f32::from(ink) / 255.0);
        }
    }
}

/// Places the glyphs of one line of text, and returns them with the line's width in pixels.
fn lay_out(text: &str, size: f32) -> (Vec<OutlinedGlyph>, u32) {
    let font = FONT.as_scaled(size);
    let mut glyphs: Vec<OutlinedGlyph> = Vec::new();
    let mut pen = 0.0;
    let mut previous = None;
    for id in text.chars().map(|letter| font.glyph_id(letter)) {
        pen += previous.replace(id).map_or(0.0, |previous| font.kern(previous, id));
        glyphs.extend(font.outline_glyph(id.with_scale_and_position(size, (pen, font.ascent()))));
        pen += font.h_advance(id);
    }
    (glyphs, if text.is_empty() { 0 } else { pen.ceil() as u32 + 1 })
}
