//! A draw that was made by hand, and swapping two players.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::buttons::DrawForm;
use super::context::TournamentRequest;
use super::finding::find_among;
use super::registry::Tournaments;
use crate::chat::protocol::{
    Action, Form, FormReply, Message, Refusal, Request, Response, Result, TextBox, names, refuse,
    require,
};
use crate::tournament::roster::{clean, fold};
use crate::tournament::{Act, DrawLine, EntrantId, LogKind, Objection, Tournament};
use crate::wording::say;

const PROBLEMS_SHOWN: usize = 4;

static BETWEEN_NAMES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i) (?:vs?\.?|x|lwn\.?|lawan|and|dan|&) |[-–—,;|]").expect("a valid pattern")
});
static TABLE_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)^(?:(?:table|meja|board|papan) ?\d+[.):]?|\d+[.):]|[-*•]) *")
        .expect("a valid pattern")
});

impl Tournaments {
    pub(super) async fn ask_for_draw(&self, request: &Request, form: DrawForm) -> Result<Response> {
        let locked = self.lock_for_draw(request, &form).await?;
        let language = request.language;
        let value = locked.live.draws.get(&request.from.account).cloned().unwrap_or_default();
        let label = say!(language, "draw-form-label");
        let text = Some(TextBox { label, value, has_several_lines: true, is_optional: false });
        let title = say!(language, "draw-form-title", round = locked.event().round_to_draw());
        Ok(Response::Ask(Form { id: form.id(), title, text, ..Form::default() }))
    }

    pub(super) async fn enter_draw(
        &self,
        request: &Request,
        (form, reply): (DrawForm, FormReply),
    ) -> Result<Message> {
        let mut locked = self.lock_for_draw(request, &form).await?;
        let language = request.language;
        let typed: String = reply.text.chars().take(16 * TextBox::LONGEST).collect();
        let read = locked.read_draw(&typed);
        locked.live.draws.insert(request.from.account, typed);
        let lines = match read {
            Ok(lines) => lines,
            Err(problems) => {
                let mut text = vec![say!(language, "draw-refused")];
                text.extend(names::bullets(problems));
                return Ok(Message::with_row(
                    text.join("\n"),
                    [form.button(say!(language, "button-try-again")).main()],
                ));
            }
        };

        let ratings = self.ratings(locked.live.saved.server).await?;
        let lots = self.seeds.next();
        let draw = move |event: &mut Tournament, act: &Act| {
            if !event.has_started() {
                // Whoever is in a draw that was made in the hall is there.
                for id in event.field_to_draw() {
                    event[id].has_checked_in = true;
                }
                event.start(ratings, lots, act)?;
            }
            event.draw_by_hand(&lines, act)
        };
        let round = locked.change(draw).await?;
        locked.live.draws.remove(&request.from.account);
        Ok(locked.view().drawn(round)?)
    }

    async fn lock_for_draw<'a>(
        &'a self,
        request: &'a Request,
        &DrawForm::Draw(id, round): &DrawForm,
    ) -> Result<TournamentRequest<'a>> {
        let locked = self.lock(request, id).await?;
        locked.check_organiser()?;
        locked.event().check_drawable()?;
        require!(locked.event().round_to_draw() == round, Objection::Outdated);
        Ok(locked)
    }
}

impl TournamentRequest<'_> {
    /// `seen` is how many entries the log had when the swap was offered.
    pub(super) async fn swap(&mut self, both: [EntrantId; 2], seen: usize) -> Result<String> {
        both.into_iter().try_for_each(|it| self.check_entrant(it))?;
        let mut since = self.event().log.iter().skip(seen);
        require!(
            !since.any(|it| matches!(it.what, LogKind::Swapped(..) | LogKind::Paired(_))),
            Objection::Outdated
        );
        let entry = self.event().log.len();
        let round = self.change(move |event, act| event.swap(both, act)).await?;
        let view = self.view();
        let mut matches: Vec<_> = both
            .iter()
            .filter_map(|&it| self.event().match_of(it, None).ok())
            .filter(|&it| self.event()[it].is_on())
            .collect();
        matches.dedup();
        let lines = names::bullets(matches.into_iter().map(|it| view.summary(it)));
        Ok([view.done(entry)]
            .into_iter()
            .chain(lines)
            .chain(view.repeats(round))
            .collect::<Vec<_>>()
            .join("\n"))
    }

    /// The lines of a draw, or all that is wrong with it.
    fn read_draw(&self, text: &str) -> Result<Vec<DrawLine>, Vec<String>> {
        let language = self.request.language;
        let view = self.view();
        let whole_field = self.event().field_to_draw();
        let mut field = whole_field.clone();
        let mut lines = Vec::new();
        let mut problems = Vec::new();
        let typed = text
            .lines()
            .map(|it| clean(&it.replace('\t', ";")))
            .zip(1..)
            .filter(|it| !it.0.is_empty());
        for (line, row) in typed {
            let read = read_line(self.event(), &whole_field, &line).and_then(|(one, other)| {
                for id in [Some(one), other].into_iter().flatten() {
                    let at = field.iter().position(|&it| it == id);
                    field.remove(at.ok_or_else(|| refuse!("draw-twice", name = view.name(id)))?);
                }
                Ok((one, other))
            });
            match read {
                Ok(line) => lines.push(line),
                Err(refusal) => problems.push(say!(
                    language,
                    "draw-line",
                    row,
                    cause = refusal.explain(language)
                )),
            }
            if problems.len() == PROBLEMS_SHOWN {
                break;
            }
        }
        if problems.is_empty() && !field.is_empty() {
            let names = view.some_of(field.iter().map(|&it| view.name(it)), 1200);
            problems.push(say!(language, "draw-missing", names));
        }
        if problems.is_empty() { Ok(lines) } else { Err(problems) }
    }
}

/// A name can hold what parts two names, so each way to split the line is tried.
fn read_line(event: &Tournament, field: &[EntrantId], line: &str) -> Result<DrawLine, Refusal> {
    let find = |name: &str| find_among(event, field.iter().copied(), name);
    let is_bye = |text: &str| ["", "bye", "rehat"].contains(&fold(text).trim_matches(['(', ')']));
    let bare = TABLE_NUMBER.replace(line, "");
    let mut refusal = None;
    for text in [line, &bare] {
        if let Ok(id) = find(text) {
            return Ok((id, None));
        }
        // Two names and what is between them have far fewer such marks.
        for between in BETWEEN_NAMES.find_iter(text).take(12) {
            let mut both = [text[..between.start()].trim(), text[between.end()..].trim()];
            both.sort_by_key(|it| is_bye(it));
            let other = (!is_bye(both[1])).then(|| find(both[1])).transpose();
            match find(both[0]).and_then(|one| Ok((one, other?))) {
                Ok(line) => return Ok(line),
                Err(cause) => refusal = Some(cause),
            }
        }
    }
    refusal.map_or_else(
        || find(bare.trim_end_matches("(bye)").trim_end_matches(" bye")).map(|it| (it, None)),
        Err,
    )
}
