use std::collections::HashSet;

use crate::club::{Club, says};
use crate::stand_in::{Bucket, CREATE_THREADS, Effect, LOUNGE};

#[tokio::test]
async fn a_round_of_128_opens_every_thread_once_under_rate_limits_lost_replies_and_crashes() {
    let mut club = Club::for_people().await;
    club.event(&[("format", "swiss")], &[]).await;
    let roster: Vec<_> = (1000..1128).map(|id| format!("P{id},{id}")).collect();
    let roster = format!("Name,Discord\n{}", roster.join("\n"));
    says(&club.ali().order("import", &[("file", &roster)]).await, "Entered 128");
    club.world().thread_limit = Some(Bucket::of(5));
    club.ali().order("start", &[]).await;

    for (threads, request, effect) in [
        (5, "POST channels/300/*/threads", Effect::LoseReply),
        (10, "POST channels/300/*messages", Effect::LoseReply),
        (15, "PUT channels", Effect::ServerError),
        (20, "POST channels/300/*/threads", Effect::HangAfter),
        (35, "POST channels/300/*messages", Effect::HangAfter),
    ] {
        club.until("more threads", |world| (world.channels.len() >= 2 + threads).then_some(()))
            .await;
        club.plant(request, effect);
        club.until("the fault", |world| world.faults.is_empty().then_some(())).await;
        if matches!(effect, Effect::HangAfter) {
            club.restart().await;
        }
    }
    let calls = club
        .until("every call", |world| {
            let calls = world.messages.values().filter(|it| it.labels().contains(&"Ready"));
            Some(calls.map(|it| it.channel).collect::<Vec<_>>()).filter(|it| it.len() >= 64)
        })
        .await;

    assert_eq!((calls.len(), calls.iter().collect::<HashSet<_>>().len()), (64, 64));
    assert_eq!(
        (club.threads().len(), club.threads().iter().collect::<HashSet<_>>().len()),
        (64, 64)
    );
    let mut pinged: Vec<_> = club.pings().into_iter().map(|(who, _)| who).collect();
    pinged.sort_unstable();
    assert_eq!(pinged, (1000..1128).collect::<Vec<_>>());
    let world = club.world();
    assert_eq!(world.public(LOUNGE).iter().filter(|it| it.text.starts_with('⚔')).count(), 64);
    assert!(world.thread_limit.as_ref().unwrap().refusals > 0, "the limit was never met");
}

#[tokio::test]
async fn a_deleted_or_locked_thread_is_replaced_and_costs_nobody_the_match() {
    let club = Club::for_people().await;
    club.started(&[("wait", "4s")], &["Ali", "Siti"]).await;
    let first = club.call_to("Ali").await.channel;
    club.world().channels.get_mut(&first).unwrap().locked = true;
    club.until("a new thread", |world| (world.channels.len() == 4).then_some(())).await;
    club.world().delete_thread(first);

    let second = club.sit_down("Ali", "Siti").await[0].channel;
    club.world().delete_thread(second);
    says(&club.call_to("Siti").await.text, "Ali v Siti\n**Game 1 of 2**");
    assert_eq!(club.threads().len(), 1);
}

#[tokio::test]
async fn without_a_permission_the_organiser_is_told_and_the_match_waits() {
    let club = Club::for_people().await;
    club.event(&[], &["Siti", "Mei"]).await;
    club.world().permissions &= !CREATE_THREADS;
    club.ali().order("start", &[]).await;
    let notice = club.saying(LOUNGE, "<@400>\n⚠️ I cannot open a match").await;
    club.world().permissions |= CREATE_THREADS;
    club.ali().tap_and_read(&notice, "Try again").await;
    club.call_to("Mei").await;
    assert_eq!(club.world().public(LOUNGE).iter().filter(|it| it.text.starts_with('⚔')).count(), 1);
}

#[tokio::test]
async fn a_round_that_opens_while_the_channel_is_hidden_is_announced_later() {
    let mut club = Club::for_people().await;
    club.event(&[("format", "swiss")], &["Siti", "Mei"]).await;
    club.world().channels.get_mut(&LOUNGE).unwrap().hidden = true;
    club.ali().order("start", &[]).await;
    club.until("two refusals", |_| club.log().matches("not delivered").nth(2).map(drop)).await;
    club.kill().await;
    club.world().channels.get_mut(&LOUNGE).unwrap().hidden = false;
    club.start(&[]).await;
    club.call_to("Mei").await;
    club.saying(LOUNGE, "Round 1").await;
}

#[tokio::test]
async fn a_name_that_the_filter_blocks_holds_nothing_up() {
    let club = Club::for_people().await;
    club.event(&[], &["Siti", "Mei"]).await;
    club.world().banned_word = Some("Mei");
    club.ali().order("start", &[]).await;
    says(&club.call_to("Mei").await.text, "Player 1 v Player 2");
    assert_eq!(club.threads(), ["Final: Player 1 v Player 2 · Tournament 1"]);
}
