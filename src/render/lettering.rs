use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{GrayImage, Luma, Rgba, RgbaImage};
use imageproc::drawing::{draw_text_mut, text_size};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    brush::{Point, point},
    palette::{Colour, mix},
};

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
    let width = |text: &str, size| text_size(size, &*FONT, text).0 as f32;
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
    let (width, _) = text_size(size, &*FONT, text);
    let mut mask = GrayImage::new(width + 2, size as u32 + 2);
    draw_text_mut(&mut mask, Luma([u8::MAX]), 0, 0, size, &*FONT, text);

    let digit_middle = FONT.as_scaled(size).ascent() - 0.3 * size;
    let left = centre.x - width as f32 / 2.0;
    let top = centre.y - digit_middle;
    for (x, y, &Luma([ink])) in mask.enumerate_pixels() {
        let x = (left + x as f32).round() as u32;
        let y = (top + y as f32).round() as u32;
        if let Some(Rgba([r, g, b, _])) = image.get_pixel_mut_checked(x, y) {
            [*r, *g, *b] = mix([*r, *g, *b], colour, f32::from(ink) / 255.0);
        }
    }
}
