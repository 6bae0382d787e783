//! Writes text on a picture.

use ab_glyph::{Font, FontRef, GlyphId, OutlinedGlyph, ScaleFont};

use super::bitmap::{Bitmap, RgbaImage};
use super::brush::Point;
use super::fonts::EMBEDDED;
use super::palette::{Colour, mix};
use super::shaping::{Glyph, Shaped};
use crate::text::Label;

/// Text is shrunk to no less than this share of its size before it is cut short.
const SMALLEST: f32 = 0.8;
/// How far text may reach below its middle, as a share of its size.
const DEEPEST: f32 = 0.62;

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
}

fn latin() -> &'static FontRef<'static> {
    &EMBEDDED[0].outlines
}

/// Writes in any script, at the size that is wanted if the text then fits the width.
pub(super) fn write_within(
    image: &mut RgbaImage,
    label: &Label,
    (at, align): (Point, Align),
    (wanted, room): (f32, f32),
    colour: Colour,
) {
    // A size is the height of a line in the Latin font, as it is for `write`.
    let em = wanted * EMBEDDED[0].units_per_em() / latin().height_unscaled();
    let (line, fitted) = Shaped::to_fit(label, [SMALLEST * em, em], room);
    let left = match align {
        Align::Left => at.x,
        Align::Centre => at.x - line.width * fitted / 2.0,
    };
    let baseline = (at.y + 0.3 * wanted * fitted / em).round();
    let outline = |glyph: &Glyph| {
        let font = &glyph.font.outlines;
        let scale = fitted * font.height_unscaled() / glyph.font.units_per_em();
        let place = (left + glyph.x * fitted, baseline - glyph.y * fitted);
        font.outline_glyph(GlyphId(glyph.id).with_scale_and_position(scale, place))
    };
    let outlines: Vec<_> = line.glyphs.iter().filter_map(outline).collect();
    // Jawi reaches far below the line. Without its dots there, a letter would read as another.
    let lowest = outlines.iter().map(|it| it.px_bounds().max.y).fold(0.0, f32::max);
    let rise = (lowest - (at.y + DEEPEST * wanted)).max(0.0).ceil();
    for outline in outlines {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, coverage| {
            if let Some([r, g, b, _]) = image.get_mut(
                x.wrapping_add_signed(corner.x as i32),
                y.wrapping_add_signed((corner.y - rise) as i32),
            ) {
                [*r, *g, *b] = mix([*r, *g, *b], colour, coverage.clamp(0.0, 1.0));
            }
        });
    }
}

/// Writes Latin text on an opaque part of an image, centred on the height of a digit.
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

    let digit_middle = latin().as_scaled(size).ascent() - 0.3 * size;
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
    let font = latin().as_scaled(size);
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
