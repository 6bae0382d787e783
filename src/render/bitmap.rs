//! A grid of pixels in memory.

/// Red, green, blue and alpha.
pub(super) type Rgba = [u8; 4];
pub(super) type RgbaImage = Bitmap<Rgba>;

#[derive(Clone)]
pub(super) struct Bitmap<P> {
    pub width: u32,
    pub height: u32,
    /// Row by row, from the top left.
    pub pixels: Vec<P>,
}

impl<P: Copy + Default> Bitmap<P> {
    pub(super) fn new(width: u32, height: u32) -> Self {
        Self { width, height, pixels: vec![P::default(); (width * height) as usize] }
    }

    pub(super) fn from_fn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> P) -> Self {
        let mut bitmap = Self::new(width, height);
        bitmap.enumerate_mut().for_each(|(x, y, it)| *it = pixel(x, y));
        bitmap
    }

    /// Returns `None` outside the bitmap.
    pub(super) fn get_mut(&mut self, x: u32, y: u32) -> Option<&mut P> {
        (x < self.width && y < self.height).then(|| &mut self.pixels[(y * self.width + x) as usize])
    }

    pub(super) fn enumerate(&self) -> impl Iterator<Item = (u32, u32, P)> {
        let rows = self.pixels.chunks(self.width.max(1) as usize).zip(0..);
        rows.flat_map(|(row, y)| row.iter().zip(0..).map(move |(&pixel, x)| (x, y, pixel)))
    }

    pub(super) fn enumerate_mut(&mut self) -> impl Iterator<Item = (u32, u32, &mut P)> {
        let rows = self.pixels.chunks_mut(self.width.max(1) as usize).zip(0..);
        rows.flat_map(|(row, y)| row.iter_mut().zip(0..).map(move |(pixel, x)| (x, y, pixel)))
    }

    /// Copies `other` to a place in this bitmap. Whatever falls outside is cut off.
    pub(super) fn paste(&mut self, other: &Self, left: u32, top: u32) {
        self.combine(other, left, top, |_, above| above);
    }

    /// Like [`Self::paste`], but `mix` makes each pixel from the one below and the one above.
    pub(super) fn combine(&mut self, other: &Self, left: u32, top: u32, mix: impl Fn(P, P) -> P) {
        for (x, y, above) in other.enumerate() {
            if let Some(below) = self.get_mut(left + x, top + y) {
                *below = mix(*below, above);
            }
        }
    }
}

/// Lays one pixel over another (Porter and Duff's "source over"), rounding down.
pub(super) fn blend(below: Rgba, above: Rgba) -> Rgba {
    match above[3] {
        0 => return below,
        u8::MAX => return above,
        _ => {}
    }
    let [below, above] = [below, above].map(|pixel| pixel.map(|it| f32::from(it) / 255.0));
    let alpha = below[3] + above[3] - below[3] * above[3];
    let channel = |i: usize| (above[i] * above[3] + below[i] * below[3] * (1.0 - above[3])) / alpha;
    [channel(0), channel(1), channel(2), alpha].map(|it| (255.0 * it) as u8)
}
