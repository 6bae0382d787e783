use crate::position;

/// The rows of a table, without its comments and its header.
fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows = table.lines().filter(|line| !line.starts_with('#')).skip(1);
    rows.map(|line| line.split('\t').collect()).collect()
}

#[test]
fn leaf_counts_match_other_generators() {
    let rows = rows(include_str!("perft.tsv"));
    assert_eq!(rows.len(), 31);
    for row in rows {
        let position = position(row[0], row[1]);
        for (depth, count) in (1..).zip(row[3].split(' ')) {
            assert_eq!(position.perft(depth).to_string(), count, "{position:?} at depth {depth}");
        }
    }
}

#[test]
fn legal_moves_match_the_worked_examples() {
    let rows = rows(include_str!("moves.tsv"));
    assert_eq!(rows.len(), 15);
    for row in rows {
        let position = position(row[0], row[1]);
        let legal = position.legal_turns();
        let expected: Vec<_> = row[2].split_whitespace().collect();
        assert_eq!(legal.len(), expected.len(), "{}", row[3]);
        for text in expected {
            let turn = position.parse_turn(text).unwrap();
            assert_eq!(turn.to_string(), text, "{}", row[3]);
            assert!(legal.contains(&turn), "{text}: {}", row[3]);
        }
    }
}
