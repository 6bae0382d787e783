//! The only colours that a picture has. Few shades in flat runs are what keeps the PNG small.

use std::sync::LazyLock;

pub(super) type Colour = [u8; 3];

pub(super) const INK: Colour = [20, 14, 20];
pub(super) const PLANK_DARK: Colour = [66, 39, 23];
pub(super) const PLANK_LIGHT: Colour = [122, 78, 45];
pub(super) const CANE_DARK: Colour = [205, 168, 116];
pub(super) const CANE_LIGHT: Colour = [228, 197, 148];
pub(super) const INDIGO: Colour = [27, 40, 92];
pub(super) const INDIGO_PALE: Colour = [49, 68, 130];
pub(super) const WAX: Colour = [104, 126, 180];
pub(super) const IVORY: Colour = [255, 248, 228];
pub(super) const CREAM: Colour = [246, 229, 190];
pub(super) const CREAM_SHADE: Colour = [196, 158, 106];
pub(super) const RED: Colour = [204, 46, 38];
pub(super) const RED_SHADE: Colour = [122, 20, 22];
pub(super) const CORAL: Colour = [240, 112, 88];
pub(super) const BLUSH: Colour = [255, 214, 190];
pub(super) const GOLD: Colour = [255, 204, 56];
pub(super) const TEAL: Colour = [26, 122, 140];
pub(super) const MINT: Colour = [150, 240, 214];
// Only the drawings in `assets/art` have these three.
const ORANGE: Colour = [232, 132, 36];
const FAWN: Colour = [176, 110, 54];
const PADDY: Colour = [74, 146, 80];

/// Colours that meet in the picture, and how many shades lie between them.
const RAMPS: [(Colour, Colour, u8); 37] = [
    (PLANK_DARK, PLANK_LIGHT, 5),
    (PLANK_DARK, INK, 2),
    (CANE_DARK, CANE_LIGHT, 3),
    (CANE_DARK, INK, 4),
    (INDIGO, INK, 2),
    (INDIGO, INDIGO_PALE, 2),
    (INDIGO_PALE, WAX, 3),
    (INDIGO, IVORY, 5),
    (INDIGO, GOLD, 4),
    (IVORY, CREAM, 2),
    (IVORY, INK, 5),
    (CREAM, CREAM_SHADE, 4),
    (CREAM_SHADE, PLANK_LIGHT, 3),
    (RED, RED_SHADE, 4),
    (RED, CORAL, 3),
    (RED, GOLD, 4),
    (RED_SHADE, INK, 3),
    (RED_SHADE, BLUSH, 4),
    (CORAL, BLUSH, 3),
    (CORAL, INK, 4),
    (CORAL, INDIGO, 3),
    (GOLD, INK, 5),
    (GOLD, CANE_LIGHT, 2),
    (TEAL, INK, 4),
    (TEAL, INDIGO, 2),
    (TEAL, MINT, 5),
    (TEAL, GOLD, 3),
    (MINT, INK, 5),
    (MINT, INDIGO, 4),
    (IVORY, PLANK_DARK, 5),
    (ORANGE, INK, 3),
    (ORANGE, IVORY, 2),
    (FAWN, IVORY, 3),
    (PADDY, PLANK_DARK, 2),
    (TEAL, IVORY, 3),
    (TEAL, PLANK_DARK, 2),
    (RED, IVORY, 3),
];

pub(super) static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

pub(super) struct Palette {
    colours: Vec<Colour>,
    /// The nearest index for each colour cut to five bits a channel.
    coarse: Vec<u8>,
}

impl Palette {
    fn new() -> Self {
        let mut colours: Vec<_> = RAMPS
            .iter()
            .flat_map(|&(from, to, steps)| {
                (0..=steps).map(move |step| mix(from, to, f32::from(step) / f32::from(steps)))
            })
            .collect();
        colours.sort_unstable();
        colours.dedup();
        assert!(colours.len() < 256, "a palette has 256 places, and a GIF needs one to be clear");
        let mut palette = Self { colours, coarse: Vec::new() };
        let levels = || (4..=252).step_by(8);
        palette.coarse = levels()
            .flat_map(|r| levels().flat_map(move |g| levels().map(move |b| [r, g, b])))
            .map(|colour| palette.nearest(colour))
            .collect();
        palette
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    /// The nearest colour's index. It is exact but slow, so it suits what is painted only once.
    pub(super) fn nearest(&self, colour: Colour) -> u8 {
        let distance = |other: &Colour| {
            let error = |channel: usize| u32::from(colour[channel].abs_diff(other[channel])).pow(2);
            3 * error(0) + 4 * error(1) + 2 * error(2)
        };
        let indexed = self.colours.iter().zip(0..=u8::MAX);
        indexed.min_by_key(|(other, _)| distance(other)).map_or(0, |(_, index)| index)
    }

    /// Blends a colour over an index. It is fast but approximate, which is enough for soft edges.
    pub(super) fn blend(&self, under: u8, over: Colour, opacity: f32) -> u8 {
        let mixed = mix(self.colours[usize::from(under)], over, opacity);
        let [r, g, b] = mixed.map(|channel| usize::from(channel >> 3));
        self.coarse[r << 10 | g << 5 | b]
    }
}

pub(super) fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|channel| {
        (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share + 0.5) as u8
    })
}
