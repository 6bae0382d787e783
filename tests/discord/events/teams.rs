//! Events for teams, and the totals of clubs.

use crate::club::{Club, says};
use crate::stand_in::LOUNGE;

const TEAMS: &str = "Pasukan,Pemain 1,Pemain 2,Pemain 3\nKg Paya,Ali bin Abu,Siti Nor,Zul\nKg Baru,Kumar Raj,Mei Ling,Lan";

#[tokio::test]
async fn people_found_and_join_teams_and_a_captain_sets_the_order() {
    let mut club = Club::for_people().await;
    let card = club.event(&[("team", "2")], &[]).await;
    for (captain, team) in [("Siti", "Helang"), ("Raju", "Rusa")] {
        let captain = club.named(captain);
        let choices = captain.tap_and_read(&card, "Join").await;
        says(&captain.tap_and_fill_in(&choices, "New team", team).await.text, "as its captain");
    }
    for (player, team) in [("Ali", "Helang"), ("Mei", "Helang"), ("Zoë", "Rusa")] {
        let player = club.named(player);
        says(
            &player.tap_and_reread(&player.tap_and_read(&card, "Join").await, team).await.text,
            &format!("You play for **{team}**."),
        );
    }
    club.saying(LOUNGE, "**Entrants (2):** Helang (3), Rusa (2)").await;

    assert_eq!(club.named("Zoë").tap_and_read(&card, "My team").await.labels(), [""; 0]);
    let order = club.siti().tap_and_read(&card, "My team").await;
    says(&club.named("Zoë").told(club.named("Zoë").tap(&order, "⬆ Mei")).await.text, "captain");
    let order = club.siti().tap_and_read(&card, "My team").await;
    says(
        &club.siti().tap_and_reread(&order, "⬆ Mei").await.text,
        "- Board 1: Siti (captain)\n- Board 2: Mei\n- Reserve: Ali",
    );
    club.restart().await;
    says(&club.ali().order("start", &[]).await, "with 2 teams");

    club.play_out("Siti", "Raju", None).await;
    club.play_out("Zoë", "Mei", None).await;
    says(&club.call_to("Siti").await.text, "### Final, decider");
    let thread = club.sit_down("Raju", "Siti").await[0].channel;
    club.restart().await;
    club.named("Raju").at(thread).resign().await;
    club.saying(LOUNGE, "👥 **Helang** 1–1 Rusa (Helang won the decider)").await;
    says(&club.podium().await.text, "Champion: Helang");
    says(&club.named("Mei").ask("profile", &[]).await.text, "🏆 One title here: Piala");
    assert!(!club.ali().ask("profile", &[]).await.text.contains('🏆'), "the reserve never played");
    assert_eq!(club.named("Mei").data().await["tournaments"][0]["entry"]["club"], "Helang");
    says(
        &club.ali().ask("event export", &[("format", "pdn")]).await.documents[0].1,
        "[WhiteTeam \"Helang\"]",
    );
}

#[tokio::test]
async fn teams_from_a_roster_play_on_real_boards_and_a_correction_turns_their_match() {
    let mut club = Club::for_people().await;
    club.event(&[("team", "3"), ("venue", "board"), ("format", "league")], &[]).await;
    says(
        &club.ali().order("import", &[("names", "Pak Din")]).await,
        "This tournament is for teams",
    );
    club.ali().order("import", &[("file", TEAMS)]).await;
    club.ali().order("add", &[("guest", "Pak Din"), ("club", "kg baru")]).await;
    says(&club.ali().order("standings", &[]).await, "Kg Baru: Kumar Raj, Mei Ling, Lan, Pak Din");
    club.ali().order("start", &[]).await;
    says(
        &club.ali().order("pairings", &[]).await,
        "👥 Kg Paya v Kg Baru\n- **Table 1:** Ali bin Abu v Kumar Raj\n- **Table 2:** Mei Ling v Siti Nor\n- **Table 3:** Zul v Lan",
    );

    let ali = club.ali();
    let order = ali
        .tap_and_reread(&ali.ask("event manage", &[("player", "Kg Baru")]).await, "Order of boards")
        .await;
    ali.tap(&ali.tap_and_reread(&order, "⬆ Pak Din").await, "Use in this round");
    club.saying(LOUNGE, "**Table 3:** Zul v Pak Din").await;
    says(
        &ali.order("result", &[("result", "win"), ("player", "Kg Paya")]).await,
        "decided by its boards",
    );
    ali.enter("Ali bin Abu", "win").await;
    club.restart().await;
    let ali = club.ali();
    ali.enter("Mei Ling", "draw").await;
    says(
        &ali.order("result", &[("result", "draw"), ("player", "Zul")]).await,
        "**Kg Paya** 2–1 Kg Baru",
    );
    says(&club.podium().await.text, "Champion: Kg Paya");

    ali.order("result", &[("result", "loss"), ("player", "Ali bin Abu"), ("reason", "misread")])
        .await;
    club.saying(LOUNGE, "Champion: Kg Baru").await;
    let standings = ali.ask("event standings", &[]).await;
    says(&standings.text, "Match points (board points · wins");
    says(&standings.text, "1\\. Kg Baru · **2** (2 · 1 · 0 · 0)");
    says(
        &ali.tap_and_reread(&standings, "Boards").await.text,
        "**Board 1**\n1\\. Kumar Raj · **1** of 1 · Kg Baru\n2\\. Ali bin Abu · **0** of 1 · Kg Paya",
    );
}

#[tokio::test]
async fn the_same_roster_gives_an_ordinary_event_its_club_totals() {
    let club = Club::for_people().await;
    let ali = club.ali();
    club.event(&[("venue", "board"), ("format", "swiss"), ("rounds", "1")], &[]).await;
    ali.order("import", &[("file", TEAMS)]).await;
    ali.order("start", &[]).await;
    for (player, result) in [("Kumar", "win"), ("Mei", "win"), ("Zul", "draw")] {
        ali.enter(player, result).await;
    }
    let clubs = ali.tap_and_reread(&ali.ask("event standings", &[]).await, "Clubs").await;
    says(&clubs.text, "1\\. Kg Baru · **5** (2 + 2 + 1)\n2\\. Kg Paya · **1** (1 + 0 + 0)");
}

#[tokio::test]
async fn removing_a_team_resigns_its_games() {
    let club = Club::for_people().await;
    club.event(&[("team", "2")], &[]).await;
    for (player, team) in [("Siti", "Helang"), ("Mei", "Helang"), ("Raju", "Rusa"), ("Zoë", "Rusa")]
    {
        club.ali().order("add", &[("player", player), ("club", team)]).await;
    }
    club.ali().order("start", &[]).await;
    let [siti, _] = club.sit_down("Siti", "Raju").await;
    club.ali().order("remove", &[("player", "Rusa")]).await;
    siti.board_saying("Raju resigned").await;
    assert!(club.podium().await.text.ends_with("Champion: Helang**"));
}
