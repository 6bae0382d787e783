use damhaji::render::Scene;
use damhaji::rules::{Position, Rules, Side};

use crate::club::{Club, is_over, picks};
use crate::stand_in::{LOUNGE, Message};

/// Which side is at the bottom, judged by the corner of the picture where the files are lettered.
fn bottom(board: &Message) -> Side {
    let edge = |png: &[u8]| {
        let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels.split_off(pixels.len() - 32 * 720)
    };
    let scene = Scene::new(Position::start(Rules::default()));
    let matches = |&side: &Side| {
        edge(&scene.clone().seen_from(side).to_png()) == edge(&board.pictures[0].png)
    };
    let [side] = [Side::Cream, Side::Red].into_iter().filter(matches).collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    side
}

#[tokio::test]
async fn a_whole_game_is_tapped_out_and_leaves_nothing_but_the_board() {
    let club = Club::for_people().await;
    let players = club.duel(&[("clock", "10+5"), ("rated", "true")]).await;
    let mut board = players[0].my_turn().await;
    for (ply, player) in players.into_iter().cycle().enumerate() {
        let mut asked = board.clone();
        while let (label, id) = asked.buttons[ply % picks(&asked).len()].clone()
            && id.contains(":show:")
        {
            asked = if asked.private {
                player.tap_and_reread(&asked, &label).await
            } else {
                player.tap_and_read(&asked, &label).await
            };
        }
        player.tap(&asked, picks(&asked)[ply % picks(&asked).len()]);
        board = club.changed(&board).await;
        if is_over(&board) {
            break;
        }
    }
    assert!(board.text.contains("Ratings: Ali 1"), "{board:?}");
    let in_thread = |world: &crate::stand_in::World| {
        world.messages.values().filter(|it| it.channel == board.channel).count()
    };
    club.until("the pickers have gone", |world| (in_thread(world) == 1).then_some(())).await;
    assert_eq!(club.pings(), []);
}

#[tokio::test]
async fn the_board_stands_still_unless_the_players_turn_it_and_each_has_a_view() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel(&[]).await;
    let first = ali.my_turn().await;
    let hers = siti.tap_and_read(&first, "My view").await;
    assert_eq!((bottom(&first), bottom(&hers), picks(&hers).len()), (Side::Cream, Side::Red, 0));
    ali.tap(&first, "a3-b4");
    let still = siti.my_turn().await;
    assert_eq!(bottom(&still), Side::Cream);
    assert_eq!(bottom(&ali.ask("board", &[("view", "private")]).await), Side::Cream);

    siti.ask("settings", &[("view", "turning")]).await;
    siti.command("board", &[]);
    let before = siti.next_board(&still).await;
    assert_eq!(bottom(&before), Side::Red);
    ali.ask("settings", &[("view", "fixed")]).await;
    siti.command("board", &[]);
    let fixed = siti.next_board(&before).await;
    assert_eq!(bottom(&fixed), Side::Cream);
    siti.command("board", &[("view", "turning")]);
    assert_eq!(bottom(&siti.next_board(&fixed).await), Side::Red);
    siti.tap(&siti.ask("board", &[("view", "private")]).await, "h6-g5");
    ali.my_turn().await;
}

#[tokio::test]
async fn a_half_chosen_move_is_seen_by_its_player_alone() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel(&[("missed", "huff"), ("fen", "W:Wc3,g3,a1:Bd4,h8")]).await;
    let board = ali.my_turn().await;
    let picker = ali.tap_and_read(&board, "g3").await;
    assert!(picker.text.contains("Where should g3 go?"));
    assert!(siti.tap_and_read(&board, "g3").await.text.contains("not your turn"));
    assert_eq!(club.world().messages[&board.id].pictures[0].png, board.pictures[0].png);
    ali.tap(&picker, "h4");
    let board = siti.my_turn().await;
    club.until("the picker has gone", |world| {
        (!world.messages.contains_key(&picker.id)).then_some(())
    })
    .await;

    assert!(siti.tap_and_read(&board, "c3 huff").await.text.contains("Huffing c3."));
    ali.command("board", &[]);
    let seen = [
        ali.next_board(&board).await,
        ali.ask("board", &[("view", "private")]).await,
        club.named("Mei").at(ali.channel).ask("board", &[]).await,
    ];
    assert!(seen.iter().all(|it| !it.text.contains("Huffing") && it.alt_text().contains("c3")));
    assert!(siti.reply_to("d4-e3").await.text.contains("Siti: huff c3 d4-e3"));
}

#[tokio::test]
async fn talk_is_left_alone_and_a_buried_board_comes_down() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel(&[]).await;
    let mei = club.named("Mei").at(ali.channel);
    let first = ali.my_turn().await;
    club.until("the board is on record", |_| (!club.owes_a_message()).then_some(())).await;
    for talk in ["c3-d4", "go Ali", "I would play e3-f4"] {
        mei.say(talk);
    }
    ali.say("c3-d4?");
    // Events come in no promised order, so only a message that was answered is sure to have counted.
    for _ in 0..3 {
        siti.reply_to("c3-d4").await;
    }
    ali.tap(&first, "a3-b4");
    let second = siti.my_turn().await;
    assert_ne!(second.id, first.id);
    assert_eq!(siti.press(&second, "h6-g5").await.id, second.id, "with no talk, it is edited");

    for _ in 0..8 {
        mei.say("hmm");
    }
    club.board(ali.channel, |it| it.id > second.id).await;
    assert_eq!(club.pings(), []);
}

#[tokio::test]
async fn a_draw_needs_consent_and_an_offer_lapses_with_the_next_move() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel_under_way(&[]).await;
    let offered = siti.tap_and_reread(&ali.my_turn().await, "Offer draw").await;
    assert!(offered.text.contains("**Siti offers a draw.** Ali, do you accept?"));
    assert!(
        siti.tap_and_read(&offered, "Accept").await.text.contains("for your opponent to answer")
    );
    assert!(
        club.named("Mei")
            .at(ali.channel)
            .tap_and_read(&offered, "Accept")
            .await
            .text
            .contains("between")
    );
    assert!(!ali.tap_and_reread(&offered, "b2-a3").await.text.contains("offers"));
    assert!(ali.tap_and_read(&offered, "Accept").await.text.contains("no longer stands"));

    ali.command("draw", &[]);
    let offered = siti.board_saying("Ali offers a draw").await;
    assert!(
        siti.tap_and_reread(&offered, "Decline").await.text.contains("Siti declined the draw.")
    );
    assert!(siti.tap_and_read(&offered, "Accept").await.text.contains("no longer stands"));
    assert!(ali.ask("draw", &[]).await.text.contains("another after the next move"));

    siti.command("draw", &[]);
    ali.tap(&ali.board_saying("Siti offers a draw").await, "Accept");
    assert!(club.board(ali.channel, is_over).await.alt_text().starts_with("Drawn by agreement."));
}

#[tokio::test]
async fn a_take_back_needs_consent_and_goes_back_to_the_askers_move() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel_under_way(&[]).await;
    let asked = siti.tap_and_reread(&ali.my_turn().await, "Take back").await;
    assert!(
        asked.text.contains("Siti: h6-g5") && asked.text.contains("Siti asks to take a move back")
    );
    assert!(ali.ask("draw", &[]).await.text.contains("Accept or decline it first"));
    ali.tap(&asked, "Accept");
    let board = siti.my_turn().await;
    assert!(board.text.contains("Ali: a3-b4") && !board.text.contains("Siti: "));
    assert!(siti.ask("undo", &[]).await.text.contains("no move to take back"));
    assert!(siti.ask("abort", &[]).await.text.contains("too late to abort"));

    siti.press(&board, "b6-a5").await;
    ali.command("undo", &[]);
    siti.tap(&siti.board_saying("Ali asks").await, "Accept");
    club.board(ali.channel, |it| it.alt_text().contains("a3") && !it.text.contains("Ali: ")).await;
}

#[tokio::test]
async fn an_abort_is_unrated_and_a_rematch_swaps_colours_in_the_same_thread() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel(&[("rated", "true"), ("clock", "5+3"), ("haji", "short")]).await;
    ali.tap(&ali.my_turn().await, "a3-b4");
    let aborted = siti.tap_and_reread(&siti.my_turn().await, "Abort").await;
    assert!(aborted.text.contains("aborted") && !aborted.text.contains("Ratings"));
    club.announcement(ali.channel).await;

    assert_eq!(ali.ask("board", &[]).await.alt_text(), aborted.alt_text());

    ali.tap(&aborted, "Rematch");
    siti.tap(&aborted, "Rematch");
    let board = siti.my_turn().await;
    assert!(
        board.text.contains("⚪ **Siti**") && board.text.contains("8×8, short hajis · 5+3 · rated")
    );
    assert!(ali.tap_and_read(&aborted, "Rematch").await.text.contains("already on"));
    let last = ali.resign().await;
    club.saying(LOUNGE, "Siti wins").await;
    assert_eq!(club.world().public(LOUNGE).len(), 3);

    siti.tap(&last, "Rematch");
    ali.tap(&club.saying(ali.channel, "**Siti** asks **Ali** for a rematch").await, "Accept");
    assert!(ali.my_turn().await.text.contains("⚪ **Ali**"));
}

#[tokio::test]
async fn of_two_taps_at_the_same_instant_one_counts() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel_under_way(&[]).await;
    let board = ali.my_turn().await;
    let taps = [ali.tap(&board, "b2-a3"), ali.tap(&board, "b4-a5")];
    let board = siti.my_turn().await;
    let late = if board.text.contains("Ali: b2-a3") { taps[1] } else { taps[0] };
    assert!(ali.told(late).await.text.contains("not your turn"));

    let offered = ali.tap_and_reread(&board, "Offer draw").await;
    let taps = [siti.tap(&offered, "Accept"), siti.tap(&offered, "g7-h6")];
    let after = club.changed(&offered).await;
    assert_ne!(after.text.contains("Drawn by agreement"), after.text.contains("Siti: g7-h6"));
    siti.told(taps[usize::from(is_over(&after))]).await;
}

#[tokio::test]
async fn a_deleted_thread_ends_its_game_without_a_result() {
    for is_heard in [true, false] {
        let mut club = Club::for_people().await;
        let thread = club.duel_under_way(&[("rated", "true"), ("clock", "1d")]).await[0].channel;
        if is_heard {
            club.world().delete_thread(thread);
        } else {
            // A message that was still owed would find the thread gone, ahead of the deadline.
            club.until("nothing is owed", |_| (!club.owes_a_message()).then_some(())).await;
            club.kill().await;
            club.world().delete_thread(thread);
            club.start(&[]).await;
            club.hasten("UPDATE deadlines SET due_at = 0");
        }
        assert!(club.announcement(thread).await.text.contains("No result"));
        assert!(club.ali().ask("games", &[]).await.text.contains("No result"));
        assert!(club.ali().ask("leaderboard", &[]).await.text.contains("Nobody here has a rating"));
    }
}

#[tokio::test]
async fn no_animal_is_consulted_on_a_position_that_people_are_playing() {
    let club = Club::for_people().await;
    let [ali, _] = club.duel(&[("fen", "W:Wa1,c3,e3:Bf6,h6,b8")]).await;
    let mei = club.named("Mei");
    for fen in ["W:Wa1,c3,e3:Bf6,h6,b8", "B:Wa1,d4,e3:Bf6,h6,b8", "B:Wc3,a3,g1:Bh8,f6,d6"] {
        assert!(
            mei.ask("play", &[("fen", fen)])
                .await
                .text
                .contains("Two people are playing that position")
        );
    }
    ali.resign().await;
    mei.play(&[("fen", "W:Wa1,c3,e3:Bf6,h6,b8")]).await;
}

#[tokio::test]
async fn only_a_manager_sets_defaults_or_ends_a_stuck_game() {
    let club = Club::for_people().await;
    let options = [("board", "10x10"), ("clock", "3d"), ("rated", "true")];
    assert!(club.siti().ask("admin defaults", &options).await.text.contains("Manage Server"));
    assert!(club.ali().ask("admin defaults", &options).await.text.contains("10×10 · 3d · rated"));
    assert!(club.siti().play(&[]).await.text.contains("10×10"));

    let [ali, siti] = club.duel(&[("clock", "none")]).await;
    assert!(ali.my_turn().await.text.contains("Game 2 · 10×10 · no clock · rated"));
    assert!(siti.ask("admin end", &[]).await.text.contains("Manage Server"));
    assert!(
        club.ali().ask("admin end", &[("game", "9")]).await.text.contains("no game of that number")
    );
    assert!(
        club.ali()
            .ask("admin end", &[("game", "#2")])
            .await
            .text
            .starts_with("Game 2 has been ended")
    );
    ali.board_saying("No result").await;
    assert!(
        club.siti().ask("resign", &[]).await.text.contains("Memerang"),
        "the other game goes on"
    );
}

#[tokio::test]
async fn a_game_in_which_only_cream_has_ever_moved_can_be_aborted_and_is_not_rated() {
    let mut club = Club::for_people().await;
    let [ali, siti] = club.duel(&[("rated", "true")]).await;
    let thread = ali.channel;
    ali.tap(&ali.press(&ali.my_turn().await, "a3-b4").await, "Take back");
    siti.tap(&siti.board_saying("asks to take a move back").await, "Accept");
    let board = ali.press(&ali.my_turn().await, "c3-d4").await;
    assert!(board.labels().contains(&"Abort"), "{board:?}");
    club.restart().await;
    let last = club.siti().at(thread).resign().await;
    assert!(last.text.contains("ended before both had moved") && club.count("ratings") == 0);
}
