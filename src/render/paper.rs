//! A4 pages of black lines and text, as a PDF with its fonts in it.
//!
//! Places are in points from a page's top left corner.

use std::collections::BTreeMap;
use std::io::Write;

use ab_glyph::{Font as _, GlyphId};
use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use subsetter::GlyphRemapper;

use super::brush::{Point, point};
use super::fonts::Font;
use super::lettering::Align;
use super::shaping::Shaped;
use crate::text::Label;

pub(super) const PORTRAIT: Point = point(595.28, 841.89);
pub(super) const LANDSCAPE: Point = point(PORTRAIT.y, PORTRAIT.x);
/// Text is shrunk to no less than this share of its size before it is shortened.
const SMALLEST: f32 = 0.6;
/// Says that a character's code is its glyph's number.
const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(super) struct Paper {
    pages: Vec<(Point, Content)>,
    fonts: Vec<UsedFont>,
}

struct UsedFont {
    font: &'static Font,
    /// The PDF has only the glyphs that are used, under new numbers.
    glyphs: GlyphRemapper,
    /// What each glyph stands for, by its new number, so that the text can be searched.
    texts: BTreeMap<u16, String>,
}

impl Paper {
    /// Begins a page, on which all that follows is drawn.
    pub(super) fn turn_page(&mut self, size: Point) {
        self.pages.push((size, Content::new()));
    }

    pub(super) fn page_number(&self) -> usize {
        self.pages.len()
    }

    /// `at` is level with the middle of a capital letter.
    pub(super) fn write(
        &mut self,
        label: &Label,
        (at, align): (Point, Align),
        (wanted, room): (f32, f32),
    ) {
        let (line, size) = Shaped::to_fit(label, [SMALLEST * wanted, wanted], room);
        let Some((page, content)) = self.pages.last_mut().filter(|_| !line.glyphs.is_empty())
        else {
            return;
        };
        let left = match align {
            Align::Left => at.x,
            Align::Centre => at.x - line.width * size / 2.0,
        };
        content.begin_text();
        let mut pen = point(0.0, 0.0);
        let mut in_use = None;
        for glyph in line.glyphs {
            let known = self.fonts.iter().position(|it| std::ptr::eq(it.font, glyph.font));
            let number = known.unwrap_or_else(|| {
                self.fonts.push(UsedFont {
                    font: glyph.font,
                    glyphs: GlyphRemapper::new(),
                    texts: BTreeMap::new(),
                });
                self.fonts.len() - 1
            });
            if in_use.replace(number) != Some(number) {
                content.set_font(Name(font_name(number).as_bytes()), size);
            }
            let id = self.fonts[number].glyphs.remap(glyph.id);
            if !glyph.text.is_empty() {
                self.fonts[number].texts.entry(id).or_insert(glyph.text);
            }
            // Whole hundredths keep the file small.
            let round = |it: f32| (it * 100.0).round() / 100.0;
            let to =
                point(round(left + glyph.x * size), round(page.y - at.y + (glyph.y - 0.36) * size));
            content
                .next_line(round(to.x - pen.x), round(to.y - pen.y))
                .show(Str(&id.to_be_bytes()));
            pen = to;
        }
        content.end_text();
    }

    pub(super) fn line(&mut self, points: &[Point], width: f32) {
        let (Some((page, content)), [first, rest @ ..]) = (self.pages.last_mut(), points) else {
            return;
        };
        content.set_line_width(width).move_to(first.x, page.y - first.y);
        for to in rest {
            content.line_to(to.x, page.y - to.y);
        }
        content.stroke();
    }

    pub(super) fn dashed_line(&mut self, points: &[Point]) {
        self.set_dashes(&[4.0, 4.0]);
        self.line(points, 0.5);
        self.set_dashes(&[]);
    }

    /// A rectangle's outline or, with no width, the whole of it in black.
    pub(super) fn rectangle(&mut self, corner: Point, size: Point, width: Option<f32>) {
        let Some((page, content)) = self.pages.last_mut() else { return };
        content.set_line_width(width.unwrap_or(0.0)).rect(
            corner.x,
            page.y - corner.y - size.y,
            size.x,
            size.y,
        );
        if width.is_some() {
            content.stroke()
        } else {
            content.fill_nonzero()
        };
    }

    pub(super) fn into_pdf(self, title: &str) -> Vec<u8> {
        let mut pdf = Pdf::new();
        let mut next = Ref::new(1);
        let [catalogue, tree, info] = [(); 3].map(|()| next.bump());
        pdf.catalog(catalogue).pages(tree);
        pdf.document_info(info).title(TextStr(title));
        let fonts: Vec<_> = self
            .fonts
            .iter()
            .enumerate()
            .map(|(number, it)| it.embed(&mut pdf, &mut next, number))
            .collect();

        let mut pages = Vec::new();
        for (size, content) in self.pages {
            let [id, contents] = [(); 2].map(|()| next.bump());
            pdf.stream(contents, &deflate(&content.finish())).filter(Filter::FlateDecode);
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, size.x, size.y)).contents(contents);
            let mut resources = page.resources();
            let mut listed = resources.fonts();
            for (number, &font) in fonts.iter().enumerate() {
                listed.pair(Name(font_name(number).as_bytes()), font);
            }
            pages.push(id);
        }
        pdf.pages(tree).count(pages.len().try_into().unwrap_or(i32::MAX)).kids(pages);
        pdf.finish()
    }

    fn set_dashes(&mut self, pattern: &[f32]) {
        if let Some((_, content)) = self.pages.last_mut() {
            content.set_dash_pattern(pattern.iter().copied(), 0.0);
        }
    }
}

impl UsedFont {
    fn embed(&self, pdf: &mut Pdf, next: &mut Ref, number: usize) -> Ref {
        let Self { font, glyphs, texts } = self;
        let [id, descendant, descriptor, file, to_unicode] = [(); 5].map(|()| next.bump());
        let subset = subsetter::subset(font.file, font.index, glyphs).unwrap_or_else(|error| {
            tracing::warn!("could not put a font into a PDF: {error}");
            Vec::new()
        });
        let is_cff = subset.starts_with(b"OTTO");
        // The six capitals mark it as a subset.
        let name = format!("DAMHAJ+{}", font_name(number));
        let name = Name(name.as_bytes());
        let thousandths = |units: f32| 1000.0 * units / font.units_per_em();

        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);
        let mut cid_font = pdf.cid_font(descendant);
        cid_font
            .subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 })
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        if !is_cff {
            cid_font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let widths = glyphs
            .remapped_gids()
            .map(|it| thousandths(font.outlines.h_advance_unscaled(GlyphId(it))));
        cid_font.widths().consecutive(0, widths);
        cid_font.finish();

        let [ascent, descent] =
            [font.outlines.ascent_unscaled(), font.outlines.descent_unscaled()].map(thousandths);
        let mut described = pdf.font_descriptor(descriptor);
        described
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-1000.0, descent, 2000.0, ascent))
            .italic_angle(0.0)
            .ascent(ascent)
            .descent(descent)
            .cap_height(720.0)
            .stem_v(140.0);
        if is_cff {
            described.font_file3(file)
        } else {
            described.font_file2(file)
        };
        described.finish();

        let packed = deflate(&subset);
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        if is_cff {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        stream.finish();

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&glyph, text) in texts {
            map.pair_with_multiple(glyph, text.chars());
        }
        pdf.cmap(to_unicode, &map.finish());
        id
    }
}

fn font_name(number: usize) -> String {
    format!("F{number}")
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("it is written to memory")
}
