//! Groups, and the knockout that follows them.

use crate::club::{Club, says};
use crate::stand_in::LOUNGE;

#[tokio::test]
async fn groups_on_real_boards_lead_to_a_bracket_that_follows_a_correction() {
    let mut club = Club::for_people().await;
    club.event(&[("format", "groups"), ("venue", "board"), ("games", "1")], &[]).await;
    club.ali()
        .order("import", &[("file", "Group A\nAmin\nBala\nChong\nGroup B\nDin\nEsa\nFara")])
        .await;
    club.saying(LOUNGE, "2 groups of 3, the top 2 go through: 9 matches.").await;
    club.ali().order("start", &[]).await;
    says(club.saying(LOUNGE, "## Groups, round 1 of 3").await.alt_text(), "A3 Chong, 0. B1 Din");
    says(&club.ali().order("pairings", &[("round", "3")]).await, "- Chong v Amin\n- Fara v Din");
    for winner in ["Bala", "Esa", "Amin"] {
        club.ali().enter(winner, "win").await;
    }
    club.restart().await;
    for winner in ["Din", "Amin", "Din"] {
        club.ali().enter(winner, "win").await;
    }
    club.saying(LOUNGE, "Amin v Esa\n⚪ Amin · 🔴 Esa · 10+5\n-# Semi-final").await;

    let ali = club.ali();
    let slip = [("result", "win"), ("player", "Chong"), ("round", "1"), ("reason", "misread")];
    let question = ali.ask("event result", &slip).await;
    says(&question.text, "a match that may have begun");
    says(&question.text, "- Semi-final: Bala v Din");
    ali.tap_and_reread(&question, "Confirm").await;
    club.saying(LOUNGE, "Chong v Din\n").await;
    let bracket = ali.ask("event standings", &[]).await;
    says(
        &ali.tap_and_reread(&bracket, "Groups").await.text,
        "**Group A**\n1\\. Amin · **4** (2 · 0 · 4) ✅\n2\\. Chong · **2** (1 · 0 · 0) ✅\n3\\. Bala · **0** (0 · 0 · 0)\n",
    );
    says(&ali.order("explain", &[("player", "Bala")]).await, "out in the groups");

    club.restart().await;
    for winner in ["Amin", "Chong", "Chong"] {
        club.ali().enter(winner, "win").await;
    }
    says(&club.podium().await.text, "Champion: Chong**\n🥈 Runner-up: Amin");
    let files = club.ali().ask("event export", &[("format", "csv")]).await.documents;
    assert_eq!(files[1].0, "tournament-1-groups.csv");
    says(&files[1].1, "Group,Rank,Name,PTS,WIN,DE,SB,Through\nA,1,Amin,4,2,0,4,1\n");
}

#[tokio::test]
async fn online_a_tie_for_the_last_place_is_played_off() {
    let mut club = Club::for_people().await;
    club.started(&[("format", "groups"), ("games", "1")], &["Ali", "Siti", "Mei"]).await;
    club.play_out("Siti", "Mei", None).await;
    club.play_out("Ali", "Siti", Some("Siti")).await;
    let thread = club.sit_down("Mei", "Ali").await[0].channel;
    club.restart().await;
    club.named("Mei").at(thread).resign().await;
    says(
        &club.call_to("Siti").await.text,
        "### Group A, play-off\nSiti v Mei\n**Decider** · ⚪ Siti · 🔴 Mei · 5+3",
    );
    club.play_out("Siti", "Mei", Some("Siti")).await;
    says(&club.call_to("Mei").await.text, "### Final");
    club.play_out("Ali", "Mei", Some("Ali")).await;
    says(&club.podium().await.text, "Champion: Mei**\n🥈 Runner-up: Ali");
}

#[tokio::test]
async fn an_option_that_does_not_suit_the_format_is_refused_with_the_reason() {
    let club = Club::for_people().await;
    let arena = ("format", "arena");
    for (options, answer) in [
        (&[("advance", "2")][..], "Only `format: groups`"),
        (&[("duration", "1h")], "Only `format: arena`"),
        (&[("team", "3"), ("games", "2")], "one game on each board"),
        (&[arena, ("venue", "board")], "played online"),
        (&[arena, ("team", "3")], "no teams"),
        (&[arena, ("clock", "1d")], "a live clock"),
        (&[arena, ("duration", "2d")], "up to 12 hours"),
    ] {
        says(&club.ali().order("create", &[&[("name", "Piala")], options].concat()).await, answer);
    }
    assert_eq!(club.count("events"), 0);
}
