//! What a person shows to the channel, and what they keep from it.

use crate::club::{Club, is_over};
use crate::stand_in::{Channel, Effect, GROUP, LOUNGE};

const PUZZLES: &str = include_str!("../../assets/puzzles.tsv");

#[tokio::test]
async fn a_win_is_shared_once_by_its_winner_and_others_can_try_the_same() {
    let club = Club::open().await;
    let [ali, siti] = [club.ali(), club.siti()];
    let board = ali.play(&[("level", "12"), ("fen", "W:Wc3,a1:Bd4")]).await;
    let last = ali.press(&board, "c3xe5").await;
    assert!(siti.tap_and_read(&last, "Share").await.text.contains("Only the winner"));

    ali.tap(&last, "Share");
    let post = club.saying(LOUNGE, "Ali beat Harimau 12 in one move").await;
    assert!(
        post.text.contains("from a set-up position · no hints or undos")
            && post.pictures.len() == 1
    );
    assert!(ali.tap_and_read(&last, "Share").await.text.contains("already shared"));
    assert_eq!(ali.data().await["shared_lately"][0]["shared"]["win"], 1);

    siti.tap(&post, "Play Harimau 12");
    let own = club.saying(LOUNGE, "Your move, Siti.").await;
    assert_eq!(own.pictures[0].alt_text, board.pictures[0].alt_text);

    let question = ali.tap_and_reread(&ali.ask("privacy", &[]).await, "Erase my data").await;
    ali.tap_and_reread(&question, "Confirm").await;
    assert_eq!(club.count("shares"), 0);
    assert!(siti.tap_and_read(&post, "Play Harimau 12").await.text.contains("has been erased"));
}

#[tokio::test]
async fn a_solved_puzzle_is_shared_with_no_spoiler_in_any_place() {
    let club = Club::open().await;
    club.world().channels.insert(GROUP, Channel { kind: 3, ..Channel::default() });
    let solution: Vec<_> = PUZZLES.split('\t').nth(1).unwrap().split(',').collect();
    club.ali().ask("admin language", &[("language", "ms")]).await;
    for (channel, share, solved, solve) in [
        (LOUNGE, "Kongsi", "pada cubaan pertama", "Selesaikan"),
        (GROUP, "Share", "at the first try", "Solve it"),
    ] {
        let ali = club.ali().at(channel);
        let start = ali.ask("puzzle", &[("number", "1")]).await;
        let mut page = start.clone();
        for turn in solution.iter().step_by(2) {
            page = ali.ask("move", &[("move", turn)]).await;
        }
        ali.tap(&page, share);
        let post = club.saying(channel, solved).await;
        assert!(solution.iter().all(|turn| !post.text.contains(turn)), "{post:?}");
        assert_eq!(post.pictures[0].alt_text, start.pictures[0].alt_text);
        let own = club.siti().at(channel).tap_and_read(&post, solve).await;
        assert_eq!(own.buttons, start.buttons);
    }
}

#[tokio::test]
async fn a_shared_replay_outlasts_a_crash_and_leaves_out_whoever_keeps_out() {
    let mut club = Club::for_people().await;
    let [_, siti] = club.duel_under_way(&[("rated", "true")]).await;
    siti.resign().await;
    club.board(siti.channel, is_over).await;
    let [ali, siti] = [club.ali(), club.siti()];
    assert!(ali.ask("leaderboard", &[]).await.text.contains("Siti"));
    let settings =
        siti.tap_and_reread(&siti.ask("settings", &[]).await, "Keep me off leaderboards").await;
    assert!(settings.text.contains("you are kept out"));

    let replay = ali.shown(ali.command("replay", &[])).await;
    club.plant("PATCH webhooks", Effect::Hang);
    ali.tap(&replay, "Share");
    club.faults_have_struck().await;
    club.kill().await;
    club.start(&[]).await;
    let post = club.saying(LOUNGE, "Ali shares a game: Ali v Red").await;
    assert!(post.pictures[0].png.starts_with(b"GIF89a") && !post.text.contains("Siti"));

    let ali = club.ali();
    assert!(!ali.ask("leaderboard", &[]).await.text.contains("Siti"));
    assert!(
        ali.ask("profile", &[("player", "Siti")]).await.text.contains("keeps their record private")
    );
    assert_eq!(club.siti().data().await["settings"]["on_leaderboards"], "off");
}
