//! Places where the bot cannot post, so that everything goes by interaction tokens.

use crate::club::{Club, Member, awaits_player, is_over, picks, says};
use crate::stand_in::{Channel, DIRECT, GROUP, LOUNGE, Message, SEND_MESSAGES};

/// A club with a group conversation, whose requests are being noted.
async fn with_a_group() -> Club {
    let club = Club::for_people().await;
    club.world().channels.insert(GROUP, Channel { kind: 3, ..Channel::default() });
    club.requests("");
    club
}

fn check_no_channel_was_asked(club: &Club) {
    let mut requests = club.requests("");
    assert!(!requests.is_empty());
    requests.retain(|(name, _)| name.contains(" channels/"));
    assert_eq!(requests, []);
}

/// Ali as cream and Siti, with the first board on show.
async fn duel<'a>(club: &'a Club, channel: u64, options: &[(&str, &str)]) -> [Member<'a>; 2] {
    let players = [club.ali().at(channel), club.siti().at(channel)];
    let card = players[0].challenge(&[&[("side", "cream")], options].concat()).await;
    players[1].tap(&card, "Accept");
    assert_eq!(players[0].my_turn().await.id, card.id);
    club.all_is_delivered().await;
    players
}

/// As if a quarter of an hour had passed.
async fn let_tokens_run_out(club: &mut Club) {
    club.all_is_delivered().await;
    club.kill().await;
    club.world().interactions.values_mut().for_each(|it| it.expired = true);
    club.database().execute_batch("UPDATE tokens SET issued_at = 0").unwrap();
    club.start(&[]).await;
    club.until("dead tokens are dropped", |_| (club.count("tokens") == 0).then_some(())).await;
}

/// Taps through to a whole move, by way of private boards if there are many to choose from.
async fn tap_a_move(player: Member<'_>, board: &Message) {
    let mut shown = board.clone();
    loop {
        let (label, id) = shown.buttons.iter().find(|it| it.0 == picks(&shown)[0]).unwrap().clone();
        let tap = player.tap(&shown, &label);
        if id.contains(":play:") {
            return;
        }
        shown =
            if shown.private { player.club.changed(&shown).await } else { player.told(tap).await };
    }
}

#[tokio::test]
async fn two_people_play_a_whole_game_in_a_group_in_one_message() {
    let club = with_a_group().await;
    let players = [club.ali().at(GROUP), club.siti().at(GROUP)];
    let card = players[0].challenge(&[("opponent", "Siti"), ("clock", "10+5")]).await;
    says(&card.text, "no reminders");
    assert_eq!(club.pings(), [(players[1].id, GROUP)]);
    let toss = players[1].tap_and_reread(&card, "Accept").await;
    players[1].tap(&players[0].tap_and_reread(&toss, "Batu").await, "Air");

    let mut board = players[1].my_turn().await;
    says(&board.text, "Tap a button, or use `/dam move`");
    for (ply, player) in players.into_iter().cycle().skip(1).enumerate() {
        if ply % 3 == 2 {
            player.command("move", &[("move", &player.suggestions("").await[0])]);
        } else {
            tap_a_move(player, &board).await;
        }
        board = player.next_board(&board).await;
        if is_over(&board) {
            break;
        }
    }
    assert!(club.turns().len() > 20 && board.id == card.id, "{board:?}");
    club.all_is_delivered().await;
    assert_eq!(club.world().public(GROUP).len(), 1);

    let rematch = players[0].tap(&board, "Rematch");
    let card = club.saying(GROUP, "for a rematch").await;
    assert_eq!(club.world().interactions[&rematch].original, Some(card.id));
    says(&players[1].tap_and_reread(&card, "Decline").await.text, "declined");
    check_no_channel_was_asked(&club);
}

#[tokio::test]
async fn a_token_survives_a_restart_and_one_that_has_run_out_is_replaced() {
    let mut club = with_a_group().await;
    let first = club.ali().at(GROUP).play(&[("fen", "W:Wa1:Bh8")]).await;
    club.all_is_delivered().await;
    club.restart().await;
    club.ali().at(GROUP).command("move", &[("move", "a1-b2")]);
    let second = club.ali().at(GROUP).next_board(&first).await;

    let_tokens_run_out(&mut club).await;
    let third = club.ali().at(GROUP).press(&second, "b2-a3").await;
    assert_eq!([second.id, third.id], [first.id; 2]);

    // The old board is deleted by its own token.
    club.ali().at(GROUP).command("board", &[]);
    let moved = club.board(GROUP, |it| it.id != first.id).await;

    // A command's token cannot reach an older message, so the game goes on in a new one.
    let_tokens_run_out(&mut club).await;
    club.ali().at(GROUP).command("move", &[("move", "a3-b4")]);
    assert_ne!(club.saying(GROUP, "Ali: a3-b4").await.id, moved.id);
    club.all_is_delivered().await;
    check_no_channel_was_asked(&club);
}

#[tokio::test]
async fn a_flag_that_fell_while_no_token_was_good_is_shown_at_the_next_tap() {
    let mut club = with_a_group().await;
    let [ali, siti] = duel(&club, GROUP, &[("clock", "3d")]).await;
    siti.press(&ali.press(&ali.my_turn().await, "a3-b4").await, "h6-g5").await;
    let_tokens_run_out(&mut club).await;
    for due in ["remind", "flag"] {
        club.until(due, |_| club.due().filter(|it| it == due)).await;
        club.hasten("UPDATE deadlines SET due_at = 0");
    }
    club.until("the end", |_| club.due().is_none().then_some(())).await;
    club.all_is_delivered().await;

    let ali = club.ali().at(GROUP);
    let stale = ali.my_turn().await;
    says(&ali.tap_and_read(&stale, "b2-a3").await.text, "is over");
    says(&club.changed(&stale).await.text, "Siti wins: Ali ran out of time.");
    assert_eq!((club.pings(), club.world().public(GROUP).len()), (Vec::new(), 1));
    check_no_channel_was_asked(&club);
}

#[tokio::test]
async fn a_slow_answer_and_a_closed_card_need_no_channel_either() {
    let mut club = with_a_group().await;
    let card = club.siti().at(GROUP).challenge(&[]).await;
    let_tokens_run_out(&mut club).await;
    club.hasten("UPDATE challenges SET expires_at = 0");
    club.until("it expires", |_| (club.count("challenges") == 0).then_some(())).await;
    let ali = club.ali().at(GROUP);
    says(&ali.tap_and_reread(&card, "Accept").await.text, "no longer open");

    let database = club.database();
    database.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let command = ali.command("play", &[]);
    club.until("a deferral", |world| world.interactions[&command].answer).await;
    database.execute_batch("COMMIT").unwrap();
    says(&ali.press(&club.board(GROUP, awaits_player).await, "c3-d4").await.text, "Ali: c3-d4");
    check_no_channel_was_asked(&club);
}

#[tokio::test]
async fn in_a_server_without_the_bot_what_cannot_work_says_why() {
    let club = with_a_group().await;
    club.world().settings.has_no_bot = true;
    club.world().tamper = Some(|event| event["member"]["nick"] = "Boss".into());
    let ali = club.ali();
    says(&ali.ask("challenge", &[("rated", "true")]).await.text, "a server that has added me");
    says(&ali.ask("leaderboard", &[]).await.text, "a server that has added me");
    says(
        &ali.ask("help", &[("topic", "tournaments")]).await.text,
        "needs a server that has added me",
    );
    says(&ali.ask("help", &[]).await.text, "cannot see typed moves or send reminders");
    let puzzle = ali.ask("puzzle", &[("number", "1")]).await;
    ali.tap_and_reread(&puzzle, picks(&puzzle)[0]).await;

    // The server lets nobody else see what an app says to Mei.
    let mei = club.named("Mei");
    says(&mei.ask("challenge", &[]).await.text, "only to you");
    let board = mei.ask("play", &[]).await;
    says(&ali.ask("play", &[]).await.text, "only one at a time");
    mei.tap(&board, "c3-d4");
    let has_replied = |it: &&Message| it.text.contains("Mei: c3-d4") && awaits_player(it);
    club.until("a reply", |world| world.messages.get(&board.id).filter(has_replied).cloned()).await;
    assert_eq!(club.count("nicknames") + club.count("games WHERE server IS NOT NULL"), 0);
    check_no_channel_was_asked(&club);

    club.world().tamper = None;
    says(&ali.at(DIRECT).ask("challenge", &[]).await.text, "only in a server.");
}

#[tokio::test]
async fn a_private_thread_and_a_channel_where_the_bot_may_not_post_take_rated_games() {
    const PRIVATE: u64 = 310;
    for channel in [PRIVATE, LOUNGE] {
        let club = Club::for_people().await;
        let thread = Channel { kind: 12, parent: Some(LOUNGE), hidden: true, ..Channel::default() };
        club.world().channels.insert(PRIVATE, thread);
        club.world().permissions ^= SEND_MESSAGES;
        club.requests("");
        let [ali, siti] = duel(&club, channel, &[("rated", "true")]).await;
        siti.press(&ali.press(&ali.my_turn().await, "a3-b4").await, "h6-g5").await;
        says(&ali.resign().await.text, "Siti 1662?");
        let why = if channel == PRIVATE { "this private thread" } else { "Send Messages" };
        says(&ali.order("create", &[("name", "Piala")]).await, why);
        assert_eq!(club.requests("POST channels"), []);
    }
}

#[tokio::test]
async fn without_user_install_the_commands_are_registered_for_servers() {
    let mut club = Club::closed().await;
    club.world().settings.lacks_user_install = true;
    club.start(&[]).await;
    says(&club.log(), "User Install is off");
    club.ali().play(&[]).await;
}

#[tokio::test]
async fn a_rematch_that_both_tap_gets_a_public_board_in_place_of_its_card() {
    let club = with_a_group().await;
    let [ali, siti] = duel(&club, GROUP, &[]).await;
    let resigned = ali.tap_and_reread(&ali.ask("resign", &[]).await, "Confirm").await;
    let last = club.board(GROUP, is_over).await;
    siti.tap(&last, "Rematch");
    let card = club.saying(GROUP, "for a rematch").await;
    ali.tap(&resigned, "Rematch");
    let board = siti.my_turn().await;
    club.all_is_delivered().await;
    let shown: Vec<_> = club.world().public(GROUP).iter().map(|it| it.id).collect();
    assert!(shown == [last.id, board.id] && board.id != card.id);
    check_no_channel_was_asked(&club);
}

#[tokio::test]
async fn a_player_whose_answers_are_private_cannot_take_the_board_from_the_other() {
    let club = with_a_group().await;
    club.world().settings.has_no_bot = true;
    let mei = club.named("Mei");
    mei.tap(&club.ali().challenge(&[("side", "red")]).await, "Accept");
    let board = mei.my_turn().await;
    says(&mei.ask("board", &[]).await.text, "tap any button");
    mei.command("move", &[("move", "c3-d4")]);
    assert_eq!(club.ali().my_turn().await.id, board.id);
}

#[tokio::test]
async fn a_clock_runs_although_no_token_can_show_it() {
    let mut club = with_a_group().await;
    duel(&club, GROUP, &[("clock", "1h")]).await;
    club.kill().await;
    club.hasten("UPDATE duels SET running_since = running_since - 600000");
    club.hasten("UPDATE uptime SET heard_at = heard_at - 600000");
    club.hasten("UPDATE tokens SET issued_at = 0");
    club.start(&[]).await;
    let is_running = || club.count("duels WHERE running_since IS NOT NULL") == 1;
    assert!(is_running(), "after downtime");

    let open = async |player: Member<'_>| player.ask("games", &[("game", "1")]).await;
    club.ali().tap_and_reread(&open(club.ali()).await, "c3-d4").await;
    assert!(!is_running(), "Siti has not seen that move");
    open(club.siti()).await;
    club.until("her clock runs", |_| is_running().then_some(())).await;
}

#[tokio::test]
async fn a_game_against_an_animal_that_was_left_for_an_hour_makes_way() {
    let club = with_a_group().await;
    let [ali, siti] = [club.ali(), club.siti()].map(|it| it.at(GROUP));
    ali.play(&[]).await;
    club.hasten("UPDATE deadlines SET due_at = due_at - 59 * 60000");
    says(&siti.ask("challenge", &[]).await.text, "only one at a time");
    club.hasten("UPDATE deadlines SET due_at = due_at - 60000");
    says(&siti.play(&[]).await.text, "Your move, Siti");
}

#[tokio::test]
async fn a_game_takes_typed_moves_once_the_bot_is_added_to_its_private_thread() {
    let club = Club::for_people().await;
    let thread = Channel { kind: 12, parent: Some(LOUNGE), hidden: true, ..Channel::default() };
    club.world().channels.insert(310, thread);
    let [ali, siti] = duel(&club, 310, &[]).await;
    club.world().interactions.values_mut().for_each(|it| it.expired = true);
    club.world().change_channel(310, |it| it.hidden = false);
    ali.say("c3-d4");
    says(&siti.my_turn().await.text, "Ali: c3-d4");
}

#[tokio::test]
async fn a_private_board_follows_the_game_and_never_takes_the_public_ones_place() {
    let club = with_a_group().await;
    let [ali, siti] = duel(&club, GROUP, &[]).await;
    let public = ali.my_turn().await;
    let own = siti.tap_and_read(&public, "My view").await;
    ali.tap(&public, "a3-b4");
    siti.tap(&club.changed(&own).await, "h6-g5");
    let moved = ali.board_saying("Siti: h6-g5").await;
    assert!(moved.id == public.id && moved.labels().contains(&"My view"));
    check_no_channel_was_asked(&club);
}
