//! A club's year: nights that repeat, their season, titles, and the server's scheduled events.

use crate::club::{Club, says};
use crate::stand_in::{CREATE_EVENTS, Effect, LOUNGE, Message, REFEREES, SERVER};

const ONE_GAME: [(&str, &str); 2] = [("venue", "board"), ("games", "1")];

impl Club {
    async fn card_of(&self, number: u32) -> Message {
        let footer = format!("-# Tournament {number} ");
        self.until(&footer, |world| {
            world.public(LOUNGE).into_iter().find(|it| it.text.contains(&footer))
        })
        .await
    }

    async fn play_night(&self, number: u32, winner: &str) {
        let card = self.card_of(number).await;
        for name in ["Siti", "Mei"] {
            self.named(name).tap_and_read(&card, "Join").await;
        }
        self.ali().order("start", &[]).await;
        self.ali().enter(winner, "win").await;
    }

    async fn scheduled(&self, wanted: &[&str]) {
        self.until("the scheduled events", |world| {
            world.scheduled_events.values().map(|it| &it["name"]).eq(wanted).then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn a_weekly_night_opens_the_next_pings_its_role_and_crowns_a_champion() {
    let mut club = Club::for_people().await;
    let card =
        club.event(&[&ONE_GAME[..], &[("repeat", "weekly"), ("start", "1d")]].concat(), &[]).await;
    says(&card.text, "Every week: night 1 of 12 in season 1.");
    let ali = club.ali();
    let panel = ali.ask("event manage", &[]).await;
    says(
        &ali.tap_and_pick_role(&panel, "Season and pings", "3", SERVER).await.text,
        "never ping everyone",
    );
    says(
        &ali.tap_and_pick_role(&panel, "Season and pings", "3", REFEREES).await.text,
        "3 nights. I ping <@&77>",
    );

    club.play_night(1, "Siti").await;
    club.restart().await;
    let second = club.card_of(2).await;
    says(&club.siti().order("explain", &[]).await, "champion");
    assert!(second.text.starts_with("<@&77>\n") && !second.silent, "{second:?}");
    club.play_night(2, "Mei").await;
    club.plant("POST channels/300/*messages", Effect::LoseReply);
    club.card_of(3).await;
    let ali = club.ali();
    ali.tap_and_reread(
        &ali.tap_and_reread(&ali.ask("event manage", &[]).await, "Skip this night").await,
        "Confirm",
    )
    .await;
    says(&club.card_of(4).await.text, "night 3 of 3");
    club.play_night(4, "Mei").await;
    let crowning = club.saying(LOUNGE, "after 3 nights. **Its champion: Mei**").await;
    says(&club.card_of(5).await.text, "night 1 of 3 in season 2");
    assert_eq!(club.pings().iter().filter(|it| it.0 == REFEREES).count(), 4);
    says(
        &club.siti().tap_and_read(&crowning, "Season").await.text,
        "1\\. Mei · **20** (3)\n2\\. Siti · **18** (3) 👈",
    );
    says(
        &ali.ask("event export", &[("format", "csv"), ("event", "4")]).await.documents[1].1,
        "Rank,Name,PTS,N1,N2,N3\n1,Mei,20,8,10,10\n",
    );
    says(&club.named("Mei").ask("profile", &[]).await.text, "🏆 3 titles here: a season of Piala");
    let roll =
        async || ali.tap_and_reread(&ali.ask("leaderboard", &[]).await, "Champions").await.text;
    says(&roll().await, "👑 **Mei** · a season of Piala · field of 2");

    let mei = club.named("Mei");
    mei.tap_and_reread(
        &mei.tap_and_reread(&mei.ask("privacy", &[]).await, "Erase my data").await,
        "Confirm",
    )
    .await;
    club.until("the erasure", |_| (club.count("entrants WHERE account = 402") == 0).then_some(()))
        .await;
    let roll = roll().await;
    assert!(!roll.contains("Mei"));
    says(&roll, "👑 **A former player** · a season of Piala · field of 2");
}

#[tokio::test]
async fn three_empty_nights_stop_a_series_and_run_again_starts_it() {
    let club = Club::for_people().await;
    club.event(&[("repeat", "monthly")], &[]).await;
    for night in 1..=3 {
        club.card_of(night).await;
        club.ali().order("start", &[("when", "1s")]).await;
    }
    let notice = club.saying(LOUNGE, "<@400>\nFor the third time in a row").await;
    club.all_is_delivered().await;
    assert_eq!(club.count("events WHERE is_open OR due_at IS NOT NULL"), 0);
    says(
        &club.siti().tap_and_read(&notice, "Run again").await.text,
        "That is for the tournament's creator",
    );
    club.ali().tap_and_read(&notice, "Run again").await;
    says(&club.card_of(4).await.text, "Every month");
}

#[tokio::test]
async fn run_again_copies_a_finished_event_once() {
    let club = Club::for_people().await;
    club.event(&[&ONE_GAME[..], &[("board", "10x10")]].concat(), &[]).await;
    club.play_night(1, "Siti").await;
    let podium = club.podium().await;
    club.ali().tap_and_read(&podium, "Run again").await;
    says(
        &club.ali().tap_and_read(&podium, "Run again").await.text,
        "open already, as tournament 2",
    );
    let card = club.card_of(2).await;
    says(&card.text, "Knockout on real boards · 10×10");
    says(&club.siti().tap_and_read(&card, "Season").await.text, "1\\. Siti · **10**");
}

#[tokio::test]
async fn an_event_with_a_time_is_among_the_scheduled_events_where_the_bot_may() {
    let mut club = Club::for_people().await;
    club.event(&[("start", "1d"), ("repeat", "weekly")], &[]).await;
    club.world().permissions |= CREATE_EVENTS;
    club.siti().order("create", &[("name", "Not trusted"), ("start", "1d")]).await;
    club.plant("POST guilds", Effect::HangAfter);
    club.ali().order("edit", &[("cap", "8"), ("event", "1")]).await;
    club.faults_have_struck().await;
    club.scheduled(&["Piala"]).await;
    club.restart().await;

    let ali = club.ali();
    ali.order("edit", &[("name", "Malam Dam"), ("event", "1")]).await;
    club.scheduled(&["Malam Dam"]).await;
    let first = club.world().scheduled_events.keys().copied().next().unwrap();
    ali.tap_and_reread(
        &ali.tap_and_reread(&ali.ask("event manage", &[("event", "1")]).await, "Skip this night")
            .await,
        "Confirm",
    )
    .await;
    club.card_of(3).await;
    club.all_is_delivered().await;
    club.scheduled(&["Malam Dam"]).await;
    assert!(!club.world().scheduled_events.contains_key(&first));
    ali.tap_and_reread(&ali.ask("event cancel", &[("event", "3")]).await, "Confirm").await;
    club.scheduled(&[]).await;
}

#[tokio::test]
async fn the_players_of_a_team_that_wins_a_season_share_its_title() {
    let club = Club::for_people().await;
    club.event(&[("venue", "board"), ("team", "2"), ("repeat", "weekly")], &[]).await;
    let ali = club.ali();
    for night in 1..=2 {
        club.card_of(night).await;
        says(
            &ali.order("add", &[("player", "Siti"), ("club", "Helang")]).await,
            "Siti plays for **Helang**.",
        );
        ali.order("add", &[("player", "Mei"), ("club", "Mei")]).await;
        if night == 2 {
            let question =
                ali.tap_and_reread(&ali.ask("event manage", &[]).await, "Stop repeating").await;
            ali.tap_and_reread(&question, "Confirm").await;
        }
        ali.order("start", &[]).await;
        ali.enter("Mei", "loss").await;
    }
    club.saying(LOUNGE, "Its champion: Helang").await;
    says(&club.siti().ask("profile", &[]).await.text, "a season of Piala");
}
