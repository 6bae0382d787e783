//! A club secretary brings a list, changes things, and runs the hall from paper.

use crate::club::{Club, Member, says};
use crate::stand_in::{LOUNGE, Message};

const BOARD: (&str, &str) = ("venue", "board");
const WORKBOOK: (&str, &str) = ("file", "@tests/discord/events/four-scripts.xlsx");

impl Member<'_> {
    async fn card_of(self, player: &str) -> Message {
        self.ask("event manage", &[("player", player)]).await
    }

    async fn change(self, player: &str, button: &str, text: &str) -> String {
        self.tap_and_fill_in(&self.card_of(player).await, button, text).await.text
    }

    async fn file(self, format: &str) -> String {
        self.ask("event export", &[("format", format)]).await.documents.remove(0).1
    }
}

#[tokio::test]
async fn twenty_four_guests_go_from_a_workbook_to_a_printed_podium() {
    let mut club = Club::for_people().await;
    club.event(&[BOARD, ("games", "1")], &[]).await;
    let entered = club.ali().ask("event import", &[WORKBOOK]).await;
    for words in [
        "Entered 24: 陈大文 (Kg Paya), ",
        "…Rahman",
        "…Razak",
        "7 Bintang",
        "sheet “Peserta”, column “Nama Pemain”",
        "28 “Jumlah, 24”",
    ] {
        says(&entered.text, words);
    }
    says(&club.ali().change("Dinn", "Rename", "Pak Din").await, "Ali renamed Pak Dinn to Pak Din");

    let numbers = club.ali().order("standings", &[]).await;
    says(&numbers, "1\\. 陈大文 (Kg Paya) · 2000");
    let draw = "1. 陈大文 v 林美玲\n黃志強 - 张伟\n李小龙, 王秀英\nMeja 4: علي lwn سيتي\nيعقوب v ڠه\nعين v چيق\nகுமார் v முத்துசாமி\nலட்சுமி v சுப்பிரமணியம்\nகௌரி v அன்பழகன்\nrahman vs razak\nAziz v Pak Din\n";
    let panel = club.ali().ask("event manage", &[]).await;
    let refused = club.ali().tap_and_fill_in(&panel, "Draw by hand", draw).await;
    says(&refused.text, "Not in the draw: Zoë Tan, 7 Bintang.");
    let drawn =
        club.ali().tap_and_fill_in(&refused, "Try again", &format!("{draw}zoe v 7 Bintang")).await;
    says(&drawn.text, "**Table 1:** 陈大文 v 林美玲");
    // Two lists, twelve slips, and a bracket in three parts.
    says(&club.ali().file("pdf").await, "/Count 8\n");

    club.restart().await;
    let ali = club.ali();
    for winner in [
        "陈大文",
        "黃志強",
        "李小龙",
        "علي",
        "يعقوب",
        "عين",
        "குமார்",
        "லட்சுமி",
        "கௌரி",
        "Rahman",
        "Aziz",
        "Zoë",
    ] {
        ali.enter(winner, "win").await;
    }
    says(
        &ali.change("Zoë", "Substitute", "Mak Som").await,
        "Ali put Mak Som in the place of Zoë Tan",
    );
    says(&ali.order("edit", &[("format", "swiss")]).await, "After the start, only");
    says(
        &ali.order("edit", &[("third", "true"), ("name", "Piala Besar")]).await,
        "`name` → Piala Besar, `third` → true",
    );
    club.saying(LOUNGE, "## 🏆 Piala Besar").await;
    club.restart().await;
    let ali = club.ali();
    says(&ali.order("manage", &[("event", "besar")]).await, "Piala Besar");
    for winner in [
        "黃志強",
        "يعقوب",
        "லட்சுமி",
        "Mak Som",
        "陈大文",
        "علي",
        "குமார்",
        "Mak Som",
        "علي",
        "குமார்",
        "陈大文",
        "குமார்",
    ] {
        ali.order("result", &[("result", "win"), ("player", winner)]).await;
    }
    club.saying(LOUNGE, "🥇 **Champion: குமார் ராஜ்").await;
    says(club.podium().await.alt_text(), "1 குமார் ராஜ். 2 علي بن ابو. 3 陈大文");

    let paper = ali.file("pdf").await;
    // The bracket, the clubs and three certificates, with letters of each script in the fonts.
    for words in ["/Count 7\n", "<9648>", "<0639>", "<0B95", "/FontFile3"] {
        says(&paper, words);
    }
    says(&ali.file("csv").await, ",Club\n1,13,குமார் ராஜ்,1880,");
    says(&ali.order("pairings", &[("round", "1")]).await, "**Zoë Tan** 1–0 7 Bintang");
}

#[tokio::test]
async fn a_wrong_guess_is_seen_and_undone_and_a_doubt_is_asked() {
    let mut club = Club::for_people().await;
    club.event(&[BOARD], &["Siti"]).await;
    let ali = club.ali();
    let entered = ali.ask("event import", &[WORKBOOK]).await;
    let choices = ali.tap_and_reread(&entered, "Another column or sheet").await;
    let managers = ali.tap_and_reread(&choices, "2. sheet “Peserta”, column “Nama Pengurus”").await;
    says(&managers.text, "Entered 24: Cikgu A (Kg Paya)");
    says(&ali.order("standings", &[]).await, "25 entrants");

    club.restart().await;
    let ali = club.ali();
    says(&ali.tap_and_read(&managers, "Another column or sheet").await.text, "Import it again");
    says(&ali.tap_and_reread(&managers, "Undo").await.text, "took out the 24");
    says(&ali.order("standings", &[]).await, "One entrant");

    ali.ask("admin language", &[("language", "ms")]).await;
    let question = ali.fill_in("event import", "Name,Player\nRosli,Zul").await;
    says(&question.text, "Tiada sesiapa didaftarkan sehingga anda memilih");
    says(&ali.tap_and_reread(&question, "2. lajur “Player”").await.text, "1 didaftarkan: Zul");
    says(&ali.order("log", &[]).await, "Ali membatalkan senarai 24 orang");
}

#[tokio::test]
async fn an_organiser_seeds_links_swaps_and_erases_and_the_log_says_who() {
    let club = Club::for_people().await;
    club.event(&[BOARD], &[]).await;
    let [ali, siti] = [club.ali(), club.siti()];
    ali.fill_in("event import", "Nama,Kelab\nAbu,Paya\nBakar,Baru\nChe Som,Baru\nDin,Paya").await;
    says(
        &ali.order("edit", &[("format", "swiss"), ("rounds", "2"), ("start", "Jumaat 9 malam")])
            .await,
        "set the start",
    );
    says(&siti.order("edit", &[("rounds", "3")]).await, "That is for the tournament's creator");
    let panel = ali.ask("event manage", &[]).await;
    let panel = ali.tap_and_reread(&panel, "Keep clubmates apart").await;
    let card = ali.tap_and_reread(&ali.tap_and_reread(&panel, "Players").await, "Din").await;
    says(&ali.tap_and_fill_in(&card, "Seed", "0").await.text, "a whole number from 1");
    says(&ali.tap_and_fill_in(&card, "Seed", "3").await.text, "Guest · Paya · seed 3");
    says(&ali.change("Abu", "Rename", "bakar").await, "Someone else");
    says(&ali.change("Che Som", "Link to a member", "@Siti").await, "Member · Baru");

    ali.order("start", &[]).await;
    says(&siti.order("pairings", &[]).await, "👉 **Table 1:** Abu v Che Som");
    let others = ali.tap_and_reread(&ali.card_of("Abu").await, "Swap").await;
    says(&ali.tap_and_reread(&others, "Din").await.text, "Ali swapped Abu and Din in round 1");
    says(&ali.tap_and_read(&others, "Din").await.text, "Things have moved on");
    club.saying(LOUNGE, "Din v Che Som").await;
    says(&ali.file("trf").await, "\n142 2\nXXR 2\n");

    ali.change("Din", "Rename", "Pak Din").await;
    club.saying(LOUNGE, "Pak Din v Che Som").await;
    let question = ali.tap_and_reread(&ali.card_of("Din").await, "Erase name").await;
    ali.tap_and_reread(&question, "Confirm").await;
    let log = ali.order("log", &[]).await;
    for words in [
        "Ali erased a guest's name",
        "Ali linked Che Som",
        "Ali changed `format` → swiss",
        "Ali entered 4 from a list",
    ] {
        says(&log, words);
    }
    assert!(!log.contains("Din"), "{log}");
    assert_eq!(siti.data().await["tournaments"][0]["entry"]["club"], "Baru");
}
