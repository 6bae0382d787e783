//! The club plays on real boards.

use crate::club::{Club, says};
use crate::stand_in::LOUNGE;

const BOARD: (&str, &str) = ("venue", "board");

#[tokio::test]
async fn one_reports_and_the_other_confirms_or_the_organiser_enters_it() {
    let mut club = Club::for_people().await;
    club.event(&[BOARD, ("format", "swiss"), ("rounds", "1")], &["Siti", "Mei", "Raju"]).await;
    says(&club.ali().order("import", &[("names", "Tok Wan, Pak Abu, Mak Som")]).await, "Entered 3");
    club.ali().order("remove", &[("player", "abu")]).await;
    says(&club.ali().order("import", &[("names", "Pak Abu")]).await, "nobody new");
    club.ali().order("add", &[("guest", "Pak Din"), ("rating", "1200")]).await;
    club.ali().order("add", &[("player", "Zoë")]).await;
    club.ali().order("start", &[]).await;
    says(
        &club.siti().order("pairings", &[]).await,
        "👉 **Table 1:** Siti v Tok Wan\n- **Table 2:** Mak Som v Mei",
    );

    let table = club.saying(LOUNGE, "<@404> <@405>\n**Table 3:** Raju v Zoë").await;
    says(&club.siti().tap_and_read(&table, "Draw").await.text, "for the two players");
    says(
        &club.named("Raju").tap_and_read(&table, "⚪ Raju won").await.text,
        "once Zoë has confirmed",
    );
    let report = club.saying(LOUNGE, "<@405>\nTable 3: Raju reports that **Raju won**").await;
    says(&club.named("Raju").tap_and_read(&report, "Confirm").await.text, "once Zoë has confirmed");
    club.named("Zoë").tap_and_read(&report, "That is wrong").await;
    club.saying(LOUNGE, "<@400>\n🙋 Zoë disputes").await;
    club.named("Zoë").order("result", &[("result", "draw")]).await;
    let report = club.saying(LOUNGE, "Zoë reports **a draw**").await;
    club.restart().await;
    says(&club.named("Raju").tap_and_read(&report, "Confirm").await.text, "Raju ½–½ Zoë");
    says(
        &club.named("Raju").order("result", &[("result", "win")]).await,
        "That is for the tournament's creator",
    );

    club.siti().order("result", &[("result", "win")]).await;
    club.ali()
        .tap(&club.saying(LOUNGE, "Tok Wan is a guest, so an organiser confirms").await, "Confirm");
    club.saying(LOUNGE, "🏁 **Siti** 1–0 Tok Wan · 2 points to Siti").await;
    club.ali().enter("Mei", "absent").await;
    club.podium().await;
    assert_eq!(club.threads(), [""; 0]);
    says(&club.ali().ask("leaderboard", &[]).await.text, "Raju · 1500? · 1 game");
}

#[tokio::test]
async fn a_roster_goes_in_whole_or_not_at_all_and_names_stay_text_in_every_file() {
    let club = Club::for_people().await;
    let ali = club.ali();
    club.event(&[BOARD, ("format", "league")], &["Siti"]).await;
    let bad = ali
        .order("import", &[("file", "Kelab Dam\n\nNama;Rating\nJosé;1600\n;1500\nJOSE;1x\n")])
        .await;
    says(
        &bad,
        "Nobody was entered, because 2 rows need mending:\n- Row 5: It has no name.\n- Row 6: 1x is not a rating",
    );
    let pasted = "Nama\tRating\n=1+1\t1900\nsiti\t\n\"\"\"Tok\"\" [x];@y\"\t1700\nعلي\t";
    says(&ali.fill_in("event import", pasted).await.text, "left as they are: Siti.");
    ali.order("start", &[]).await;
    for _ in 0..3 {
        ali.enter("=1+1", "win").await;
        let table = club.until("a table", |world| {
            let mut tables =
                world.public(LOUNGE).into_iter().filter(|it| it.labels().contains(&"Draw"));
            tables.find(|it| !it.text.contains("=1+1"))
        });
        ali.tap_and_reread(&table.await, "Draw").await;
    }
    club.podium().await;

    let files = ali.ask("event export", &[]).await.documents;
    let [(_, csv), (_, trf), (_, pdn), (_, pdf)] = &files[..] else { panic!("{files:?}") };
    says(
        csv,
        "Rank,StartNo,Name,Rating,PTS,WIN,DE,SB,R1,R2,R3\n1,1,'=1+1,1900,6,3,0,12,4 w 1,2 w 1,3 b 1\n",
    );
    says(csv, "\"\"\"Tok\"\" [x];'@y\"");
    says(
        trf,
        "001    1      =1+1                              1900                             6.0    1     4 w 1",
    );
    assert!(pdf.starts_with("%PDF-"));
    says(pdn, "[White \"\\\"Tok\\\" [x];@y\"]");

    ali.order("create", &[("name", "Lagi"), BOARD]).await;
    says(&ali.order("import", &[("file", csv)]).await, "Entered 4: =1+1, ");
}

#[tokio::test]
async fn a_stranger_cannot_make_up_rated_results() {
    let club = Club::for_people().await;
    let siti = club.siti();
    siti.order("create", &[("name", "Palsu"), BOARD, ("games", "1")]).await;
    siti.order("join", &[]).await;
    siti.order("add", &[("player", "Raju")]).await;
    siti.order("start", &[]).await;
    siti.enter("Siti", "win").await;

    siti.order("create", &[("name", "Lagi"), BOARD, ("games", "1")]).await;
    says(
        &siti.order("import", &[("file", "Name,Discord\nRaju,404")]).await,
        "takes the organiser role",
    );
    for player in [siti, club.named("Raju")] {
        player.order("join", &[]).await;
    }
    siti.order("start", &[]).await;
    says(&siti.order("result", &[("result", "win")]).await, "once Raju has confirmed");
    says(&siti.ask("leaderboard", &[]).await.text, "Nobody here has a rating");
    siti.enter("Siti", "loss").await;
    says(
        &siti.order("result", &[("result", "win"), ("reason", "no")]).await,
        "raise your own rating",
    );
}

#[tokio::test]
async fn a_swiss_that_cannot_be_paired_says_so_and_goes_on_as_the_organiser_chooses() {
    let club = Club::for_people().await;
    let ali = club.ali();
    club.started(&[BOARD, ("format", "swiss"), ("rounds", "3")], &["Siti", "Mei"]).await;
    ali.enter("Siti", "win").await;
    let notice = club.saying(LOUNGE, "<@400>\n⚠️ **Round 2 cannot be paired").await;
    ali.tap_and_read(&notice, "Pair anyway").await;
    ali.enter("Siti", "draw").await;
    says(&ali.tap_and_read(&notice, "Pair anyway").await.text, "no longer stuck");
    let notice = club.saying(LOUNGE, "<@400>\n⚠️ **Round 3 cannot be paired").await;
    ali.tap(&ali.tap_and_read(&notice, "End here").await, "Confirm");
    says(&club.podium().await.text, "Champion: Siti");
}
