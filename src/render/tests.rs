//! Pictures are compared as decoded pixels, square by square.

use super::fonts::Installed;
use super::layout::{Layout, PICTURE};
use super::palette::{CREAM, GOLD, IVORY, RED_SHADE};
use super::shaping::Shaped;
use super::{
    Advantage, Advice, BracketArt, Cell, Chart, CrosstableArt, Host, Line, Plate, PodiumArt,
    Portrait, Replay, Row, Scene, Tone, Verandah, legible,
};
use crate::animals::{Animal, Effort};
use crate::game::Game;
use crate::rules::{Position, Side, Square, Turn};

struct Decoded {
    pixels: Vec<[u8; 3]>,
    layout: Layout,
}

fn decode(png: &[u8]) -> Vec<[u8; 3]> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    assert_eq!(reader.info().width, PICTURE);
    let mut pixels = vec![[0; 3]; (PICTURE * reader.info().height) as usize];
    reader.next_frame(pixels.as_flattened_mut()).unwrap();
    pixels
}

impl Decoded {
    fn new(scene: &Scene) -> Self {
        let pixels = decode(&scene.to_png());
        assert_eq!(pixels.len(), (PICTURE * PICTURE) as usize);
        Self {
            pixels,
            layout: Layout { board: scene.position.rules().board, viewer: scene.viewer },
        }
    }

    fn at(&self, x: u32, y: u32) -> [u8; 3] {
        self.pixels[(y * PICTURE + x) as usize]
    }

    /// The greys of a square's middle, clear of any arrow that only passes a corner.
    fn greys(&self, square: Square) -> Vec<i32> {
        let (left, top) = self.layout.corner(square);
        let cell = self.layout.cell();
        let span = || cell / 8..cell - cell / 8;
        let grey = |[r, g, b]: [u8; 3]| (3 * i32::from(r) + 6 * i32::from(g) + i32::from(b)) / 10;
        span().flat_map(|y| span().map(move |x| grey(self.at(left + x, top + y)))).collect()
    }

    fn differences(&self, other: &Self) -> String {
        let mut squares: Vec<_> = Square::all(self.layout.board)
            .filter(|&it| self.greys(it) != other.greys(it))
            .collect();
        squares.sort_unstable();
        Square::join(&squares, " ")
    }
}

fn position(rules: &str, fen: &str) -> Position {
    Position::from_fen(rules.parse().unwrap(), fen).unwrap()
}

fn marked(scene: &Scene) -> String {
    let bare = Scene { alerts: Vec::new(), ..Scene::new(scene.position) };
    Decoded::new(scene).differences(&Decoded::new(&bare))
}

#[test]
fn every_piece_and_mark_is_told_apart_in_greyscale() {
    for rules in ["8x8", "10x10", "12x12"] {
        let mut game = Game::new(position(rules, "W:Wa1,Kc1,e3:Bf4,b8,Kf8"));
        game.play(game.position().parse_turn("e3xg5").unwrap()).unwrap();
        let picture = Decoded::new(&Scene::of_game(&game));
        let names = ["a1", "c1", "b8", "f8", "f4", "h2"];
        let look = |name| picture.greys(Square::parse(name, picture.layout.board).unwrap());
        for (index, first) in names.into_iter().enumerate() {
            for second in &names[index + 1..] {
                let a = look(first);
                let b = look(second);
                let far_apart = a.iter().zip(&b).filter(|(a, b)| (*a - *b).abs() > 40).count();
                assert!(
                    far_apart * 5 > a.len(),
                    "{first} and {second} on {rules}: {far_apart} of {}",
                    a.len()
                );
            }
        }
    }
}

#[test]
fn the_viewer_sits_at_the_bottom() {
    let scene = Scene::new(position("8x8", "W:Wa1:Bh8"));
    let is_red = |[r, g, _]: [u8; 3]| r > 150 && g < 120;
    let cream = Decoded::new(&scene);
    let red = Decoded::new(&scene.seen_from(Side::Red));
    assert!(is_red(cream.at(645, 75)) && !is_red(cream.at(85, 635)));
    assert!(is_red(red.at(85, 635)) && !is_red(red.at(645, 75)));
    let top_margin = ..(PICTURE * 36) as usize;
    assert_ne!(cream.pixels[top_margin], red.pixels[top_margin], "the files turn round too");
}

#[test]
fn both_last_turns_and_what_they_took_are_shown() {
    let mut game = Game::new(position("8x8", "W:Wc1:Bd2,f4,b8"));
    for text in ["c1xe3xg5", "b8-a7"] {
        game.play(game.position().parse_turn(text).unwrap()).unwrap();
    }
    let marked = marked(&Scene::of_game(&game));
    assert!(
        ["b8", "c1", "d2", "e3", "f4"].iter().all(|square| marked.contains(square)),
        "{marked}"
    );
    assert!(marked.split(' ').all(|square| "a7 b8 c1 d2 e3 f4 g5".contains(square)), "{marked}");
}

#[test]
fn a_due_capture_is_marked_except_at_a_huffing_table() {
    assert_eq!(marked(&Scene::new(position("8x8", "W:Wa3,g3,e1:Bb4,f4,f6"))), "a3 g3");
    assert_eq!(marked(&Scene::new(position("8x8+most", "W:Wa3,g3,e1:Bb4,f4,f6"))), "g3");
    assert_eq!(marked(&Scene::new(position("8x8+huff", "W:Wa3,g3,e1:Bb4,f4,f6"))), "");
    assert_eq!(marked(&Scene::new(position("8x8+huff", "W:Wa3,g3,e1:Bb4,f4,f6:Of6"))), "f6");
}

#[test]
fn a_selected_piece_shows_its_destinations() {
    let position = position("12x12", "W:Wk9:Bb12");
    let turns = position.legal_turns();
    let ends = turns.iter().map(|turn| turn.to().unwrap()).collect();
    assert_eq!(
        marked(&Scene::new(position).selecting(turns[0].from().unwrap(), ends)),
        "j10 k9 l10"
    );
}

#[test]
fn an_8x8_picture_stays_within_70_kb() {
    for seed in 0..3 {
        let mut game = Game::new(Position::start("8x8".parse().unwrap()));
        while let Some(turn) = Animal::Enggang.choose(&game, Effort::Quick, seed) {
            let turns = game.position().legal_turns();
            let ends = turns.iter().filter(|it| it.from() == turn.from()).filter_map(Turn::to);
            let scene = Scene::of_game(&game).as_in_a_game();
            for scene in [scene.clone().selecting(turn.from().unwrap(), ends.collect()), scene] {
                let size = scene.to_png().len();
                assert!(size <= 70_000, "{size} bytes for {scene:?}");
            }
            game.play(turn).unwrap();
        }
    }
}

#[test]
fn a_piece_that_can_move_bears_its_name() {
    let scene = Scene::new(position("12x12", "W:Wa1,b2,Kj10:Bh12"));
    let named = ["b2", "j10"].map(|it| Square::parse(it, scene.position.rules().board).unwrap());
    assert_eq!(marked(&scene.naming(named.into())), "b2 j10");
}

#[test]
fn the_verandah_shows_its_animal_and_the_result_and_leaves_the_board_as_it_was() {
    let scene = Scene::new(Position::start("8x8".parse().unwrap()));
    let board = decode(&scene.to_png());
    let hosts = [Portrait::Otter, Portrait::Hornbill, Portrait::Tiger, Portrait::MouseDeer]
        .map(|portrait| Some(Host { portrait, name: "Harimau".into() }));
    let mut tops = std::collections::HashSet::new();
    for host in hosts.into_iter().chain([None]) {
        for result in [None, Some("A draw".into()), Some("You win!".into())] {
            let mut top = decode(
                &scene.clone().on(Verandah { host: host.clone(), result, caption: None }).to_png(),
            );
            assert!(top.split_off(top.len() - board.len()) == board);
            assert!(tops.insert(top));
        }
    }
}

#[test]
fn the_arrowheads_of_a_recapture_both_show() {
    let mut game = Game::new(position("8x8", "W:Wc3,a1:Be5,h8"));
    for text in ["c3-d4", "e5xc3"] {
        game.play(game.position().parse_turn(text).unwrap()).unwrap();
    }
    let gold = |scene: &Scene| decode(&scene.to_png()).iter().filter(|&&it| it == GOLD).count();
    let both = Scene::of_game(&game);
    let latest = Scene { turns: both.turns[1..].into(), ..both.clone() };
    assert!(gold(&both) >= gold(&latest), "{} of {}", gold(&both), gold(&latest));
}

#[test]
fn a_chart_rises_and_falls_with_its_values() {
    // How far down the line is, at its first value and just before its last.
    let ends = |values: &[f64]| {
        let pixels = decode(&Chart::new(values.to_vec()).to_png());
        let column = |x| pixels.iter().skip(x).step_by(PICTURE as usize).position(|it| *it == GOLD);
        [124, 580].map(|x| column(x).unwrap())
    };
    let [start, end] = ends(&[1500.0, 1662.0, 1590.0]);
    assert!(end < start);
    let [start, end] = ends(&[1500.0, 212.0]);
    assert!(end > start);
    let [start, end] = ends(&[1500.0; 101]);
    assert_eq!(start, end);
}

#[test]
fn a_name_is_drawn_in_letters_that_the_font_has_or_not_at_all() {
    for (name, drawn) in [("Zoë 🌸", "Zoë"), ("𝓗𝓪𝓯𝓲𝔃", "Hafiz"), ("Nguye\u{302}\u{303}n", "Nguyễn")]
    {
        assert_eq!(legible(name).as_deref(), Some(drawn));
    }
    for name in ["علي", "ڤق ڠه چيق ݢو ۏ ڽ", "முத்து", "Tan 美玲", "黃志強"]
    {
        assert_eq!(legible(name).as_deref(), Some(name));
    }
    assert_eq!(["🐯🐯", ""].map(legible), [None, None]);
}

#[test]
fn jawi_is_joined_from_the_right_and_tamil_puts_its_vowel_first() {
    let glyphs = |text| Shaped::new(text).glyphs;
    let texts = |text| {
        glyphs(text).into_iter().map(|it| it.text).filter(|it| !it.is_empty()).collect::<Vec<_>>()
    };
    assert_eq!(texts("A سيتي 12"), ["A", " ", "1", "2", " ", "ي", "ت", "ي", "س"]);
    // The same letter has another form at the end of a word, inside it, and alone.
    let forms = [glyphs("سيتي")[0].id, glyphs("سيتي")[2].id, glyphs("ي")[0].id];
    assert!(forms[0] != forms[1] && forms[1] != forms[2] && forms[0] != forms[2]);
    // The sign for e is typed after its consonant, and stands before it.
    assert_eq!(glyphs("தே")[1].id, glyphs("த")[0].id);
    assert!(glyphs("陈大文 குமார் علي").iter().all(|it| it.id != 0));
}

#[test]
fn the_dots_under_a_jawi_letter_stay_inside_a_bracket_line() {
    let [dotted, plain] = ["علي", "على"].map(|name| {
        let line = Line { name: name.into(), score: String::new(), tone: Tone::Won };
        let columns = vec![vec![Plate([line, Line::default()])]];
        let art =
            BracketArt { title: String::new(), subtitle: String::new(), columns, play_off: None };
        decode(&art.to_png()).into_iter().filter(|&it| it == super::palette::INK).count()
    });
    assert!(dotted > plain + 8, "{dotted} {plain}");
}

#[test]
fn an_installed_font_is_found_by_its_letters() {
    let mut database = fontdb::Database::new();
    database.load_fonts_dir("assets/fonts");
    let mut installed = Installed::new(database);
    assert!(installed.font_for('த').is_some_and(|it| it.has('த') && !it.has('陈')));
    assert!(installed.font_for('ก').is_none());
}

#[test]
fn a_long_name_stays_in_its_own_place() {
    type Draw<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let bracket = |name: &str| {
        let line = Line { name: name.into(), score: "4".into(), tone: Tone::Won };
        let plates = |first| vec![Plate([first, Line::default()]), Plate(Default::default())];
        let columns = vec![plates(line), vec![Plate(Default::default())]];
        BracketArt { title: "Piala".into(), subtitle: String::new(), columns, play_off: None }
            .to_png()
    };
    let crosstable = |name: &str| {
        let cells = vec![Cell::Filled("+512".into(), Tone::Won); 7];
        let rows = vec![Row {
            starts_part: true,
            number: "1".into(),
            name: name.into(),
            cells,
            total: "14".into(),
        }];
        let (title, subtitle, total_heading) = Default::default();
        CrosstableArt { title, subtitle, headings: vec![String::new(); 7], total_heading, rows }
            .to_png()
    };
    let podium = |name: &str| {
        PodiumArt { title: String::new(), steps: [vec![], vec![name.into()], vec![]] }.to_png()
    };
    let pictures: [(Draw<'_>, _); 3] =
        [(&bracket, 85..280), (&crosstable, 70..266), (&podium, 30..250)];
    for (draw, room) in pictures {
        let [short, long] = ["A", &"Wan ".repeat(20)].map(|name| decode(&draw(name)));
        let changed = (0..).zip(short.iter().zip(&long)).filter(|(_, (a, b))| a != b);
        let columns: Vec<u32> = changed.map(|(at, _)| at % PICTURE).collect();
        assert!(columns.len() > 500 && columns.iter().all(|it| room.contains(it)), "{room:?}");
    }
}

/// Each frame as a viewer shows it.
fn watch(gif: &[u8], layout: Layout) -> Vec<Decoded> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut pixels = vec![[0; 3]; (PICTURE * PICTURE) as usize];
    let mut frames = Vec::new();
    for frame in options.read_info(gif).unwrap() {
        let frame = frame.unwrap();
        for (at, &[r, g, b, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            let width = usize::from(frame.width);
            let left = frame.left;
            let top = frame.top;
            let x = usize::from(left) + at % width;
            let y = usize::from(top) + at / width;
            if alpha > 0 {
                pixels[y * PICTURE as usize + x] = [r, g, b];
            }
        }
        frames.push(Decoded { pixels: pixels.clone(), layout });
    }
    frames
}

#[test]
fn a_replay_shows_a_chain_hop_by_hop() {
    let start = Position::from_fen("8x8".parse().unwrap(), "W:Wc1:Bd2,f4,f6,b8").unwrap();
    let mut game = Game::new(start);
    game.play(start.parse_turn("c1xe7").unwrap()).unwrap();
    let [first, last] = [start, *game.position()].map(|it| {
        Decoded::new(&Scene { alerts: Vec::new(), ..Scene::new(it).seen_from(Side::Red) })
    });
    let frames = watch(&Replay { game, viewer: Side::Red }.to_gif(), first.layout);
    let changes: Vec<_> = frames.iter().map(|it| it.differences(&first)).collect();
    assert_eq!(changes[..4], ["", "c1 d2 e3", "c1 d2 e3 f4 g5", "c1 d2 e3 e7 f4 f6 g5"]);
    assert!(frames.len() == 5 && frames[4].pixels == last.pixels);
}

#[test]
fn a_replay_of_sixty_moves_each_is_under_a_megabyte_and_ends_as_the_game_does() {
    for rules in ["8x8+short", "10x10", "12x12+huff"] {
        let play = |seed| {
            let mut game = Game::new(Position::start(rules.parse().unwrap()));
            while game.turns().len() < 120 {
                game.play(Animal::Memerang.choose(&game, Effort::Quick, seed)?).unwrap();
            }
            Some(game)
        };
        let game = (0..).find_map(play).unwrap();
        let mut end = Scene { alerts: Vec::new(), ..Scene::new(*game.position()) };
        let step = game.turns().last().filter(|it| it.taken().is_empty());
        end.turns.extend(step.map(|it| (Side::Red, it.clone())));
        let end = Decoded::new(&end);
        let gif = Replay { game, viewer: Side::Cream }.to_gif();
        println!("{rules}: {} bytes", gif.len());
        assert!(gif.len() < 1_000_000, "{rules}: {}", gif.len());
        let frames = gif::DecodeOptions::new().read_info(&gif[..]).unwrap().into_iter();
        let hundredths: u32 = frames.map(|it| u32::from(it.unwrap().delay)).sum();
        assert!((2000..3000).contains(&hundredths), "{rules}: {hundredths}");
        assert_eq!(watch(&gif, end.layout).pop().unwrap().differences(&end), "");
    }
}

#[test]
fn a_good_turn_and_a_bad_one_differ_in_greyscale_and_can_share_a_square() {
    let start = Position::start("8x8".parse().unwrap());
    let [left, right] = ["c3-d4", "e3-d4"].map(|it| start.parse_turn(it).unwrap());
    let drawn = |advice: &[(Advice, &Turn)]| {
        Decoded::new(
            &advice.iter().fold(Scene::new(start), |it, (how, turn)| it.advising(*how, turn)),
        )
    };
    let good = (Advice::Good, &left);
    let bad = (Advice::Bad, &right);
    assert_eq!(drawn(&[good]).differences(&drawn(&[])), "c3 d4");
    assert_eq!(drawn(&[good]).differences(&drawn(&[(Advice::Bad, &left)])), "c3 d4");
    assert_eq!(drawn(&[bad, good]).differences(&drawn(&[good])), "d4 e3");
}

#[test]
fn an_answer_shows_where_it_runs_along_the_bad_turn() {
    let start = position("8x8", "W:Wc1,g3:Ba3,h8");
    let bad = start.parse_turn("c1-b2").unwrap();
    let answer = start.play(&bad).unwrap().parse_turn("a3xc1").unwrap();
    let answered = Scene::new(start).advising(Advice::Answer, &answer);
    let both = Decoded::new(&answered.clone().advising(Advice::Bad, &bad));
    // In the arrowhead, half a square short of c1.
    let tip = both.layout.centre(answer.route()[1]);
    let x = tip.x as u32 - 30;
    let y = tip.y as u32 - 30;
    assert_eq!((both.at(x, y), Decoded::new(&answered).at(x, y)), (IVORY, IVORY));
}

#[test]
fn each_side_has_as_much_of_the_reviews_chart_as_its_chances() {
    for (shares, expected) in
        [(vec![0.5, 0.5], 0.5), (vec![0.5, 1.0, 1.0], 0.875), (vec![0.1; 2001], 0.1)]
    {
        let pixels = decode(&Advantage { shares, first_ply: 1, moments: vec![0] }.to_png());
        let [cream, red] =
            [CREAM, RED_SHADE].map(|it| pixels.iter().filter(|&&at| at == it).count() as f32);
        assert!((cream / (cream + red) - expected).abs() < 0.02, "{cream} and {red}");
    }
}
