use crate::run;

/// A TRF file with these entrants, each a name and its rounds parted by commas.
fn trf(header: &str, entrants: &[(&str, &str)]) -> String {
    let line = |((name, rounds), number): (&(&str, &str), u16)| {
        let rounds: Vec<_> = rounds.split(',').map(|it| format!("{it:>10}")).collect();
        format!("001 {number:>4}      {name:<33}{:42}{}\n", "", rounds.concat())
    };
    header.to_owned() + &entrants.iter().zip(1..).map(line).collect::<String>()
}

const THREE_ROUNDS: [(&str, &str); 5] = [
    ("Memerang", "3 w 1,5 b =,2 w 1"),
    ("Enggang", "4 b =,0000 - U,1 b 0"),
    ("Zoë", "1 b 0,4 w +,5 w 1"),
    ("Kancil", "2 w =,3 b -,0000 - Z"),
    ("Gajah", "0000 - U,1 w =,3 b 0"),
];

#[test]
fn standings_count_byes_forfeits_and_a_withdrawal() {
    // These values are those that gacrux 1.11.65 gives.
    let expected = "\
        Rank\tStartNo\tName\tPTS\tBH/C1\tBH\tSB\tWIN\n\
        1\t1\tMemerang\t5.0\t7.0\t10.0\t17.00\t2\n\
        2\t3\tZoë\t4.0\t8.0\t10.0\t10.00\t2\n\
        3\t5\tGajah\t3.0\t9.0\t12.0\t11.00\t1\n\
        4\t2\tEnggang\t3.0\t8.0\t10.0\t8.00\t1\n\
        5\t4\tKancil\t1.0\t4.0\t5.0\t3.00\t0\n";
    let text = trf("012 Kelab\n142 3\n162  W 2.0    D 1.0\n", &THREE_ROUNDS);
    for saved in
        [text.clone(), text.replace('\n', "\r"), format!("\u{feff}{}", text.replace('\n', " \r\n"))]
    {
        assert_eq!(run(&["standings", "-"], &saved).out, expected);
    }
    assert_eq!(run(&["standings", "-"], &trf("", &THREE_ROUNDS)).out, expected);
    assert!(
        run(&["standings", "-"], &trf("162 W 1.0\n", &THREE_ROUNDS)).out.contains("Memerang\t2.5")
    );
}

#[test]
fn a_round_is_paired_without_those_who_sit_it_out() {
    let mut entrants = [("A", ""); 6];
    assert_eq!(run(&["pair", "-"], &trf("", &entrants)).out, "3\n1 4\n5 2\n3 6\n");
    assert_eq!(
        run(&["pair", "-"], &trf("152 B\n240 H 001 0001\n", &entrants)).out,
        "3\n4 2\n3 5\n6 0\n"
    );
    entrants[0].1 = "0000 - Z";
    assert_eq!(run(&["pair", "-"], &trf("", &entrants)).out, "3\n2 4\n5 3\n6 0\n");
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_the_cause() {
    let pair = |one, other| trf("", &[("A", one), ("B", other)]);
    for (text, cause) in [
        (pair("2 w 1", "1 b 0"), "round 2 cannot be paired"),
        (trf("XXR 3\n", &THREE_ROUNDS), "all 3 rounds have been played"),
        (
            pair("2 w 1", "1 b 1"),
            "line 1: round 1: the opponent, colour or result disagrees with line 2",
        ),
        (pair("2 w 1", "1 w 0"), "disagrees"),
        (pair("2 w +", "1 b +"), "disagrees"),
        (pair("9 w 1", ""), "nobody else has start number 9"),
        (pair("2 w  ", "1 b  "), "no result yet"),
        (pair("2 w ?", "1 b ?"), "not a game, a forfeit or a bye"),
        (pair("", "").replace("001    2", "001    1"), "line 2: start number 1 is also on line 1"),
        ("001 1 Ali 1500 2.0 1 2 w 1".into(), "line 1: "),
        (trf("162 W two\n", &THREE_ROUNDS), "points are written like"),
        (trf("260 001 002 1 2\n", &THREE_ROUNDS), "record 260"),
        (trf("", &vec![("A", ""); 513]), "at most 512 entrants"),
        ("Name,Rating\n".into(), "no entrant"),
    ] {
        let ran = run(&["pair", "-"], &text);
        assert!(
            !ran.succeeded && ran.out.is_empty() && ran.err.contains(cause),
            "{cause}: {}",
            ran.err
        );
    }
}

#[test]
fn a_mark_of_absence_for_the_next_round_keeps_a_player_out_of_it() {
    let file = include_str!("withdrawn.trf");
    let seated = |file: &str| {
        let mut numbers: Vec<u8> = run(&["pair", "-"], file)
            .out
            .split_whitespace()
            .skip(1)
            .map(|it| it.parse().unwrap())
            .collect();
        numbers.sort_unstable();
        numbers
    };
    for mark in ["0000   -", "0000 - -", "0000   Z", "0000 - Z"] {
        assert_eq!(seated(&file.replace("0000   -", mark)), [0, 1, 2, 3], "{mark}");
    }
    assert_eq!(seated(&file.replace("0000   -", "0000 -")), [1, 2, 3, 4]);
}
