//! Checks that no parser panics on any input, and that what it reads survives a round trip.
//!
//! An input's first line is `PARSER RULES FEN`, of which the last two may be left out. The rest is
//! the text. The inputs kept in `tools/fuzz/inputs` start the fuzzer off, and are run as a test.

use std::{env, sync::LazyLock};

use crate::game::{TimeControl, pdn};
use crate::rules::{Position, Rules};
use crate::tournament::{roster, trf};
use crate::{chat, cli};

/// Larger events are not paired, since that would take most of the fuzzer's time.
const MOST_PAIRED: usize = 24;

/// With `PARSER` set in the environment, inputs for any other parser are passed over.
///
/// # Panics
///
/// If a parser is at fault.
pub fn check(input: &[u8]) {
    static CHOSEN: LazyLock<String> = LazyLock::new(|| env::var("PARSER").unwrap_or_default());
    if input.starts_with(CHOSEN.as_bytes()) {
        read(&String::from_utf8_lossy(input));
    }
}

/// `None` if the first line does not name a parser with valid rules and position.
fn read(input: &str) -> Option<()> {
    let (heading, text) = input.split_once('\n')?;
    let mut words = heading.split(' ');
    let parser = words.next()?;
    let rules = words.next().unwrap_or_default().parse().ok()?;
    let position =
        words.next().map_or(Ok(Position::start(rules)), |it| Position::from_fen(rules, it)).ok()?;
    match parser {
        "move" => read_move(&position, text),
        "fen" => read_fen(rules, text),
        "pdn" => read_pdn(rules, text),
        "trf" => read_trf(text),
        "hub" => cli::check_hub_line(rules, text),
        "button" => chat::check_button_id(text),
        "roster" => roster::read(text).iter().flatten().for_each(|it| drop(it.roster())),
        "clock" => {
            if let Ok(control) = text.parse::<TimeControl>() {
                assert_eq!(control.to_string().parse().ok(), Some(control));
            }
        }
        _ => return None,
    }
    Some(())
}

fn read_move(position: &Position, text: &str) {
    match position.parse_turn(text) {
        Ok(turn) => {
            assert!(position.play(&turn).is_ok());
            assert_eq!(position.recall_turn(&turn.to_string()).ok().as_ref(), Some(&turn));
            assert_eq!(position.parse_turn(&turn.to_string()).ok(), Some(turn));
        }
        Err(error) => assert_ne!(error.to_string(), ""),
    }
}

fn read_fen(rules: Rules, text: &str) {
    match Position::from_fen(rules, text) {
        Ok(position) => {
            assert_eq!(Position::from_fen(rules, &position.to_string()).ok(), Some(position));
        }
        Err(error) => assert_ne!(error.to_string(), ""),
    }
}

fn read_pdn(rules: Rules, text: &str) {
    for game in pdn::read(text, Some(rules).filter(|&it| it != Rules::default())) {
        match game {
            Ok(record) => {
                let clean = record.to_string();
                let again = pdn::read(&clean, None)
                    .map(|it| it.map(|it| it.to_string()).map_err(|it| it.to_string()));
                assert_eq!(again.collect::<Vec<_>>(), [Ok(clean.clone())]);
            }
            Err(error) => assert_ne!(error.to_string(), ""),
        }
    }
}

fn read_trf(text: &str) {
    match trf::read(text) {
        Ok(table) => {
            assert_eq!(table.standings().len(), table.entrants.len());
            if table.entrants.len() <= MOST_PAIRED
                && let Ok(round) = table.pair_next_round()
            {
                let mut seated = [round.games.as_flattened(), round.bye.as_slice()].concat();
                seated.sort_unstable();
                assert!(seated.is_sorted_by(|a, b| a < b));
            }
        }
        Err(error) => assert_ne!(error.to_string(), ""),
    }
}

#[test]
fn the_kept_inputs_do_no_harm() {
    let inputs = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tools/fuzz/inputs"));
    let paths: Vec<_> = inputs.unwrap().map(|it| it.unwrap().path()).collect();
    assert!(paths.len() >= 8);
    for path in paths {
        let input = std::fs::read(&path).unwrap();
        check(&input);
        let is_read = read(&String::from_utf8_lossy(&input)).is_some();
        assert!(is_read, "{} names no parser", path.display());
    }
}
