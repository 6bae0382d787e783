//! Databases written by earlier releases. Each must open, whole, for ever.

use std::fs;

use tempfile::TempDir;

use crate::{command, finish};

fn opens(database: &[u8], script: &str, kept: &[&str]) {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(folder.path().join("data/terminal.sqlite"), database).unwrap();
    let ran = finish(&mut command(folder.path(), &["play"]), script);
    for kept in kept {
        assert!(ran.out.contains(kept), "{kept} in {}{}", ran.out, ran.err);
    }
}

#[test]
fn format_1_opens() {
    opens(
        include_bytes!("format-1.sqlite"),
        "c3xe5\n/go 2\n/dam board\n/go 3\n/dam games\n",
        &[
            "Huffing h6.",
            "Player: huff h6 c3xe5",
            "There is no game here",
            "Player: j8-k7",
            "Game 2 · ",
        ],
    );
}

#[test]
fn format_2_opens() {
    opens(
        include_bytes!("format-2.sqlite"),
        "/as Ali\n/dam leaderboard\n/dam games game:4\n/dam-admin defaults\n/go 3\n/press Accept\n\
         /go 4\n/as Siti\n/press Burung\n/as Mei\n/dam settings\n",
        &[
            "Mei challenges Ali",
            "Ali · 1662? · 1 game",
            "Zoë, A. wins.",
            "8×8, onward hajis · 14d · rated",
            "⚪ 180:05 · 🔴 180:00",
            "Drawn by agreement.",
            "Batu beats 🐦 Burung, so Ali starts.",
            "Ping: mati",
        ],
    );
}

#[test]
fn format_3_opens() {
    opens(
        include_bytes!("format-3.sqlite"),
        "/as Ali\n/dam-admin organiser\n/dam leaderboard\n/tournament log event:Piala\n\
         /tournament manage event:Liga\n/tournament standings event:Nanti\n\
         /tournament result result:win player:Raju event:Terbuka\n/tournament next event:Terbuka\n\
         /tournament log event:Terbuka\n/go 6\n/dam resign\n/press Confirm\n",
        &[
            "every tournament: @&",
            "Ali · 1500? · 1 game",
            "it was Raju v Ali (both absent). Reason: was there",
            "The draw: 1 Siti, 2 Raju, 3 Ali, 4 Mei.",
            "This tournament was cancelled.",
            "One entrant so far:\n1. Ali",
            "Tok Wan asked to miss round 4.",
            "Round 3 of 4",
            "Siti: c3-d4",
            "Ali ½–1½ Siti",
            "Champion: Siti",
        ],
    );
}

#[test]
fn format_4_opens() {
    opens(
        include_bytes!("format-4.sqlite"),
        "/as Ali\n/dam profile\n/dam move e1xg7\n/dam-admin puzzle\n/dam games\n",
        &[
            "Puzzles: 1 of 2 at the first try · Streak 0, best 1",
            "Only a first try adds",
            "every day at 20:00",
            "Ali wins.",
        ],
    );
}

#[test]
fn format_5_opens_and_sends_what_was_pending() {
    opens(
        include_bytes!("format-5.sqlite"),
        "/as Ali\n/tournament standings event:Piala\n/dam-admin puzzle\n",
        &["Enggang: h6-g5", "Ali challenges Siti", "Round 1 of 3 is being played.", "at 8:00"],
    );
}

#[test]
fn format_7_opens() {
    opens(
        include_bytes!("format-7.sqlite"),
        "/as Ali\n/dam settings\n/dam profile\n/go 2\nc3-d4\n",
        &[
            "Level 12",
            "Harimau offers to resign",
            "I play it for you",
            "An even game now",
            "Siti (planned): f6-e5",
        ],
    );
}

#[test]
fn format_6_opens() {
    opens(
        include_bytes!("format-6.sqlite"),
        "/as Ali\n/dam games game:2\n/dam games game:3\n/go 2\n/dam abort\n",
        &["Ali challenges Mei", "Mei ended the game as an admin", "Drawn.", "aborted before both"],
    );
}

#[test]
fn format_8_opens() {
    opens(
        include_bytes!("format-8.sqlite"),
        "/as Ali\n/dam leaderboard\n/press Puzzles\n/tournament result result:win player:Lan\n\
         /tournament manage player:Mei\n/as Siti\n/dam leaderboard\n/go 2\n/dam board\n",
        &[
            "Ali · 1340? · 1 tried",
            "Final: Mak Som v Lan. Third place: 陈大文 v Mei. Semi-final: Zul 1–0 Mei",
            "Guest · Kg Paya",
            "You keep out of leaderboards",
            "⚪ The channel",
        ],
    );
}

#[test]
fn events_that_were_won_in_format_3_give_titles() {
    opens(
        include_bytes!("format-3.sqlite"),
        "/as Ali\n/dam leaderboard\n/press Champions\n",
        &["Ali · Piala · field of 4 · 2026-12-25"],
    );
}

#[test]
fn format_9_opens() {
    opens(
        include_bytes!("format-9.sqlite"),
        "/as Ali\n/tournament result result:win player:Amin event:Kumpulan\n\
         /tournament result result:loss player:Zul event:Pasukan\n\
         /tournament standings event:3\n/press Season\n/go 2\n/dam resign\n/press Confirm\n",
        &["Amin v Bala", "Champion: Kg Paya", "1. Esa · 10", "Siti: +2, for 2 and place 1."],
    );
}
