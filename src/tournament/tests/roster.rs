use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use crate::ids::UserId;
use crate::tournament::roster::{self, Problem, Roster, Unreadable};

/// The reading that is taken without asking.
fn read(file: impl AsRef<[u8]>) -> Roster {
    let readings = roster::read_file(file.as_ref()).unwrap();
    assert!(!roster::is_doubtful(&readings), "{}", String::from_utf8_lossy(file.as_ref()));
    readings[0].roster()
}

fn names(text: &str) -> Vec<(String, Option<u16>)> {
    let roster = read(text);
    assert_eq!(roster.problems, [], "{text:?}");
    roster.entrants.into_iter().map(|(_, it)| (it.name, it.rating)).collect()
}

/// Each entrant's name, club, section and rating, with slashes between those that they have.
fn summary(roster: &Roster) -> String {
    assert_eq!(roster.problems, []);
    let details = roster.entrants.iter().map(|(_, it)| {
        let all = [
            Some(it.name.clone()),
            it.club.clone(),
            it.section.clone(),
            it.rating.map(|it| it.to_string()),
        ];
        all.into_iter().flatten().collect::<Vec<_>>().join("/")
    });
    details.collect::<Vec<_>>().join("; ")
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
    let members = read("Name,Discord ID\nAli,<@400>\nAli,401").entrants.into_iter();
    assert!(members.map(|it| it.1.account).eq([400, 401].map(|it| Some(UserId(it)))));
}

#[test]
fn a_problem_comes_with_the_row_that_a_spreadsheet_shows() {
    for (text, row, problem) in [
        ("Title\n\nName,Rating\nAli,1500\n\n,1400", 6, Problem::NoName),
        ("Name,Rating\n\"Ali\nbin Abu\",1\nSiti,15oo", 3, Problem::BadRating("15oo".into())),
        ("Name,Discord\nAli,1.23E+17", 2, Problem::BadAccount("1.23E+17".into())),
        ("José\r\n\r\nAli\r\nJOSE", 4, Problem::Repeats("JOSE".into(), 1)),
        (include_str!("rosters/comma-in-name.csv"), 3, Problem::ExtraCells),
        ("Name,Rating\nAli,1\n\"Siti,2\nMei,3", 3, Problem::OpenQuote),
        (&format!("Ali\n{}", "a".repeat(81)), 2, Problem::LongName),
    ] {
        assert_eq!(read(text).problems, [(row, problem)], "{text:?}");
    }
    assert!(read("Ali\n".repeat(roster::MOST_ROWS + 1)).is_too_long());
    assert_eq!(roster::read(&"Nama,".repeat(100_000)).err(), Some(Unreadable::TooLong));
    assert_eq!(read("Ali (ok)".repeat(30)).problems, [(1, Problem::LongName)]);
    assert_eq!(roster::read_file(b"Ali\nJos\xe9").err(), Some(Unreadable::Garbled(2)));
}

#[test]
fn lists_are_read_as_they_really_arrive() {
    let files: [(&[u8], _); 11] = [
        (
            include_bytes!("rosters/merged.xlsx"),
            "Ali/SK Paya; Siti/SK Paya; Zul; Mei/SK Baru; Lan/SK Baru",
        ),
        (include_bytes!("rosters/manager-column.csv"), "Ali bin Abu; Siti Nor; Kumar Raj"),
        (include_bytes!("rosters/two-blocks.csv"), "Ali bin Abu; Siti Nor; Kumar Raj; Mei Ling"),
        (
            include_bytes!("rosters/sections.csv"),
            "Ali bin Abu/Kg Paya/A; Siti Nor/Kg Baru/A; Kumar Raj/Kg Paya/B",
        ),
        (include_bytes!("rosters/unrated.csv"), "Ali bin Abu/1650; Siti Nor"),
        (include_bytes!("rosters/chat-list.txt"), "Ali bin Abu; Siti Nor; Kumar Raj"),
        (include_bytes!("rosters/village-list.txt"), "Ali bin Abu/Kg Baru; Zul/Kg Paya"),
        (include_bytes!("rosters/chinese-list.txt"), "陈大文; 林美玲"),
        (
            include_bytes!("rosters/teams.csv"),
            "Ali bin Abu/Kg Paya; Siti Nor/Kg Paya; Zul/Kg Paya; Kumar Raj/Kg Baru; Mei Ling/Kg Baru; Lan/Kg Baru",
        ),
        (
            include_bytes!("rosters/entries.xlsx"),
            "Nur’ain Aziz/Melaka/1650; 陈大文/Pulau Pinang; Kumar Raj/Melaka/1500",
        ),
        (include_bytes!("rosters/entries.ods"), "Nur’ain Aziz/Melaka/1650; 陈大文/Johor"),
    ];
    for (file, expected) in files {
        assert_eq!(summary(&read(file)), expected);
    }
    for (text, expected) in [
        ("7 Bintang\n3 Serangkai\nAli", "7 Bintang; 3 Serangkai; Ali"),
        ("Nama,Kelab\n7 Bintang,A\n4-Mata,B\nAli,C", "7 Bintang/A; 4-Mata/B; Ali/C"),
        ("1. 7 Bintang\n2. Ali", "7 Bintang; Ali"),
        (
            "1. Ali (Kg Paya)\n2. *Zul* \n3. Ali (B)\n4. Mei - SMK Tasek (paid)",
            "Ali/Kg Paya; Zul; Ali (B); Mei/SMK Tasek",
        ),
        (
            "Kumpulan A\n1. Ali\n2. Zul\nKumpulan B\n1. Mei\nHadiah:\n1. RM100\n2. RM50",
            "Ali/A; Zul/A; Mei/B",
        ),
        ("Kg Paya;Ali\nKg Baru;Zul", "Ali/Kg Paya; Zul/Kg Baru"),
        ("Nama,Kelab,Nama,Kelab\nAli,A,Zul,B\nMei,C,,", "Ali/A; Mei/C; Zul/B"),
        ("陈大文、林美玲", "陈大文; 林美玲"),
        ("Player 1,Player 2", "Player 1; Player 2"),
        ("Yuran: RM5\n1. Ali\nSiapa lagi? Yuran RM5 je\n2. Zul", "Ali; Zul"),
        ("Senarai peserta (yuran RM5)\n1. Ali\n2. Zul\nTarik diri:\n1. Mei", "Ali; Zul"),
        (
            "16-1-2027\n8.30 pagi pendaftaran\n1\u{fe0f}\u{20e3} Ali\n2\u{fe0f}\u{20e3} Zul",
            "Ali; Zul",
        ),
        (
            "1. Ali (012.345.6789)\n2. Siti, Kg Baru 013-4567890\n3. Zul zul@example.com",
            "Ali; Siti/Kg Baru; Zul",
        ),
        (
            "Kod Sekolah,Nama Sekolah,Nama Murid,Catatan\nABA1,SK Paya,Ali,\nABA1,SK Paya,Siti,Tarik diri",
            "Ali/SK Paya",
        ),
        ("Bil,Nama\n,LELAKI\n1,Ali\n2,Zul\n,Disediakan oleh:", "Ali; Zul"),
        ("Pasukan,Pemain 1,Simpanan\nA,Ali,-\nB,Zul,Tiada", "Ali/A; Zul/B"),
        ("Nama,Kelab,Nota\nKumpulan A,,x\nAli,Baru,x\nJumlah,,x", "Ali/Baru/A"),
        ("Kg Paya,1. Ali\nKg Baru,2. Zul", "Ali/Kg Paya; Zul/Kg Baru"),
    ] {
        assert_eq!(summary(&read(text)), expected, "{text:?}");
    }
    assert!(roster::read("Rating\n1500\n1600").unwrap().is_empty());
    for text in [
        "Bil,Nama,Kelab\n1,,Paya",
        "Nama seperti dalam IC,Nama Penjaga\nAli,Abu",
        "Nama Murid / Pasukan,Nama Guru\nAli,Abu",
        "Nama Pemain,Nama Pemain (Jawi)\nAli,علي",
    ] {
        assert!(roster::is_doubtful(&roster::read(text).unwrap()), "{text}");
    }
}

#[test]
fn nothing_is_dropped_unseen() {
    let chat = read(include_str!("rosters/chat-list.txt"));
    assert!(chat.skipped.iter().map(|it| it.0).eq([1, 2, 3, 4, 9]), "{:?}", chat.skipped);
    assert_eq!(chat.left_out, [(7, "dah bayar".into())]);
    assert_eq!(read("Name,Rating\nTan, Mei Ling\nAli,1500").left_out, [(2, "Mei Ling".into())]);
    assert_eq!(read("Name,Club,\nTan, Mei Ling,Melaka").left_out, [(2, "Melaka".into())]);
}

#[test]
fn two_likely_readings_are_both_offered() {
    for (text, first, second) in [
        ("Name,Player\nAli,Siti", "Ali", "Siti"),
        ("Tan, Mei\nLim, Wei", "Tan/Mei; Lim/Wei", "Mei/Tan; Wei/Lim"),
    ] {
        let readings = roster::read(text).unwrap();
        assert!(roster::is_doubtful(&readings));
        assert_eq!([0, 1].map(|it| summary(&readings[it].roster())), [first, second]);
    }
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn xlsx(cells: &str) -> Vec<u8> {
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/a.xml")),
        (
            "xl/worksheets/a.xml",
            &format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"),
        ),
    ])
}

fn ods(rows: usize, columns: usize, text: &str) -> Vec<u8> {
    let cell = format!(
        r#"<table:table-cell office:value-type="string" table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell>"#
    );
    let table = format!(
        r#"<table:table table:name="A"><table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row></table:table>"#
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<a/>"),
        ("content.xml", &table),
    ])
}

#[test]
fn a_small_workbook_that_comes_to_too_much_is_refused() {
    let cell =
        |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    assert_eq!(
        [xlsx(&cell("A1", "Ali")), ods(1, 1, "Ali")].map(|it| summary(&read(it))),
        ["Ali"; 2]
    );
    for (file, at) in [
        xlsx(&cell("A1", &"a".repeat(9 << 20))),
        xlsx(&(cell("A1", "Ali") + &cell("XFD1048576", "Siti"))),
        ods(1_000_000, 90, "Ali"),
        ods(1, 16_000, "Ali"),
        ods(1000, 100, &"a".repeat(100_000)),
        ods(1000, 100, r#"a<text:s text:c="30000"/>"#),
    ]
    .iter()
    .zip(0..)
    {
        assert!(file.len() < 1 << 20);
        assert_eq!(roster::read_file(file).err(), Some(Unreadable::HugeWorkbook), "{at}");
    }
    let whole = include_bytes!("rosters/entries.xlsx");
    for file in [&whole[..2000], &zipped(&[("word/document.xml", "<a/>")])] {
        assert_eq!(roster::read_file(file).err(), Some(Unreadable::BadWorkbook));
    }

    let long_id = cell("A1", "Name")
        + &cell("B1", "Discord")
        + &cell("A2", "Ali")
        + r#"<c r="B2"><v>123456789012345678</v></c>"#;
    assert!(matches!(read(xlsx(&long_id)).problems[..], [(2, Problem::BadAccount(_))]));
}

#[test]
fn a_teams_order_is_the_one_that_the_roster_gives() {
    for text in [
        "Pasukan,Pemain 1,Pemain 2,Simpanan\nPaya,Zul,Ali,Mei",
        "Pemain 2,Pemain 1,Simpanan,Pasukan\nAli,Zul,Mei,Paya",
        "Nama,Pasukan,Papan\nAli,Paya,2\nMei,Paya,Simpanan\nZul,Paya,1",
        "Board,Team,Name\nB2,Paya,Ali\n,Paya,Mei\nB1,Paya,Zul",
    ] {
        assert_eq!(summary(&read(text)), "Zul/Paya; Ali/Paya; Mei/Paya", "{text:?}");
    }
}
