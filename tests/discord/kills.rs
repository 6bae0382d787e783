//! `kill -9` at random moments, while games and a tournament are played as fast as they can be.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use damhaji::rules::{Position, Rules, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use tokio::time::sleep;

use crate::club::{Club, is_over, picks, says};
use crate::stand_in::{DIRECT, LOUNGE, Message};

const KILLS: u32 = 200;
const PEOPLE: [&str; 5] = ["Ali", "Siti", "Mei", "Raju", "Zoë"];

struct Crowd {
    dice: ChaCha8Rng,
    /// When each message was last acted on, as it then read.
    answered: HashMap<(u64, String), Instant>,
    /// The moves that people have asked for, by channel.
    asked: HashSet<(u64, String)>,
    starts_games: bool,
}

impl Crowd {
    async fn play_until(&mut self, club: &Club, is_done: impl Fn() -> bool) {
        let mut progress = (0, Instant::now());
        while !is_done() {
            self.act(club);
            sleep(Duration::from_millis(5)).await;
            if club.count("turns") > progress.0 {
                progress = (club.count("turns"), Instant::now());
            }
            if progress.1.elapsed().as_secs() >= 60 {
                let live = club.count("games WHERE ended_at IS NULL");
                let owed = club.count("debts");
                let world = club.world().describe();
                panic!("stuck with {live} games on and {owed} debts: {world}\n{}", club.log());
            }
        }
    }

    /// Everyone who has something to do does it, and waits for nothing.
    fn act(&mut self, club: &Club) {
        let latest: HashMap<_, _> = {
            let world = club.world();
            let live = world.messages.values().filter(|it| !it.private && !it.buttons.is_empty());
            // After a crash, the last board of one game may arrive below the first of the next.
            let (over, others): (Vec<_>, Vec<_>) = live.partition(|it| is_over(it));
            over.into_iter()
                .chain(others)
                .map(|it| ((it.channel, is_board(it)), it.clone()))
                .collect()
        };
        for message in latest.values() {
            let key = (message.id, format!("{}{:?}", message.text, message.buttons));
            if self.answered.get(&key).is_none_or(|at| at.elapsed() > Duration::from_secs(1)) {
                self.answered.insert(key, Instant::now());
                self.answer(club, message);
            }
        }
    }

    fn answer(&mut self, club: &Club, message: &Message) {
        let named = |words: fn(&str) -> String| {
            let names = PEOPLE.into_iter().filter(move |name| message.text.contains(&words(name)));
            names.map(|name| club.named(name).at(message.channel))
        };
        if message.labels().contains(&"Ready") {
            named(|name| name.into()).for_each(|player| _ = player.tap(message, "Ready"));
        } else if message.channel == DIRECT && is_over(message) && self.starts_games {
            club.ali().at(DIRECT).tap(message, "Rematch");
        } else if let Some(mover) = named(|name| format!("Your move, {name}.")).next() {
            let turns = position_on(message).unwrap().legal_turns();
            let turn = turns.choose(&mut self.dice).unwrap().to_string();
            match self.dice.random_range(0..8) {
                0 => mover.say(&turn),
                1.. if picks(message).contains(&&*turn) => mover.tap(message, &turn),
                _ => mover.command("move", &[("move", &turn)]),
            };
            self.asked.insert((message.channel, turn));
        }
    }
}

/// A round's notice has a picture and buttons too, and may share a channel with a game.
fn is_board(message: &Message) -> bool {
    message.alt_text().contains("Cream buah:")
}

/// As its alt text gives it. `None` if it is not a board with a side to move.
fn position_on(board: &Message) -> Option<Position> {
    let (side, lists) = board.alt_text().split_once(" to move. ")?;
    let lists: Vec<_> = lists.trim_end_matches('.').split(". ").collect();
    let army = |lists: &[&str]| {
        let pieces = lists.iter().zip(["", "K"]).flat_map(|(list, kind)| {
            let squares = list.split(' ').skip(2).filter(|it| *it != "none");
            squares.map(move |square| format!("{kind}{square}"))
        });
        pieces.collect::<Vec<_>>().join(",")
    };
    let side = if side == "Cream" { 'W' } else { 'B' };
    let fen = format!("{side}:W{}:B{}", army(&lists[..2]), army(&lists[2..]));
    Some(Position::from_fen(Rules::default(), &fen).unwrap())
}

#[tokio::test]
async fn two_hundred_kills_lose_no_move_and_double_nothing() {
    let mut club = Club::for_people().await;
    club.world().shown = Some(Vec::new());
    club.ali().at(DIRECT).play(&[("animal", "enggang")]).await;
    club.named("Zoë").play(&[]).await;
    club.duel(&[("clock", "3d"), ("rated", "true")]).await;
    club.started(&[("format", "league"), ("games", "2"), ("clock", "30+0")], &PEOPLE[..4]).await;
    let (answered, asked) = Default::default();
    let mut crowd =
        Crowd { dice: ChaCha8Rng::seed_from_u64(1), answered, asked, starts_games: true };

    for life in 0..KILLS {
        // One life in five ends at about the time that it is starting.
        let longest = if crowd.dice.random_ratio(1, 5) {
            30
        } else {
            club.logs("ready as").await;
            // However slow the machine is, the kills have to meet some play.
            crowd.play_until(&club, || club.count("turns") > life / 3).await;
            250
        };
        let end = Instant::now() + Duration::from_millis(crowd.dice.random_range(0..longest));
        while Instant::now() < end {
            crowd.act(&club);
            sleep(Duration::from_millis(crowd.dice.random_range(1..20))).await;
        }
        club.kill().await;
        assert!(!club.log().contains("ERROR"), "{}", club.log());
        crowd.answered.clear();
        club.launch(&[]);
    }
    assert!(club.turns().len() > 50, "the kills met too little play");

    crowd.starts_games = false;
    let has_podium =
        || club.world().messages.values().any(|it| it.alt_text().starts_with("The podium"));
    let is_done = || has_podium() && club.count("games WHERE ended_at IS NULL") == 0;
    crowd.play_until(&club, is_done).await;
    club.all_is_delivered().await;
    check_moves(&club, &crowd);
    check_messages(&club);
    says(&club.operate(&["doctor"], &[]).await.unwrap(), "database: sound");
}

/// Every position that was shown is in the record, and every person's turn there was asked for.
fn check_moves(club: &Club, crowd: &Crowd) {
    let database = club.database();
    let mut turns = database
        .prepare(
            "SELECT channel, ply, turn, players.kind = 'person' FROM turns JOIN games ON games.id = game
             JOIN players ON players.id = iif(ply % 2, red, cream) ORDER BY game, ply",
        )
        .unwrap();
    let mut position = Position::start(Rules::default());
    let mut recorded = HashSet::new();
    for row in turns.query_map([], |row| row.try_into()).unwrap() {
        let (channel, ply, turn, is_persons): (i64, u32, String, bool) = row.unwrap();
        let channel = channel.cast_unsigned();
        if ply == 0 {
            position = Position::start(Rules::default());
            recorded.insert((channel, position.to_string()));
        }
        assert_eq!(position.side_to_move() == Side::Cream, ply % 2 == 0);
        let turn = position.parse_turn(&turn).unwrap();
        let mut asked = crowd.asked.iter().filter(|it| it.0 == channel);
        let was_asked = asked.any(|(_, text)| position.parse_turn(text).is_ok_and(|it| it == turn));
        assert!(was_asked || !is_persons, "nobody asked for {turn} at {position}");
        position = position.play(&turn).unwrap();
        recorded.insert((channel, position.to_string()));
    }
    for board in club.world().shown.as_ref().unwrap() {
        let position = position_on(board).map(|it| (board.channel, it.to_string()));
        assert!(position.is_none_or(|it| recorded.contains(&it)), "a move was lost: {board:?}");
    }
}

/// One board for each game, one thread for each match, and each notice once.
fn check_messages(club: &Club) {
    assert_eq!(
        (club.count("duels"), club.count("ratings WHERE game = 3"), club.threads().len()),
        (13, 2, 13)
    );
    let world = club.world();
    let public: Vec<_> = world.messages.values().filter(|it| !it.private).collect();
    let boards: Vec<_> = public.iter().filter(|it| is_board(it)).collect();
    assert!(boards.iter().all(|it| position_on(it).is_none()), "an old board stays: {boards:#?}");
    assert_eq!(boards.len(), club.count("games") as usize, "{boards:#?}");
    // The rest answer moves that were typed from an old board.
    let is_notice = |it: &Message| it.reply_to.is_none_or(|to| world.messages.contains_key(&to));
    let notices: Vec<_> =
        world.public(LOUNGE).into_iter().filter(is_notice).map(|it| it.text).collect();
    assert_eq!(notices.iter().collect::<HashSet<_>>().len(), notices.len(), "{notices:#?}");
    let count = |words| notices.iter().filter(|it| it.contains(words)).count();
    assert_eq!(["## Round", "-# Round", "Ratings:"].map(count), [6, 12, 1], "{notices:#?}");
}
