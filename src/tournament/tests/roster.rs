use crate::ids::UserId;
use crate::tournament::roster::{self, Problem};

fn names(text: &str) -> Vec<(String, Option<u16>)> {
    let roster = roster::read(text).unwrap();
    assert_eq!(roster.problems, [], "{text:?}");
    roster.entrants.into_iter().map(|(_, it)| (it.name, it.rating)).collect()
}

#[test]
fn a_roster_reads_the_same_however_it_is_saved() {
    let expected =
        [("Ali bin Abu".into(), Some(1650)), ("Zoë Tan".into(), None), ("Mei".into(), Some(980))];
    for text in [
        "Name,Rating\nAli bin Abu,1650\nZoë Tan,\nMei,980\n",
        "sep=;\r\nNAMA;Kelab;ELO\r\n\"Ali bin Abu\";A, B;1.650\r\nZoe\u{308} Tan;;-\r\n;;\r\nMei;C;980,0\r\n",
        "Senarai Peserta 2027,,\r\rBil.,Nama Penuh,Rating\r1, Ali  bin Abu ,\"1,650\"\r2,Zoë Tan\r3,Mei,980",
        "Piala Kampung\n\nClub name\tPlayer name\tRating\nA\tAli bin Abu\t1650\nB\tZoë\u{a0}Tan\t0\nC\tMei\t980\n",
        "First name|Last name|Rating\nAli|bin Abu|1650\nZoë|Tan|\nMei||980\n",
        "Ali bin Abu,1650\nZoë Tan\nMei,980",
        "Ali bin Abu,0123456789,1650\nZoë Tan,+60 12-345 6789\nMei,980",
        "Masa,Nama Pasukan,Nama Penuh (seperti dalam IC),Rating\n9:00,A,Ali bin Abu,1650\n9:01,B,Zoë Tan\n9:02,C,Mei,980",
        "```\nBil,Nama,Elo\n1,Ali bin Abu,1650\n2,Zoë Tan\n3,Mei,980\n4,,\n,JUMLAH,2630\n```",
        "1;Ali bin Abu;1650\n2;Zoë Tan;\n3;Mei;980",
        "Name,Rating\n\"Ali\nbin Abu\",1650\nName,Rating\nZoë Tan,\nMei,980\n",
    ] {
        assert_eq!(names(text), expected, "{text:?}");
    }
}

#[test]
fn a_pasted_list_needs_no_heading() {
    let expected = ["Ali", "Siti Aminah", "美玲"].map(|it| (it.into(), None));
    for text in [
        "Ali\nSiti Aminah\n美玲",
        "Ali, Siti Aminah, 美玲,",
        "Ali; Siti Aminah; 美玲",
        "Nama\nAli\n\nSiti Aminah\n美玲\n",
        "Senarai peserta\n- Ali\n- Siti Aminah\n- 美玲",
        "Malam Jumaat\n1. Ali\n2) Siti Aminah\n3.美玲",
        "1. Ali 2. Siti Aminah 3. 美玲",
        "- Ali - Siti Aminah - 美玲",
        "*Sabtu ni* 🏆\nMasa: 9 pagi\n\n1. Ali ✅\n2 Siti Aminah - 012-3456789\n3- 美玲 (0198765432)\n4.\n\nSila sambung",
        "Who is coming:\nAli\nSiti Aminah\n美玲",
    ] {
        assert_eq!(names(text), expected, "{text:?}");
    }
    assert_eq!(names("Name\n\"Tan, Ah Kow\"\nLim, Mei\n").len(), 2);
    assert_eq!(names("Name\nTan, Ah Kow\n")[0].0, "Tan, Ah Kow");
    let members =
        roster::read("Name,Discord ID\nAli,<@400>\nAli,401").unwrap().entrants.into_iter();
    assert!(members.map(|it| it.1.account).eq([400, 401].map(|it| Some(UserId(it)))));
}

#[test]
fn a_problem_comes_with_the_row_that_a_spreadsheet_shows() {
    for (text, row, problem) in [
        ("Title\n\nName,Rating\nAli,1500\n\n,1400", 6, Problem::NoName),
        ("Name,Rating\n\"Ali\nbin Abu\",1\nSiti,high", 3, Problem::BadRating("high".into())),
        ("Name,Discord\nAli,1.23E+17", 2, Problem::BadAccount("1.23E+17".into())),
        ("José\r\n\r\nAli\r\nJOSE", 4, Problem::Repeats("JOSE".into(), 1)),
        ("Ali\nJos\u{fffd}", 2, Problem::Garbled),
        ("Ali,Kelab A\nSiti,1500", 1, Problem::WhichIsTheName),
        ("Name,Rating\nAli,1\n\"Siti,2\nMei,3", 3, Problem::OpenQuote),
        (&format!("Ali\n{}", "a".repeat(81)), 2, Problem::LongName),
    ] {
        assert_eq!(roster::read(text).unwrap().problems, [(row, problem)], "{text:?}");
    }
    assert!(roster::read(&"Ali\n".repeat(roster::MOST_ROWS + 1)).is_none());
}
