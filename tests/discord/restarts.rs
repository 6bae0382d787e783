use crate::{
    club::{Club, awaits_player, is_over},
    stand_in::{Effect, LOUNGE},
};

async fn faults_have_struck(club: &Club) {
    club.until("the planted fault", |world| world.faults.is_empty().then_some(())).await;
}

#[tokio::test]
async fn old_buttons_and_history_survive_a_kill() {
    let mut club = Club::open().await;
    let first = club.ali().play(&[("board", "12x12"), ("side", "red")]).await;
    let half_chosen = club.ali().press(&first, "b8").await;
    club.kill().await;
    club.start(&[]).await;

    let played = club.ali().press(&half_chosen, "a7").await;
    assert_eq!(played.id, first.id);
    club.kill().await;
    club.start(&[]).await;
    assert_eq!(club.ali().press(&played, "Undo").await.alt_text(), first.alt_text());
}

#[tokio::test]
async fn an_animal_that_was_thinking_moves_after_a_kill() {
    let mut club = Club::closed().await;
    club.start(&[("DAMHAJI_THINK_MS", "5000")]).await;
    let first = club.ali().play(&[("animal", "kancil")]).await;
    club.ali().tap(&first, "c3-d4");
    club.board(LOUNGE, |it| it.text.contains("is thinking")).await;
    club.kill().await;

    club.start(&[("DAMHAJI_THINK_MS", "10")]).await;
    let board = club.board(LOUNGE, awaits_player).await;
    assert!(board.id == first.id && board.text.contains("Ali: c3-d4\nSang Kancil: "), "{board:?}");
}

#[tokio::test]
async fn a_board_that_was_owed_arrives_once_after_a_kill() {
    for effect in [Effect::Hang, Effect::HangAfter] {
        let mut club = Club::open().await;
        club.plant("PATCH webhooks", effect);
        club.ali().command("play", &[]);
        faults_have_struck(&club).await;
        club.kill().await;
        club.start(&[]).await;
        let first = club.board(LOUNGE, awaits_player).await;

        club.plant("POST channels", effect);
        club.ali().say("c3-d4");
        faults_have_struck(&club).await;
        club.kill().await;
        club.start(&[]).await;
        assert!(club.ali().next_board(&first).await.text.contains("Ali: c3-d4\nMemerang: "));
        assert_eq!(club.world().messages.len(), 1);
    }
}

#[tokio::test]
async fn a_result_that_was_owed_arrives_and_its_rematch_works() {
    let mut club = Club::open().await;
    let board = club.ali().play(&[("fen", "W:Wc3:Bd4")]).await;
    club.plant("PATCH webhooks", Effect::Hang);
    club.ali().tap(&board, "c3xe5");
    faults_have_struck(&club).await;
    club.kill().await;

    club.world().interactions.values_mut().for_each(|it| it.expired = true);
    club.start(&[]).await;
    let won = club.board(LOUNGE, is_over).await;
    assert_eq!(club.ali().press(&won, "Rematch").await.alt_text(), board.alt_text());
}
