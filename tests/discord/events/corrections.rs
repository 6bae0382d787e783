use crate::club::{Club, says};
use crate::stand_in::LOUNGE;

const WHY: (&str, &str) = ("reason", "wrong *board*");

#[tokio::test]
async fn a_correction_asks_before_it_undoes_a_match_and_flows_to_ratings() {
    let club = Club::for_people().await;
    let ali = club.ali();
    club.started(&[("games", "1")], &["Siti", "Mei", "Raju"]).await;
    club.play_out("Mei", "Raju", Some("Raju")).await;
    let [siti, _] = club.sit_down("Siti", "Mei").await;
    says(&ali.ask("leaderboard", &[]).await.text, "1\\. Mei · 1662?");

    let correction = [("result", "win"), ("player", "Raju"), WHY];
    says(&ali.order("result", &correction[..2]).await, "give a `reason`");
    let question = ali.ask("event result", &correction).await;
    says(&question.text, "That stops or undoes a match");
    says(&question.text, "- Final: Siti v Mei");
    ali.tap_and_reread(&question, "Back").await;
    says(&ali.order("pairings", &[]).await, "Siti v Mei");

    ali.tap_and_reread(&ali.ask("event result", &correction).await, "Confirm").await;
    let notice = "Ali changed a result. Semi-final: Mei 0–1 **Raju**; it was **Mei** 1–0 Raju. Reason: wrong \\*board\\*";
    club.saying(LOUNGE, notice).await;
    says(&ali.order("log", &[]).await, notice);
    siti.board_saying("No result").await;
    club.saying(siti.channel, "This match is off").await;
    says(&ali.ask("leaderboard", &[]).await.text, "1\\. Raju · 1662? · 1 game\n2\\. Mei · 1338?");
    says(&ali.ask("profile", &[("player", "Raju")]).await.text, "1 won, 0 drawn, 0 lost");

    club.play_out("Siti", "Raju", Some("Siti")).await;
    says(&club.podium().await.text, "Champion: Raju");
    says(&ali.ask("event export", &[("format", "pdn")]).await.documents[0].1, "[Ruling \"0-1\"]");
}

#[tokio::test]
async fn ratings_after_a_correction_are_those_of_a_result_that_was_right_from_the_start() {
    let mut boards = Vec::new();
    for first in ["win", "loss"] {
        let mut club = Club::for_people().await;
        club.started(&[("venue", "board"), ("format", "league")], &["Siti", "Mei", "Raju"]).await;
        for (player, result) in [("Mei", first), ("Siti", "draw"), ("Raju", "win")] {
            club.ali().enter(player, result).await;
        }
        club.podium().await;
        club.restart().await;
        club.ali()
            .order("result", &[("result", "loss"), ("player", "Mei"), ("round", "1"), WHY])
            .await;
        club.saying(LOUNGE, "Champion: Raju**\n🥈").await;
        boards.push(club.ali().ask("leaderboard", &[]).await.text);
    }
    assert_eq!(boards[0], boards[1]);
    says(&boards[0], "1\\. Raju");
}

#[tokio::test]
async fn a_round_that_has_not_begun_can_be_unpaired_and_then_waits() {
    let club = Club::for_people().await;
    let ali = club.ali();
    club.started(&[("format", "swiss"), ("hold", "true")], &["Ali", "Siti", "Mei", "Raju"]).await;
    says(&ali.order("next", &[]).await, "still being played");
    ali.enter("Ali", "win").await;
    says(&ali.order("unpair", &[WHY]).await, "has begun");
    ali.enter("Siti", "win").await;
    let notice = club.saying(LOUNGE, "<@400>\n⏸️ **Up next: Round 2 of 3**").await;
    says(&ali.tap_and_read(&notice, "Next round").await.text, "Starting now: Round 2 of 3");
    says(&ali.tap_and_read(&notice, "Next round").await.text, "moved on");

    let thread = club.saying(LOUNGE, "⚔️ Siti v Ali").await.id;
    club.saying(thread, "Tap **Ready**").await;
    says(&ali.order("unpair", &[WHY]).await, "Round 2 is undone");
    club.saying(thread, "This match is off").await;
    club.saying(LOUNGE, "Ali unpaired round 2. Reason:").await;
    ali.order("remove", &[("player", "Siti")]).await;
    ali.order("next", &[]).await;
    assert!(!ali.order("pairings", &[]).await.contains("Siti"));
}

#[tokio::test]
async fn erasing_withdraws_a_player_and_leaves_no_trace_of_them() {
    let club = Club::for_people().await;
    let siti = club.siti();
    siti.order("create", &[("name", "Piala"), ("games", "1")]).await;
    for player in [siti, club.ali()] {
        player.order("join", &[]).await;
    }
    siti.order("start", &[]).await;
    siti.order("unpair", &[("reason", "Siti was late")]).await;
    siti.order("start", &[]).await;
    let privacy = siti.ask("privacy", &[]).await;
    let copy = siti.tap(&privacy, "Get a copy");
    let copy = club.until("a copy", |world| {
        world.messages.get(&world.interactions[&copy].original?)?.documents.first().cloned()
    });
    says(&copy.await.1, "Reason: Siti was late");
    siti.tap_and_reread(&siti.tap_and_reread(&privacy, "Erase my data").await, "Confirm").await;

    says(&club.podium().await.text, "Champion: Ali");
    let stored = std::fs::read(club.folder.path().join("data/damhaji.sqlite")).unwrap();
    assert!(!stored.windows(4).any(|it| it == b"Siti"));
    says(&club.ali().order("log", &[]).await, "An organiser unpaired");
}

#[tokio::test]
async fn where_a_result_could_mean_two_things_the_organiser_is_asked() {
    let club = Club::for_people().await;
    let ali = club.ali();
    club.started(&[("venue", "board")], &["Siti", "Mei", "Raju"]).await;
    let question = ali.ask("event result", &[("result", "win"), ("player", "Mei")]).await;
    says(&question.text, "Did Mei win game 1, or the whole match?");
    says(
        &ali.tap_and_reread(&question, "Game 1").await.text,
        "Mei 1–0 Raju, and the match goes on",
    );
    ali.enter("Mei", "win").await;

    let question = ali.ask("event result", &[("result", "loss"), ("player", "Mei"), WHY]).await;
    says(&question.text, "Which match do you mean?");
    let question = ali.tap_and_reread(&question, "Semi-final").await;
    says(&question.text, "Did Raju win game 2, or the whole match?");
    let question = ali.tap_and_reread(&question, "The whole match").await;
    says(&ali.tap_and_reread(&question, "Confirm").await.text, "Mei v **Raju** (given to Raju");
    says(&ali.ask("leaderboard", &[]).await.text, "Nobody here has a rating");
}

#[tokio::test]
async fn a_later_game_against_someone_who_is_erased_keeps_its_worth_through_a_correction() {
    let club = Club::for_people().await;
    let ali = club.ali();
    let siti = club.siti();
    club.started(&[("venue", "board"), ("format", "league")], &["Siti", "Mei", "Raju"]).await;
    ali.enter("Mei", "draw").await;
    ali.enter("Mei", "win").await;
    let gain =
        |board: &str| board.split("Mei · ").nth(1).unwrap()[..4].parse::<i32>().unwrap() - 1500;
    let before = gain(&ali.ask("leaderboard", &[]).await.text);
    let privacy = siti.ask("privacy", &[]).await;
    siti.tap_and_reread(&siti.tap_and_reread(&privacy, "Erase my data").await, "Confirm").await;

    ali.order("result", &[("result", "win"), ("player", "Mei"), ("round", "1"), WHY]).await;
    // Glicko-2 gives a newcomer 162.3 for beating another.
    let after = gain(&ali.ask("leaderboard", &[]).await.text);
    assert!(before > 100 && (162..=163).contains(&(after - before)), "{before}, then {after}");
}

#[tokio::test]
async fn a_long_history_is_rated_again_in_the_background_and_through_a_restart() {
    let mut club = Club::for_people().await;
    club.started(&[("venue", "board"), ("format", "league")], &["Siti", "Mei"]).await;
    club.ali().enter("Mei", "win").await;
    club.podium().await;
    club.copy_rated_game(2000);
    let correction = [("result", "loss"), ("player", "Mei"), ("round", "1"), WHY];
    club.ali().order("result", &correction).await;
    club.restart().await;
    club.until("the last game", |_| (club.count("rerating") == 0).then_some(())).await;

    // Each rating starts from the same player's last one, which the copies did not.
    let steps =
        "(SELECT earlier, lag(rating, 1, 1500.0) OVER (PARTITION BY player ORDER BY id) AS last
                  FROM ratings)";
    assert_eq!(club.count(&format!("{steps} WHERE earlier = last")), 4002);
    says(&club.ali().ask("leaderboard", &[]).await.text, "1\\. Mei");
}

#[tokio::test]
async fn a_league_round_of_only_walkovers_is_announced() {
    let club = Club::for_people().await;
    club.started(&[("venue", "board"), ("format", "league")], &["Ali", "Siti", "Mei", "Raju"])
        .await;
    // The second round pairs Raju with Mei and Ali with Siti.
    for player in ["Raju", "Siti"] {
        club.ali().order("remove", &[("player", player)]).await;
    }
    let notice = club.saying(LOUNGE, "every match is a walkover").await;
    assert!(
        ["Round 2 of 3", "**Mei**", "**Ali**"].iter().all(|it| notice.text.contains(it)),
        "{notice:?}"
    );
    club.saying(LOUNGE, "## Round 3 of 3").await;
}
