use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{GrayImage, Luma, Rgba, RgbaImage};
use imageproc::drawing::{draw_text_mut, text_size};

use super::{
    brush::Point,
    palette::{Colour, mix},
};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/Lato-Bold.ttf"))
        .expect("the embedded font is valid")
});

/// Writes on an opaque part of an image, centred on the height of a digit.
pub(super) fn write(image: &mut RgbaImage, text: &str, centre: Point, size: f32, colour: Colour) {
    let (width, _) = text_size(size, &*FONT, text);
    let mut mask = GrayImage::new(width + 2, size as u32 + 2);
    draw_text_mut(&mut mask, Luma([u8::MAX]), 0, 0, size, &*FONT, text);

    let digit_middle = FONT.as_scaled(size).ascent() - 0.3 * size;
    let (left, top) = (centre.x - width as f32 / 2.0, centre.y - digit_middle);
    for (x, y, &Luma([ink])) in mask.enumerate_pixels() {
        let (x, y) = ((left + x as f32).round() as u32, (top + y as f32).round() as u32);
        if let Some(Rgba([r, g, b, _])) = image.get_pixel_mut_checked(x, y) {
            [*r, *g, *b] = mix([*r, *g, *b], colour, f32::from(ink) / 255.0);
        }
    }
}
