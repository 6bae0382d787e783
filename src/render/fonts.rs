//! Which font draws which letter: those in the program first, and then the system's.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use ab_glyph::{Font as _, FontRef};
use fontdb::{Database, ID, Style, Weight};

/// A system font stays in memory once it is used, so only this many are loaded.
const MOST_LOADED: usize = 12;

pub(super) struct Font {
    pub file: &'static [u8],
    /// Its place in a file that holds several.
    pub index: u32,
    pub outlines: FontRef<'static>,
    pub tables: harfrust::Font,
}

/// Latin, Greek and Cyrillic; Jawi and Arabic; Tamil; and the common Chinese characters.
pub(super) static EMBEDDED: LazyLock<[Font; 4]> = LazyLock::new(|| {
    let files: [&[u8]; 4] = [
        include_bytes!("../../assets/fonts/Lato-Bold.ttf"),
        include_bytes!("../../assets/fonts/NotoSansArabic-Bold.ttf"),
        include_bytes!("../../assets/fonts/NotoSansTamil-Bold.ttf"),
        include_bytes!("../../assets/fonts/NotoSansSC-Bold.otf"),
    ];
    files.map(|file| Font::new(file, 0).expect("an embedded font is valid"))
});

/// Not looked at until a name needs it.
static SYSTEM: LazyLock<Mutex<Installed>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    Mutex::new(Installed::new(database))
});

pub(super) struct Installed {
    database: Database,
    by_letter: HashMap<char, ID>,
    /// `None` for a font that cannot be used.
    loaded: HashMap<ID, Option<&'static Font>>,
}

impl Font {
    fn new(file: &'static [u8], index: u32) -> Option<Self> {
        let outlines = FontRef::try_from_slice_and_index(file, index).ok()?;
        Some(Self { file, index, outlines, tables: harfrust::Font::new(file, index)? })
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.outlines.glyph_id(letter).0 != 0
    }

    pub(super) fn units_per_em(&self) -> f32 {
        self.outlines.units_per_em().unwrap_or(1000.0)
    }
}

/// The system's fonts are for letters and digits alone, since its emoji would have no colour.
pub(super) fn font_for(letter: char) -> Option<&'static Font> {
    let installed = || SYSTEM.lock().unwrap_or_else(PoisonError::into_inner).font_for(letter);
    EMBEDDED
        .iter()
        .find(|it| it.has(letter))
        .or_else(|| letter.is_alphanumeric().then(installed)?)
}

impl Installed {
    pub(super) fn new(database: Database) -> Self {
        // An upright bold sans looks most like the embedded fonts.
        let mut faces: Vec<_> = database.faces().collect();
        faces.sort_by_key(|it| {
            (
                it.style != Style::Normal,
                !it.post_script_name.contains("Sans"),
                it.weight.0.abs_diff(Weight::BOLD.0),
                &it.post_script_name,
            )
        });
        let mut by_letter = HashMap::new();
        for face in faces {
            database.with_face_data(face.id, |file, index| {
                for (_, letter) in FontRef::try_from_slice_and_index(file, index)
                    .iter()
                    .flat_map(FontRef::codepoint_ids)
                {
                    by_letter.entry(letter).or_insert(face.id);
                }
            });
        }
        Self { database, by_letter, loaded: HashMap::new() }
    }

    pub(super) fn font_for(&mut self, letter: char) -> Option<&'static Font> {
        if let Some(font) = self.loaded.values().flatten().find(|it| it.has(letter)) {
            return Some(font);
        }
        let id = *self.by_letter.get(&letter)?;
        if self.loaded.len() < MOST_LOADED && !self.loaded.contains_key(&id) {
            let load = |file: &[u8], index| {
                // This fails for a font with no outlines, and for one that cannot go into a PDF.
                subsetter::subset(file, index, &subsetter::GlyphRemapper::new()).ok()?;
                Some(&*Box::leak(Box::new(Font::new(file.to_vec().leak(), index)?)))
            };
            self.loaded.insert(id, self.database.with_face_data(id, load).flatten());
        }
        *self.loaded.get(&id)?
    }
}
