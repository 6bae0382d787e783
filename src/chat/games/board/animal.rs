//! The animal at the table: what it says and offers, how it is drawn, and the choice of another.

use super::presentation::Presentation;
use crate::animals::{Animal, Level, Opponent};
use crate::chat::games::buttons::PlayAgain;
use crate::chat::protocol::{Art, Button, GameRef, Message, Picture, Style, names};
use crate::game::Outcome;
use crate::render::{Host, Lineup, Portrait};
use crate::session::SavedGame;
use crate::wording::{Language, say};

/// An animal has this many lines for each occasion, and a person's games go through them in turn.
const LINES: u32 = 3;

/// What it says on this board, if anything.
pub(super) fn voice(saved: &SavedGame, presentation: Presentation) -> Option<String> {
    let (side, animal) = saved.animal().filter(|_| presentation.has_voice)?;
    let occasion = match saved.game.outcome() {
        Some(Outcome::Win(winner, _)) if winner == side => "won".into(),
        Some(Outcome::Win(..)) => "lost".into(),
        Some(Outcome::Draw(_)) => "drew".into(),
        Some(_) => return None,
        None if saved.awaits_first_move() && saved.undos == 0 => "greeting".into(),
        None => saved.notes.remark()?.to_string(),
    };
    let line = line(presentation.language, animal, &occasion, saved.setup.earlier_games);
    Some(format!("> {} {line}", names::emblem(animal)))
}

fn line(language: Language, animal: Animal, occasion: &str, earlier_games: u32) -> String {
    say!(language, "voice", line = format!("{animal}-{occasion}-{}", earlier_games % LINES + 1))
}

pub(super) fn offer(saved: &SavedGame, language: Language) -> Option<String> {
    let name = names::animal(language, saved.animal()?.1);
    Some(say!(language, "animal-offer", offer = saved.notes.offer?, name))
}

pub(crate) fn host(language: Language, opponent: Opponent) -> Host {
    let portrait = match opponent.animal() {
        Animal::Memerang => Portrait::Otter,
        Animal::Enggang => Portrait::Hornbill,
        Animal::Harimau => Portrait::Tiger,
        Animal::Kancil => Portrait::MouseDeer,
    };
    Host { portrait, name: names::opponent(language, opponent) }
}

/// The four animals, with a row of levels for each. `saved` is the game that the choice is for.
pub(crate) fn opponents(saved: Option<&SavedGame>, even: Level, language: Language) -> Message {
    let game = saved.map(GameRef::of).unwrap_or_default();
    let button = |level: Level| Button {
        id: game.button_id(&PlayAgain::AtLevel(level)),
        label: format!("{} {level}", names::emblem(level.animal())),
        style: if level == even { Style::Main } else { Style::Quiet },
    };
    let rows = Animal::ALL.iter().map(|it| it.levels().map(button).collect()).collect();
    let hosts = Animal::ALL.map(|animal| {
        let [lowest, highest] = animal.band();
        let host = host(language, Opponent::Level(lowest));
        (Host { name: names::animal(language, animal), ..host }, format!("{lowest}–{highest}"))
    });
    let picture =
        Picture { art: Art::Lineup(Lineup(hosts)), alt_text: say!(language, "alt-animals") };
    let text = say!(language, "choose-opponent", animals = say!(language, "animals"), even);
    Message { rows, ..Message::plain(text) }.showing(picture.into())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::{Animal, LINES, Language, line};
    use crate::animals::Remark;

    #[test]
    fn every_occasion_has_lines_of_its_own_that_name_no_square() {
        let remarks = Remark::VARIANTS.iter().map(ToString::to_string);
        let mut said = HashSet::new();
        for occasion in remarks.chain(["greeting", "won", "lost", "drew"].map(String::from)) {
            for animal in Animal::ALL {
                for (&language, game) in
                    Language::VARIANTS.iter().flat_map(|it| (0..LINES).map(move |game| (it, game)))
                {
                    let line = line(language, animal, &occasion, game);
                    assert!(!line.contains(char::is_numeric), "{line}");
                    assert!(said.insert(line), "{animal} {occasion} {game} in {language:?}");
                }
            }
        }
    }
}
