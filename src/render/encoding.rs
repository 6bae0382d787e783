//! Writes a canvas as a PNG. Compression is most of a picture's time, so a top that many pictures
//! share is compressed once, and each picture's stream goes on from there.

use std::io::Write;

use flate2::{Compression, write::DeflateEncoder};
use simd_adler32::Adler32;

use super::canvas::Canvas;
use super::layout::PICTURE;
use super::palette::PALETTE;

/// Says that the stream is deflated, with a window of 32 KiB (RFC 1950).
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
/// Differences between indices mean nothing, so filtering would only break up the repeats.
const NO_FILTER: u8 = 0;
/// With zlib-rs, level 2 is a quarter smaller than level 1 for half a millisecond more.
const QUICK: Compression = Compression::new(2);

/// The first rows of a picture, as deflate blocks that end on a whole byte.
#[derive(Clone, Default)]
pub(super) struct Top {
    height: usize,
    blocks: Vec<u8>,
    checksum: Adler32,
}

impl Top {
    pub(super) fn new(canvas: &Canvas) -> Self {
        let lines = scanlines(canvas);
        let mut checksum = Adler32::new();
        checksum.write(&lines);
        let mut deflater = DeflateEncoder::new(Vec::new(), Compression::default());
        deflater.write_all(&lines).and_then(|()| deflater.flush()).expect("memory can be written");
        Self { height: canvas.rows().count(), blocks: deflater.get_ref().clone(), checksum }
    }

    /// The PNG of these rows followed by a canvas.
    pub(super) fn png_with(&self, rest: &Canvas) -> Vec<u8> {
        self.encode(rest).expect("memory can be written")
    }

    fn encode(&self, rest: &Canvas) -> std::io::Result<Vec<u8>> {
        let lines = scanlines(rest);
        let mut checksum = self.checksum.clone();
        checksum.write(&lines);
        let mut deflater = DeflateEncoder::new([&ZLIB_HEADER, &self.blocks[..]].concat(), QUICK);
        deflater.write_all(&lines)?;
        let mut stream = deflater.finish()?;
        stream.extend(checksum.finish().to_be_bytes());

        let mut bytes = Vec::with_capacity(1 << 16);
        let height = self.height + rest.rows().count();
        let mut encoder = png::Encoder::new(&mut bytes, PICTURE, height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.bytes());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &stream)?;
        writer.finish()?;
        Ok(bytes)
    }
}

impl Canvas {
    pub(super) fn to_png(&self) -> Vec<u8> {
        Top::default().png_with(self)
    }
}

fn scanlines(canvas: &Canvas) -> Vec<u8> {
    canvas.rows().flat_map(|row| [&[NO_FILTER], row]).collect::<Vec<_>>().concat()
}
