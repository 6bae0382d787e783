use crate::club::{Club, says};
use crate::stand_in::{CREATE_THREADS, Channel, DIRECT, LOUNGE, REFEREES};

#[tokio::test]
async fn the_waiting_list_and_the_check_in_decide_who_plays() {
    let club = Club::for_people().await;
    let card = club.event(&[("cap", "2"), ("seeding", "lot")], &["Siti", "Mei", "Raju"]).await;
    says(&club.named("Zoë").order("join", &[]).await, "number 2 on its waiting list");
    says(&club.siti().order("join", &[]).await, "already signed up");
    club.siti().tap_and_read(&card, "Leave").await;
    club.saying(LOUNGE, "<@404>\nA place has come free, so Raju is in").await;
    club.saying(LOUNGE, "**Entrants (2/2):** Mei, Raju\n**Waiting:** Zoë").await;

    says(&club.named("Mei").order("checkin", &[]).await, "not open");
    club.ali().order("checkin", &[]).await;
    let notice = club.saying(LOUNGE, "<@402> <@404> <@405>\n✅").await;
    club.named("Raju").tap_and_read(&notice, "Check in").await;
    says(&club.ali().order("start", &[]).await, "It takes two");
    club.ali().order("checkin", &[("player", "<@405>")]).await;
    let question = club.ali().ask("event start", &[]).await;
    says(&question.text, "They are Mei.");
    club.ali().tap(&question, "Confirm");
    says(
        &club
            .saying(
                LOUNGE,
                "<@402>\nThe tournament has started, without those who had not checked in: Mei.",
            )
            .await
            .text,
        "The draw: 1 ",
    );
    says(&club.call_to("Zoë").await.text, "<@404>");
}

#[tokio::test]
async fn an_event_starts_at_its_time_even_if_the_bot_was_down_then() {
    let mut club = Club::for_people().await;
    club.event(&[], &["Siti", "Mei"]).await;
    says(&club.ali().order("start", &[("when", "last week")]).await, "Malaysian time");
    says(&club.ali().order("start", &[("when", "2s")]).await, "It starts <t:");
    club.restart().await;
    club.call_to("Mei").await;

    club.siti().order("create", &[("name", "Sunyi"), ("start", "2s"), ("checkin", "1s")]).await;
    club.saying(LOUNGE, "Tap Check in before the start").await;
    club.saying(LOUNGE, "<@401>\nIt is time to start, but fewer than two").await;
}

#[tokio::test]
async fn only_the_creator_the_role_and_managers_can_manage() {
    let club = Club::for_people().await;
    let ali = club.ali();
    let siti = club.siti();
    let mei = club.named("Mei");
    let panel = siti.ask("event create", &[("name", "Piala"), ("format", "swiss")]).await;
    ali.order("join", &[]).await;
    let why = ("reason", "because");
    for (command, options) in [
        ("add", &[("player", "Raju")][..]),
        ("import", &[("names", "A, B")]),
        ("remove", &[("player", "Ali")]),
        ("bye", &[("player", "Ali")]),
        ("checkin", &[("player", "Ali")]),
        ("unpair", &[why]),
        ("start", &[("when", "1h")]),
    ] {
        says(&mei.order(command, options).await, "That is for the tournament's creator");
    }
    for command in ["start", "next", "hold", "end", "cancel", "manage"] {
        says(&mei.order(command, &[]).await, "That is for the tournament's creator");
    }
    let card = club.saying(LOUNGE, "Sign-up is open").await;
    let hidden = ["1:0:0:event:1:cancel:yes", "1:0:0:event:1:end:yes", "1:0:0:event:1:force:1"];
    for id in
        panel.buttons.iter().map(|it| it.1.as_str()).filter(|it| !it.contains("log")).chain(hidden)
    {
        says(&mei.told(mei.tap_id(&card, id)).await.text, "That is for the tournament's creator");
    }

    says(
        &mei.ask("admin organiser", &[("role", &REFEREES.to_string())]).await.text,
        "Manage Server",
    );
    says(&ali.ask("admin organiser", &[("role", &REFEREES.to_string())]).await.text, "<@&77>");
    for (organiser, player) in [(mei, "Raju"), (ali, "Zoë"), (siti, "Mei")] {
        says(&organiser.order("add", &[("player", player)]).await, "is in");
    }
    siti.order("remove", &[("player", "Raju")]).await;
    says(&club.named("Raju").order("join", &[]).await, "You were removed");
    siti.order("start", &[]).await;
    ali.ask("admin organiser", &[("clear", "true")]).await;
    says(
        &mei.order("result", &[("result", "win"), ("player", "Ali")]).await,
        "That is for the tournament's",
    );
}

#[tokio::test]
async fn several_events_share_a_channel_and_are_told_apart() {
    let club = Club::for_people().await;
    let ali = club.ali();
    let siti = club.siti();
    says(&siti.order("join", &[]).await, "This channel has no tournament");
    for name in ["Piala @everyone", "Liga Jumaat"] {
        ali.order("create", &[("name", name)]).await;
    }
    says(
        &siti.order("join", &[]).await,
        "Which tournament: Liga Jumaat \\#2 or Piala @\u{200b}everyone \\#1?",
    );
    assert_eq!(siti.suggestions_for("event join", "event", "jum").await, ["Liga Jumaat #2"]);
    for (typed, joined) in [("Liga Jumaat #2", "Liga"), ("piala", "Piala")] {
        says(&siti.order("join", &[("event", typed)]).await, &format!("You are in **{joined}"));
    }
    club.world().channels.insert(LOUNGE + 9, Channel::default());
    says(
        &club.named("Raju").at(LOUNGE + 9).order("join", &[("event", "2")]).await,
        "no such tournament",
    );
    ali.at(LOUNGE + 9).order("join", &[("event", "2")]).await;
    ali.order("start", &[("event", "2")]).await;
    let in_thread = siti.at(club.call_to("Siti").await.channel);
    says(&in_thread.order("pairings", &[]).await, "Liga Jumaat\n👉 Siti v Ali · <#");
    assert_eq!(in_thread.suggestions_for("event explain", "player", "s").await, ["Siti"]);
}

#[tokio::test]
async fn an_event_that_could_not_run_is_refused_at_once() {
    let club = Club::for_people().await;
    let ali = club.ali();
    let name = ("name", "Piala");
    for (options, cause) in [
        (&[name, ("format", "league"), ("rounds", "2")][..], "choose `games: 2`"),
        (&[name, ("format", "swiss"), ("games", "2")], "A round of a Swiss is one game"),
        (&[name, ("cap", "513")], "from 2 to 512"),
        (&[name, ("games", "-1")], "from 1 to 10"),
        (&[name, ("checkin", "10m")], "needs a `start` time"),
        (&[name, ("wait", "soon")], "like `10m`"),
        (&[("name", &"a".repeat(61))], "at most 60"),
    ] {
        says(&ali.order("create", options).await, cause);
    }
    says(&ali.at(DIRECT).order("create", &[name]).await, "only in a server");
    let thread = club.duel(&[]).await[0];
    says(&thread.order("create", &[name]).await, "none can be made here");
    club.world().permissions &= !CREATE_THREADS;
    says(&ali.order("create", &[name]).await, "I need Create Public Threads");
    for expected in ["Done", "Done", "Done", "You have 3 tournaments open"] {
        says(&club.siti().order("create", &[name, ("venue", "board")]).await, expected);
    }
}
