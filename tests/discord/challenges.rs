use crate::club::Club;
use crate::stand_in::{CREATE_THREADS, DIRECT, Effect, LOUNGE};

#[tokio::test]
async fn a_named_challenge_leads_to_a_thread_and_two_messages_in_the_channel() {
    let club = Club::for_people().await;
    let ali = club.ali();
    let siti = club.siti();
    let mei = club.named("Mei");
    let options =
        [("opponent", "Siti"), ("side", "red"), ("clock", "10 + 5"), ("captures", "most")];
    let card = ali.challenge(&options).await;
    for said in [
        "**Ali** challenges **Siti**",
        "8×8, longest capture · 10+5 · casual",
        "Each player has 10 minutes, and gains 5 seconds with every move.",
        "Ali plays red.",
        "takes the most pieces",
        "Expires <t:",
        "`/dam settings` switches that off",
    ] {
        assert!(card.text.contains(said), "{said} in {}", card.text);
    }
    assert_eq!(club.pings(), [(siti.id, LOUNGE)]);
    for (member, label, refusal) in [
        (mei, "Accept", "That challenge is for Siti."),
        (mei, "Decline", "That challenge is for Siti."),
        (siti, "Withdraw", "Only Ali can withdraw"),
        (ali, "Accept", "You cannot play yourself."),
    ] {
        assert!(member.tap_and_read(&card, label).await.text.starts_with(refusal));
    }

    let accepted = siti.tap_and_reread(&card, "Accept").await;
    assert!(accepted.text.contains(&format!("<#{}>", card.id)) && accepted.buttons.is_empty());
    let thread = club.world().channels[&card.id].clone();
    assert_eq!((thread.kind, thread.name.as_str()), (11, "Dam haji: Siti v Ali"));
    assert_eq!(thread.members, [siti.id, ali.id]);
    siti.at(card.id).my_turn().await;
    assert_eq!(club.pings(), [(ali.id, card.id)]);

    ali.at(card.id).resign().await;
    let result = club.announcement(card.id).await;
    assert!(result.text.contains("Siti wins: Ali resigned."), "{result:?}");
    assert!(mei.tap_and_read(&result, "Final board").await.alt_text().starts_with("Cream wins"));
    assert_eq!(club.world().public(LOUNGE).len(), 2);
    assert_eq!(club.pings(), []);
}

#[tokio::test]
async fn a_challenge_can_be_declined_withdrawn_or_left_to_expire() {
    let club = Club::for_people().await;
    let ali = club.ali();
    let siti = club.siti();
    let card = ali.challenge(&[("opponent", "Siti")]).await;
    let again = ali.ask("challenge", &[("opponent", "Siti")]).await;
    assert!(again.text.contains("already made that challenge"));
    assert!(siti.ask("games", &[]).await.text.contains("Ali challenges you in <#300>"));
    assert!(siti.tap_and_reread(&card, "Decline").await.text.starts_with("Siti declined"));
    assert!(siti.tap_and_read(&card, "Accept").await.text.contains("no longer open"));

    let card = ali.challenge(&[]).await;
    assert_eq!(card.labels(), ["Accept", "Withdraw"]);
    assert!(ali.tap_and_reread(&card, "Withdraw").await.text.starts_with("Ali withdrew"));

    let card = ali.challenge(&[]).await;
    club.hasten("UPDATE challenges SET expires_at = 0 WHERE state = 'open'");
    let expired = club.changed(&card).await;
    assert!(expired.text.contains("expired") && expired.buttons.is_empty());
    assert!(siti.tap_and_read(&card, "Accept").await.text.contains("no longer open"));
}

#[tokio::test]
async fn a_challenge_that_cannot_be_played_is_refused_with_the_reason() {
    let club = Club::for_people().await;
    let ali = club.ali();
    for (options, reason) in [
        (&[("opponent", "Ali")][..], "cannot play yourself"),
        (&[("opponent", "Robot")], "Choose a person"),
        (&[("clock", "blitz")], "Write a clock like `10+5`"),
        (&[("fen", "W:Wc3:Bf6"), ("rated", "true")], "cannot be rated"),
    ] {
        assert!(ali.ask("challenge", options).await.text.contains(reason), "{reason}");
    }
    assert!(ali.at(DIRECT).ask("challenge", &[]).await.text.contains("only in a server"));
    assert_eq!(ali.suggestions_for("challenge", "clock", "3").await, ["3+0", "3+2", "30+20", "3d"]);
    for _ in 0..5 {
        ali.challenge(&[]).await;
    }
    assert!(ali.ask("challenge", &[]).await.text.contains("5 challenges open"));
}

#[tokio::test]
async fn a_challenge_ties_nobody_up_and_one_person_can_have_several_games() {
    let club = Club::for_people().await;
    let card = club.ali().challenge(&[("side", "red"), ("clock", "3d")]).await;
    club.ali().play(&[]).await;
    let [ali, _] = club.duel(&[]).await;
    club.named("Mei").tap(&card, "Accept");
    club.named("Mei").at(card.id).my_turn().await;

    let list = ali.ask("games", &[]).await.text;
    for line in [
        format!("Mei v Ali · <#{}>\nMei to move. Time runs out <t:", card.id),
        format!("Ali v Siti · <#{}>\n👉 **Your move.**", ali.channel),
        "Ali v Memerang · <#300>\n👉".into(),
    ] {
        assert!(list.contains(&line), "{line} in {list}");
    }
}

#[tokio::test]
async fn of_two_who_accept_at_the_same_instant_one_plays() {
    let club = Club::for_people().await;
    let card = club.ali().challenge(&[("side", "cream")]).await;
    let taps = [club.siti().tap(&card, "Accept"), club.named("Mei").tap(&card, "Accept")];
    let board = club.ali().at(card.id).my_turn().await;
    let late = if board.text.contains("Siti") { taps[1] } else { taps[0] };
    assert!(club.ali().told(late).await.text.contains("no longer open"));
    assert_eq!(club.world().channels[&card.id].members.len(), 2);
}

#[tokio::test]
async fn without_a_thread_the_game_is_played_in_the_channel() {
    let club = Club::for_people().await;
    club.world().permissions ^= CREATE_THREADS;
    let ali = club.ali();
    let siti = club.siti();
    let first = ali.challenge(&[("side", "cream")]).await;
    let second = ali.challenge(&[]).await;
    let note = siti.tap_and_read(&first, "Accept").await;
    assert!(note.text.ends_with("to open a thread I need Create Public Threads."));
    ali.my_turn().await;
    assert!(
        siti.tap_and_read(&second, "Accept").await.text.contains("I need Create Public Threads")
    );

    ali.resign().await;
    assert_eq!(club.world().public(LOUNGE).len(), 3, "two challenges and one board");
    siti.tap(&second, "Accept");
    club.saying(LOUNGE, "Wan tu som!").await;
}

#[tokio::test]
async fn a_challenge_outlasts_a_kill_even_one_in_the_middle_of_accepting() {
    let mut club = Club::for_people().await;
    club.plant("PATCH webhooks", Effect::Hang);
    club.ali().command("challenge", &[("opponent", "Siti"), ("side", "cream")]);
    club.until("the fault", |world| world.faults.is_empty().then_some(())).await;
    club.kill().await;
    club.start(&[]).await;
    let card = club.saying(LOUNGE, "challenges").await;

    club.plant("PUT channels", Effect::Hang);
    club.siti().tap(&card, "Accept");
    club.until("the fault", |world| world.faults.is_empty().then_some(())).await;
    club.kill().await;
    club.start(&[]).await;
    club.siti().tap(&card, "Accept");
    club.ali().at(card.id).my_turn().await;
    club.changed(&card).await;
    assert_eq!(club.world().channels.values().filter(|it| it.parent.is_some()).count(), 1);
    assert_eq!(club.pings(), [(401, LOUNGE), (400, card.id)]);
}

#[tokio::test]
async fn wan_tu_som_hides_picks_replays_ties_and_outlasts_a_kill() {
    let mut club = Club::for_people().await;
    let card = club.ali().challenge(&[]).await;
    club.siti().tap(&card, "Accept");
    let thread = card.id;
    let toss = club.saying(card.id, "Wan tu som!").await;
    assert_eq!(toss.labels(), ["Burung", "Air", "Batu", "Abort"]);
    let ali = club.ali().at(thread);
    let siti = club.siti().at(thread);
    assert!(ali.reply_to("c3-d4").await.text.starts_with("Wan tu som comes first"));
    assert!(
        club.named("Mei")
            .at(thread)
            .tap_and_read(&toss, "Air")
            .await
            .text
            .contains("between Ali and Siti")
    );

    ali.tap(&toss, "Batu");
    siti.tap(&toss, "Batu");
    let tied = club.saying(thread, "Both picked 🪨 Batu").await;
    assert!(ali.tap_and_read(&toss, "Air").await.text.contains("earlier position"));
    let waiting = ali.tap_and_reread(&tied, "Batu").await;
    assert_eq!(waiting.text.matches("Batu").count(), toss.text.matches("Batu").count());
    assert!(waiting.text.contains("Ali has picked.") && waiting.buttons == tied.buttons);
    assert!(ali.tap_and_read(&waiting, "Air").await.text.contains("You have picked 🪨 Batu"));

    club.kill().await;
    club.start(&[]).await;
    let siti = club.siti().at(thread);
    siti.tap(&waiting, "Air");
    let board = siti.my_turn().await;
    assert!(
        board.text.contains("⚪ **Siti**")
            && board.text.contains("Air beats 🪨 Batu, so Siti starts")
    );

    club.kill().await;
    club.start(&[]).await;
    club.siti().at(thread).tap(&board, "c3-d4");
    club.ali().at(thread).my_turn().await;
}
