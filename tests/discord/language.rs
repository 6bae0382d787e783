use crate::club::Club;
use crate::stand_in::{DIRECT, LOUNGE};

#[tokio::test]
async fn a_server_speaks_malay_and_a_person_can_differ() {
    let mut club = Club::for_people().await;
    assert!(
        club.siti()
            .ask("admin language", &[("language", "ms")])
            .await
            .text
            .contains("Manage Server")
    );
    assert!(
        club.ali()
            .ask("admin language", &[("language", "ms")])
            .await
            .text
            .contains("Tetapan pelayan")
    );
    assert!(
        club.siti().ask("settings", &[("language", "en")]).await.text.contains("Your settings")
    );
    club.kill().await;
    club.start(&[]).await;

    let ali = club.ali();
    let siti = club.siti();
    assert!(ali.ask("undo", &[]).await.text.starts_with("Tiada permainan"));
    assert!(ali.at(DIRECT).ask("undo", &[]).await.text.starts_with("There is no game"));
    assert!(siti.play(&[]).await.text.contains("Your move, Siti."));

    let card = ali.challenge(&[("opponent", "Siti"), ("side", "cream"), ("clock", "2 hari")]).await;
    assert!(card.text.contains("**Ali** mencabar **Siti**") && card.text.contains("2 hari"));
    siti.tap(&card, "Terima");
    let ali = ali.at(card.id);
    let siti = siti.at(card.id);
    let board = ali.board_saying("Giliran anda, Ali.").await;
    assert!(board.alt_text().starts_with("Giliran Krim. Buah Krim: a1"));
    assert!(ali.reply_to("c3-c4").await.text.contains("petak cerah"));
    assert!(siti.tap_and_read(&board, "c3-d4").await.text.contains("not your turn"));

    ali.tap_and_reread(&ali.ask("settings", &[]).await, "English").await;
    ali.tap(&board, "c3-d4");
    siti.my_turn().await;
    siti.resign().await;
    club.saying(LOUNGE, "Ali menang: Siti menyerah kalah.").await;
}

#[tokio::test]
async fn an_operator_can_make_malay_the_default_even_in_the_list_of_commands() {
    let mut club = Club::closed().await;
    club.start(&[("DAMHAJI_LANGUAGE", "ms")]).await;
    assert!(club.world().commands.to_string().contains("Cabar kawan"));
    assert!(club.ali().at(DIRECT).ask("help", &[]).await.text.contains("Membuat langkah"));
}
