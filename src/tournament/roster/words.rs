//! The words by which the parts of a roster are told apart, as [`fold`] writes them.

use super::fold;

/// Each list is parted by bars. Most have English, Malay and Chinese, and some Tamil and Jawi.
type Words = &'static str;

pub(super) const NAMES: Words = "name|names|nama|player|players|pemain|entrant|entrants|peserta|participant|participants|姓名|名字|选手|選手|参赛者|பெயர்|نام";
/// These can stand beside one of [`NAMES`] without making it anyone else's name.
pub(super) const FILLERS: Words =
    "full|penuh|s|of|the|your|anda|murid|pelajar|student|ahli|member|reserve|simpanan";
pub(super) const RESERVES: Words = "reserve|reserves|simpanan";
pub(super) const GIVEN: Words = "first name|firstname|given name|forename|nama pertama";
pub(super) const FAMILY: Words = "last name|lastname|surname|family name|nama akhir|nama keluarga";
pub(super) const CLUBS: Words = "club|kelab|team|pasukan|school|sekolah|village|kampung|kampong|persatuan|学校|學校|俱乐部|队伍|单位|பள்ளி|کلب";
pub(super) const SECTIONS: Words = "group|kumpulan|pool|section|bahagian|category|kategori|组别";
pub(super) const BOARDS: Words = "board|papan|台次";
pub(super) const RATINGS: Words = "rating|elo|rtg|penarafan|等级分";
/// Headings of columns that hold nothing of use.
pub(super) const OTHERS: Words =
    "no|bil|id|number|nombor|user|username|phone|tel|telefon|email|emel|ic|kod|code|umur|age|序号";
pub(super) const TOTALS: Words = "total|totals|jumlah|合计|总数";
/// Words in the title of a list of players.
pub(super) const TITLES: Words = "roster|list|senarai|tournament|kejohanan|pertandingan|entrants|players|participants|peserta|pemain|名单|报名";
/// Words in the title of a list of anything else.
pub(super) const CONDITIONS: Words = "syarat|peraturan|rules|conditions|hadiah|prizes|tentatif|aturcara|jadual|schedule|nota|notes|yuran|fees|ajk|urusetia|committee";
pub(super) const WITHDRAWN: Words = "tarik diri|tidak hadir|tak hadir|absent|batal|tak jadi|withdrawn|withdrew|cancel|cancelled|退出";
pub(super) const REMARKS: Words = "bayar|dah|sudah|belum|lambat|mungkin|hadir|simpanan|paid|unpaid|confirm|confirmed|late|maybe|reserve|ok|已付";
/// Words in the name of a village, a school or a club.
pub(super) const PLACES: Words = "kg|kpg|kampung|kampong|taman|tmn|felda|sk|smk|sjk|sjkc|sjkt|sekolah|school|kelab|club|persatuan";
/// What people write for no value.
pub(super) const NOTHING: Words = "|0|n a|na|none|nil|tiada|tidak ada";
pub(super) const UNRATED: Words = "unrated|unr|nr|new|baru|baharu";

/// Folds text, and turns all but letters and digits into spaces.
pub(super) fn plain(text: &str) -> String {
    let is_mark = |c: char| c.is_ascii_punctuation() || "：、–—’".contains(c);
    fold(&text.replace(is_mark, " "))
}

/// `text` is [`plain`].
pub(super) fn is(text: &str, words: Words) -> bool {
    words.split('|').any(|it| it == text)
}

/// `text` is [`plain`].
pub(super) fn has(text: &str, words: Words) -> bool {
    let text = format!(" {text} ");
    words.split('|').any(|it| text.contains(&format!(" {it} ")))
}

/// `A` for a title such as "Kumpulan A".
pub(super) fn section(title: &str) -> Option<String> {
    let (first, rest) = title.trim_matches(['*', '_', ':', ' ']).split_once([' ', ':'])?;
    is(&plain(first), SECTIONS).then(|| rest.trim().chars().take(super::LONGEST_NAME).collect())
}

/// Whether a cell begins like "Total" or "Jumlah peserta: 3".
pub(super) fn is_total(cell: &str) -> bool {
    let text = plain(cell);
    let mut words = text.split(' ');
    let is_count =
        |word: &str| is(word, NAMES) || word == "orang" || word.chars().all(char::is_numeric);
    words.next().is_some_and(|it| is(it, TOTALS)) && words.all(is_count)
}
