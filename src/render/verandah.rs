//! The view across the board: a verandah, the animal who sits there, and how the game ended.
//!
//! The drawings are the SVG files in `assets/art`. They are embedded as PNG, which spares the build
//! an SVG renderer.

use std::io::Cursor;
use std::sync::{Arc, LazyLock};

use dashmap::DashMap;

use super::bitmap::RgbaImage;
use super::brush::{Point, coverage, point};
use super::canvas::{Canvas, Sprite};
use super::encoding::Top;
use super::layout::PICTURE;
use super::lettering::{self, Align};
use super::palette::{Colour, GOLD, INDIGO, INK, IVORY, mix};
use super::wood;

const PORTRAIT_WIDTH: u32 = 160;
/// The width of a post at either side.
const POST: u32 = 26;

macro_rules! drawing {
    ($name:literal) => {
        decode(include_bytes!(concat!("../../assets/art/", $name, ".png")))
    };
}

static BACKDROP: LazyLock<Canvas> = LazyLock::new(|| Canvas::new(&drawing!("verandah")));
static PORTRAITS: LazyLock<[Sprite; 4]> = LazyLock::new(|| {
    [drawing!("memerang"), drawing!("enggang"), drawing!("harimau"), drawing!("kancil")]
        .map(|it| Sprite::new(&it))
});
/// One for each opponent and result that has been shown: a few hundred at most, of 10 KB each.
static PAINTED: LazyLock<DashMap<Verandah, Arc<Top>>> = LazyLock::new(DashMap::new);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Portrait {
    Otter,
    Hornbill,
    Tiger,
    MouseDeer,
}

/// An animal, with the words on its name plate.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Host {
    pub portrait: Portrait,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Verandah {
    pub host: Option<Host>,
    /// A few words, and never a person's name, which the font might not have.
    pub result: Option<String>,
    /// A smaller line above the result. It can hold a name that is [`legible`](super::legible).
    pub caption: Option<String>,
}

/// All four animals side by side, each with a line under its name.
#[derive(Clone, Debug)]
pub(crate) struct Lineup(pub [(Host, String); 4]);

impl Verandah {
    /// The PNG of the verandah with a board in front of it.
    pub(super) fn png_with(&self, board: &Canvas) -> Vec<u8> {
        // With names in them, there would be no end to the number that are kept.
        if self.caption.is_some() {
            return Top::new(&self.paint()).png_with(board);
        }
        let paint = || Top::new(&self.paint()).into();
        let top = Arc::clone(&PAINTED.entry(self.clone()).or_insert_with(paint));
        top.png_with(board)
    }

    fn paint(&self) -> Canvas {
        let mut canvas = BACKDROP.clone();
        match (&self.host, &self.result) {
            (None, None) => {}
            (Some(host), None) => {
                canvas.lay(host.sprite(), ((PICTURE - PORTRAIT_WIDTH) / 2, 0));
                canvas.lay(&plaque(&host.name, (232, 46), 33.0, IVORY), (452, 92));
            }
            (host, Some(result)) => {
                const WIDTH: u32 = 450;
                let mut left = (PICTURE - WIDTH) / 2;
                if let Some(host) = host {
                    canvas.lay(host.sprite(), (POST + 20, 0));
                    left = PICTURE - WIDTH - POST - 20;
                }
                if let Some(caption) = &self.caption {
                    canvas.lay(&plaque(caption, (WIDTH, 52), 38.0, IVORY), (left, 10));
                    canvas.lay(&plaque(result, (WIDTH, 72), 50.0, GOLD), (left, 66));
                } else {
                    canvas.lay(&plaque(result, (WIDTH, 84), 56.0, GOLD), (left, 38));
                }
            }
        }
        canvas
    }
}

impl Host {
    fn sprite(&self) -> &'static Sprite {
        &PORTRAITS[self.portrait as usize]
    }
}

impl Lineup {
    pub(crate) fn to_png(&self) -> Vec<u8> {
        const PITCH: u32 = 174;
        let left = |place: u32| (PICTURE - 4 * PITCH) / 2 + place * PITCH;
        let mut view = BACKDROP.clone();
        let mut floor = RgbaImage::from_fn(PICTURE, 92, wood::plank);
        for ((host, line), place) in self.0.iter().zip(0..) {
            view.lay(host.sprite(), (left(place) + (PITCH - PORTRAIT_WIDTH) / 2, 0));
            for (text, y, colour) in [(&host.name, 26.0, GOLD), (line, 64.0, IVORY)] {
                let middle = point((left(place) + PITCH / 2) as f32, y);
                let fit = (34.0, PITCH as f32 - 10.0);
                lettering::write_within(
                    &mut floor,
                    &text.into(),
                    (middle, Align::Centre),
                    fit,
                    colour,
                );
            }
        }
        Top::new(&view).png_with(&Canvas::new(&floor))
    }
}

/// Text on indigo, in a border of its own colour.
fn plaque(text: &str, (width, height): (u32, u32), size: f32, colour: Colour) -> Sprite {
    const ROUNDING: f32 = 12.0;
    let middle = point(width as f32, height as f32) * 0.5;
    let mut image = RgbaImage::from_fn(width, height, |x, y| {
        let edge = (Point::pixel(x, y) - middle).distance_to_box(middle, ROUNDING);
        let border = mix(INK, colour, coverage(edge + 2.0));
        let [r, g, b] = mix(border, INDIGO, coverage(edge + 5.0));
        [r, g, b, (255.0 * coverage(edge)) as u8]
    });
    let fit = (size, width as f32 - 2.0 * ROUNDING);
    lettering::write_within(&mut image, &text.into(), (middle, Align::Centre), fit, colour);
    Sprite::new(&image)
}

fn decode(png: &[u8]) -> RgbaImage {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().expect("the embedded drawings are valid");
    let mut image = RgbaImage::new(reader.info().width, reader.info().height);
    reader.next_frame(image.pixels.as_flattened_mut()).expect("the embedded drawings are valid");
    image
}
