//! What others take away from a game: its board, its channel, a permission or the whole server.

use serde_json::json;

use crate::club::{Club, awaits_player, says};
use crate::stand_in::{DIRECT, LOUNGE, SERVER};

async fn live_games_become(club: &Club, count: u32) {
    club.until("games are closed", |_| {
        (club.count("games WHERE ended_at IS NULL") == count).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_deleted_board_comes_back_once_for_each_position() {
    let club = Club::open().await;
    let first = club.ali().play(&[]).await;
    club.world().delete_message(first.id);
    let second = club.board(LOUNGE, awaits_player).await;
    assert_eq!((second.alt_text(), &second.buttons), (first.alt_text(), &first.buttons));

    club.all_is_delivered().await;
    club.world().delete_message(second.id);
    club.ali().ask("help", &[]).await;
    assert!(club.world().public(LOUNGE).is_empty());
    club.ali().say("c3-d4");
    says(&club.board(LOUNGE, awaits_player).await.text, "Ali: c3-d4");
}

#[tokio::test]
async fn a_board_that_was_shut_out_arrives_when_the_thread_is_opened_again() {
    for is_locked in [true, false] {
        let mut club = Club::for_people().await;
        let thread = club.duel(&[("clock", "10+0")]).await[0].channel;
        let shut = |club: &Club, is_shut| {
            club.world().change_channel(thread, |it| {
                it.locked = is_shut && is_locked;
                it.archived = is_shut && is_locked;
                it.hidden = is_shut && !is_locked;
            });
        };
        shut(&club, true);
        club.ali().at(thread).say("c3-d4");
        club.logs("a message was not delivered").await;
        club.restart().await;
        club.logs("a message was not delivered").await;
        assert_eq!(club.count("duels WHERE running_since IS NULL"), 1, "Siti's clock runs");
        shut(&club, false);
        says(&club.siti().at(thread).my_turn().await.text, "Ali: c3-d4");
        club.all_is_delivered().await;
        assert_eq!(club.turns(), ["c3-d4"]);
    }
}

#[tokio::test]
async fn a_deleted_channel_closes_its_game_and_those_in_its_threads() {
    let club = Club::for_people().await;
    club.duel_under_way(&[("rated", "true")]).await;
    club.named("Mei").play(&[]).await;
    club.world().delete_channel(LOUNGE);
    live_games_become(&club, 0).await;
    club.all_is_delivered().await;
    assert_eq!((club.count("games WHERE result = 'abandoned'"), club.count("ratings")), (2, 0));
}

#[tokio::test]
async fn removal_from_a_server_closes_all_that_is_on_there_and_an_outage_nothing() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel_under_way(&[("clock", "10+0"), ("rated", "true")]).await;
    club.started(&[], &["Mei", "Raju"]).await;
    club.sit_down("Mei", "Raju").await;
    club.named("Zoë").challenge(&[]).await;
    let elsewhere = club.ali().at(DIRECT).play(&[]).await;

    club.world()
        .dispatch("GUILD_DELETE", &json!({ "id": SERVER.to_string(), "unavailable": true }));
    ali.tap(&ali.my_turn().await, "b2-a3");
    siti.my_turn().await;
    live_games_become(&club, 3).await;

    club.world().channels.iter_mut().for_each(|(&id, it)| it.hidden = id != DIRECT);
    club.world().interactions.values_mut().for_each(|it| it.expired = true);
    club.world().dispatch("GUILD_DELETE", &json!({ "id": SERVER.to_string() }));
    live_games_become(&club, 1).await;
    let waiting = || club.count("debts") + club.count("challenges WHERE state = 'open'");
    club.until("nothing waits", |_| (waiting() == 0).then_some(())).await;
    assert_eq!((club.count("ratings"), club.count("events WHERE due_at IS NOT NULL")), (0, 0));
    club.ali().at(DIRECT).press(&elsewhere, "c3-d4").await;
}
