//! Who is added to a thread, where one is opened, and when it is archived.

use crate::club::{Club, says};
use crate::stand_in::{Channel, Effect, LOUNGE};

async fn archives_after(club: &Club, thread: u64, minutes: u64) {
    let is_set = |it: &Channel| it.archive_after == Some(minutes);
    club.until("an archive time", |world| is_set(&world.channels[&thread]).then_some(())).await;
}

#[tokio::test]
async fn a_player_with_pings_off_is_added_to_no_thread() {
    let club = Club::for_people().await;
    club.siti().ask("settings", &[("pings", "off")]).await;
    let [ali, _] = club.duel(&[]).await;
    club.started(&[], &["Ali", "Siti"]).await;
    let call = club.call_to("Ali").await;
    for thread in [ali.channel, call.channel] {
        assert_eq!(club.world().channels[&thread].members, [ali.id]);
    }
}

#[tokio::test]
async fn a_live_games_thread_archives_an_hour_after_its_end_unless_another_follows() {
    let mut club = Club::for_people().await;
    let thread = club.duel(&[("clock", "10+0")]).await[0].channel;
    let last = club.ali().at(thread).resign().await;
    club.restart().await;
    archives_after(&club, thread, 60).await;
    club.ali().at(thread).tap(&last, "Rematch");
    club.siti().at(thread).tap(&club.saying(thread, "for a rematch").await, "Accept");
    archives_after(&club, thread, 7 * 24 * 60).await;

    club.started(&[("games", "1")], &["Mei", "Raju"]).await;
    let thread = club.call_to("Mei").await.channel;
    club.ali().enter("Mei", "win").await;
    archives_after(&club, thread, 60).await;
}

#[tokio::test]
async fn no_thread_is_attempted_under_a_forum_or_in_a_voice_channel() {
    let club = Club::for_people().await;
    let post = Channel { kind: 11, parent: Some(310), ..Channel::default() };
    let [forum, voice] = [15, 2].map(|kind| Channel { kind, ..Channel::default() });
    club.world().channels.extend([(310, forum), (311, post), (312, voice)]);
    for channel in [311, 312] {
        club.ali().at(channel).play(&[]).await;
        says(&club.siti().at(channel).ask("play", &[]).await.text, "cannot open a thread");
    }
}

#[tokio::test]
async fn a_thread_that_a_crash_left_empty_is_archived() {
    let mut club = Club::for_people().await;
    let in_use = club.duel(&[]).await[0].channel;
    club.ali().play(&[]).await;
    club.plant("POST channels/300/threads", Effect::HangAfter);
    club.siti().command("play", &[]);
    let is_new = |&(&id, it): &(&u64, &Channel)| it.parent == Some(LOUNGE) && id != in_use;
    let empty = club.until("a thread", |world| Some(*world.channels.iter().find(is_new)?.0)).await;
    club.restart().await;
    club.until("it is archived", |world| world.channels[&empty].archived.then_some(())).await;
    assert!(!club.world().channels[&in_use].archived);
}

#[tokio::test]
async fn a_superseded_match_message_goes_even_after_a_kill() {
    let mut club = Club::for_people().await;
    club.started(&[], &["Mei", "Raju"]).await;
    // A thread has the id of the message that it started from.
    let old = club.call_to("Mei").await.channel;
    club.all_is_delivered().await;
    club.plant("DELETE channels/300/messages", Effect::Hang);
    club.world().delete_thread(old);
    club.faults_have_struck().await;
    club.restart().await;
    assert_ne!(club.call_to("Mei").await.channel, old);
    club.until("it is deleted", |world| (!world.messages.contains_key(&old)).then_some(())).await;
}
