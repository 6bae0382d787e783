//! Each format from its card to its podium, with a crash in mid-round.

use crate::club::{Club, says};
use crate::stand_in::LOUNGE;

#[tokio::test]
async fn a_knockout_runs_through_deciders_to_its_podium() {
    let mut club = Club::for_people().await;
    let card = club.event(&[("third", "true")], &["Ali", "Siti", "Mei", "Raju", "Zoë"]).await;
    says(&club.saying(LOUNGE, "Entrants (5)").await.text, "Ali, Siti, Mei, Raju, Zoë");
    says(&card.text, "Knockout online · 8×8 · 10+5 · rated\n- A match is 2 games");
    club.ali().order("start", &[]).await;
    says(&club.saying(LOUNGE, "## Quarter-finals").await.text, "with a bye: Ali, Siti, Mei");

    // Two with byes meet at once.
    let call = club.call_to("Raju").await;
    let _ = club.call_to("Mei").await;
    assert_eq!(
        club.threads(),
        ["Quarter-final: Raju v Zoë · Piala", "Semi-final: Siti v Mei · Piala"]
    );
    let pings = club.pings();
    assert!(
        pings.len() == 4
            && pings.contains(&(404, call.channel))
            && pings.contains(&(405, call.channel))
    );
    says(
        &club.ali().at(call.channel).tap_and_read(&call, "Ready").await.text,
        "for the two players",
    );

    club.play_out("Raju", "Zoë", Some("Raju")).await;
    let [zoe, _] = club.sit_down("Zoë", "Raju").await;
    says(&zoe.ask("abort", &[]).await.text, "cannot be aborted");
    let thread = zoe.channel;
    club.restart().await;
    assert!(!club.named("Zoë").at(thread).resign().await.labels().contains(&"Rematch"));
    says(&club.call_to("Zoë").await.text, "Raju 1–1 Zoë\n**Decider** · ⚪ Raju · 🔴 Zoë · 5+3");
    club.play_out("Raju", "Zoë", None).await;
    says(&club.call_to("Zoë").await.text, "If it is drawn, Raju goes through.");
    club.play_out("Zoë", "Raju", None).await;
    club.saying(LOUNGE, "**Raju** 2–2 Zoë (Raju drew the last game as red)").await;

    for (winner, loser) in [("Ali", "Raju"), ("Siti", "Mei"), ("Mei", "Raju"), ("Ali", "Siti")] {
        club.play_out(winner, loser, Some(loser)).await;
        club.play_out(loser, winner, None).await;
    }
    says(&club.podium().await.text, "🥇 **Champion: Ali**\n🥈 Runner-up: Siti\n🥉 Third: Mei");
    assert_eq!(club.threads().len(), 5);
    let bracket = club.siti().ask("event standings", &[]).await;
    says(&bracket.text, "- Siti · 🥈 runner-up 👈");
    says(bracket.alt_text(), "Final: Ali 1½–½ Siti");

    let files = club.siti().ask("event export", &[("format", "pdn")]).await.documents;
    assert_eq!(files[0].1.matches("[Event \"Piala\"]").count(), 12);
    says(&club.siti().ask("import", &[("file", &files[0].1)]).await.text, "Imported 12 games");
}

#[tokio::test]
async fn a_league_runs_to_its_podium() {
    let mut club = Club::for_people().await;
    club.started(&[("format", "league")], &["Ali", "Siti", "Mei"]).await;
    says(&club.saying(LOUNGE, "Round 1 of 3\n").await.text, "Not playing this round: Ali");
    says(&club.ali().order("pairings", &[("round", "3")]).await, "- Mei v Ali");
    club.play_out("Siti", "Mei", Some("Mei")).await;
    let call = club.call_to("Ali").await;
    club.ali().at(call.channel).tap_and_reread(&call, "Ready").await;
    club.restart().await;
    club.siti().at(call.channel).tap(&call, "Ready");
    club.ali().at(call.channel).my_turn().await;
    club.siti().at(call.channel).resign().await;
    club.play_out("Mei", "Ali", None).await;

    says(&club.podium().await.text, "Champion: Ali**\n🥈 Runner-up: Siti\n🥉 Third: Mei");
    says(
        &club.ali().order("standings", &[]).await,
        "1\\. Ali · **3** (1 · 0 · 5) 👈\n2\\. Siti · **2** (1 · 0 · 2)",
    );
    says(&club.ali().order("explain", &[]).await, "Sonneborn-Berger: 2×2 + 1×1 = **5**");
}

#[tokio::test]
async fn a_swiss_runs_to_its_podium_through_a_late_entry_a_bye_and_a_withdrawal() {
    let mut club = Club::for_people().await;
    club.started(&[("format", "swiss"), ("rounds", "2")], &["Ali", "Siti", "Mei", "Raju"]).await;
    says(&club.named("Zoë").order("join", &[]).await, "The rounds that you missed score nothing");
    says(&club.ali().order("bye", &[]).await, "Ali misses round 2, for no points");
    club.play_out("Ali", "Mei", Some("Mei")).await;
    let thread = club.sit_down("Raju", "Siti").await[0].channel;
    club.restart().await;

    let raju = club.named("Raju").at(thread);
    raju.tap_and_reread(&raju.ask("event leave", &[]).await, "Confirm").await;
    raju.board_saying("Siti wins: Raju resigned").await;
    says(&club.saying(LOUNGE, "Round 2 of 2\n").await.text, "A bye, for 2 points: Mei");
    club.play_out("Siti", "Zoë", Some("Zoë")).await;

    says(&club.podium().await.text, "Champion: Siti");
    let standings = club.ali().order("standings", &[]).await;
    for line in ["Siti · **4**", "Ali · **2**", "Zoë · **0**", "~~Raju~~ · **0**"] {
        says(&standings, line);
    }
    let explained = club.ali().order("explain", &[("player", "siti")]).await;
    says(
        &explained,
        "1\\. Beat Raju: **2** · opponent's score 1\n2\\. Beat Zoë: **2** · opponent's score 0",
    );
    says(&explained, "Buchholz cut 1, without round 2: 1 − 0 = **1**\n- Buchholz: 1 + 0 = **1**");
}

#[tokio::test]
async fn a_no_show_loses_by_walkover_and_a_double_one_does_not_jam_the_bracket() {
    let club = Club::for_people().await;
    club.started(&[("wait", "5s")], &["Ali", "Siti", "Mei", "Raju"]).await;
    let call = club.call_to("Raju").await;
    let raju = club.named("Raju").at(call.channel);
    says(&raju.tap_and_reread(&call, "Ready").await.text, "Raju is ready. Ali, tap");
    for answer in ["I have called the organiser", "a moment ago"] {
        says(&raju.tap_and_read(&call, "Call the organiser").await.text, answer);
    }
    club.saying(LOUNGE, &format!("<@400>\n🙋 Raju calls the organiser to <#{}>", call.channel))
        .await;

    club.saying(LOUNGE, "Siti v Mei (both absent)").await;
    club.saying(call.channel, "Ali v **Raju** (Raju wins by walkover)").await;
    assert!(club.podium().await.text.ends_with("Champion: Raju**"));
    says(
        &club.ali().at(call.channel).tap_and_read(&call, "Ready").await.text,
        "That match is over",
    );
    says(&club.ali().order("log", &[]).await, "The wait ran out. Semi-final: Siti v Mei");
}

#[tokio::test]
async fn a_match_thread_is_kept_for_its_match_and_a_cancelled_event_stops_its_games() {
    let club = Club::for_people().await;
    club.started(&[], &["Ali", "Siti"]).await;
    let thread = club.call_to("Ali").await.channel;
    says(&club.named("Mei").at(thread).ask("play", &[]).await.text, "your game is in <#");
    let [ali, _] = club.sit_down("Ali", "Siti").await;
    ali.ask("admin end", &[]).await;
    says(&club.call_to("Ali").await.text, "Game 1 of 2");

    club.sit_down("Ali", "Siti").await;
    ali.tap_and_reread(&ali.ask("event cancel", &[]).await, "Confirm").await;
    club.saying(thread, "This match is off").await;
    ali.board_saying("No result").await;
    assert!(club.saying(LOUNGE, "was cancelled.**").await.buttons.is_empty());
}
