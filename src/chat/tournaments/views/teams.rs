//! Teams and clubs: choosing a team, its order of boards, and the tables of boards and of clubs.

use super::common::TournamentView;
use super::matches::NAME_ON_A_BUTTON;
use super::players::NAMES_IN_A_ROW;
use super::scores::{NAME_IN_A_TABLE, ScoreLine, Scores};
use crate::chat::protocol::{Action, Button, Message, names};
use crate::chat::tournaments::buttons::{TeamForm, TournamentButton};
use crate::render::{Cell, Tone, legible};
use crate::tournament::{
    BoardResult, COUNTED_FOR_A_CLUB, ClubTotal, EntrantId, Objection, Status, in_games,
};
use crate::wording::say;

/// Of a team's name after a player's, in characters.
const TEAM_SHOWN: usize = 14;

impl TournamentView<'_> {
    pub(crate) fn team_button(self) -> Option<Button> {
        self.event
            .has_teams()
            .then(|| self.button(TournamentButton::MyTeam, say!(self.language, "button-my-team")))
    }

    pub(crate) fn teams_to_join(self, page: usize) -> Message {
        let Self { event, language, .. } = self;
        let is_listed = |id: EntrantId| event[id].is_team() && event[id].status != Status::Removed;
        let has_any = (0..event.entrants.len())
            .map(EntrantId)
            .any(|it| is_listed(it) && event[it].can_be_picked());
        let head = format!("### {}\n{}", self.title(), say!(language, "team-pick", any = has_any));
        let new = TeamForm::New(self.saved.id).button(say!(language, "button-new-team")).main();
        self.picker(
            &head,
            is_listed,
            page,
            TournamentButton::Teams,
            TournamentButton::JoinTeam,
            new,
        )
    }

    pub(crate) fn team(self, team: EntrantId, may_order: bool, is_organiser: bool) -> Message {
        let Self { event, language, .. } = self;
        let boards = event.plan.boards.unwrap_or_default();
        let players = event.players_of(team);
        let captain = event.captain_of(team);
        let line = |(&id, board): (&EntrantId, usize)| {
            let name = names::escape(&self.short_name(id, NAME_IN_A_TABLE));
            say!(
                language,
                "team-place",
                board,
                reserve = board > boards,
                name,
                captain = captain == Some(id)
            )
        };
        let mut lines = vec![format!("### {}", self.name(team))];
        lines.extend(names::bullets(players.iter().zip(1..).map(line)));
        lines.extend((players.len() < boards).then(|| {
            say!(
                language,
                "team-short",
                count = boards - players.len(),
                least = boards.div_ceil(2),
                started = event.has_started()
            )
        }));
        lines.extend(event.match_of(team, None).ok().map(|it| self.summary(it)));

        let may_order = may_order && event.is_open() && players.len() > 1;
        lines.extend(may_order.then(|| {
            format!("-# {}", say!(language, "team-order", started = event.has_started()))
        }));
        let up = |(place, &id): (usize, &EntrantId)| {
            self.button(
                TournamentButton::Reorder(id, place),
                format!("⬆ {}", self.short_name(id, NAME_ON_A_BUTTON)),
            )
        };
        let moves: Vec<_> =
            players.iter().skip(1).enumerate().filter(|_| may_order).map(up).collect();
        let mut others = Vec::new();
        if is_organiser {
            let reseat =
                self.button(TournamentButton::Reseat(team), say!(language, "button-reseat")).main();
            others.extend(event.match_to_reseat(team).map(|_| reseat));
            others
                .push(self.button(TournamentButton::Players(0), say!(language, "button-players")));
        }
        let mut message = Message::plain(lines.join("\n"));
        message.rows = moves
            .chunks(NAMES_IN_A_ROW)
            .chain(others.chunks(NAMES_IN_A_ROW))
            .map(<[_]>::to_vec)
            .collect();
        message
    }

    pub(crate) fn boards(self, me: Option<EntrantId>, page: usize) -> Result<Message, Objection> {
        self.side_table(&self.board_scores(me), page, TournamentButton::Boards)
    }

    pub(crate) fn clubs(self, page: usize) -> Result<Message, Objection> {
        if !self.event.has_started() {
            return Err(Objection::NotStarted);
        }
        self.side_table(&self.club_scores(), page, TournamentButton::Clubs)
    }

    fn side_table(
        self,
        scores: &Scores,
        page: usize,
        turn_to: fn(usize) -> TournamentButton,
    ) -> Result<Message, Objection> {
        if scores.lines.is_empty() {
            return Err(Objection::Outdated);
        }
        let mut message = self.scores(scores, page, 0, turn_to);
        message.rows.push(vec![self.standings_button()]);
        Ok(message)
    }

    /// Leads from the standings to the other tables that the event has.
    pub(super) fn side_buttons(self) -> Vec<Button> {
        let Self { event, language, .. } = self;
        let tables = [
            (
                !event.board_results().is_empty(),
                TournamentButton::Boards(0),
                say!(language, "button-boards"),
            ),
            (
                event.has_clubs() && !event.club_totals().is_empty(),
                TournamentButton::Clubs(0),
                say!(language, "button-clubs"),
            ),
        ];
        tables
            .into_iter()
            .filter(|it| it.0)
            .map(|(_, action, label)| self.button(action, label))
            .chain(self.season_button())
            .collect()
    }

    pub(super) fn board_scores(self, me: Option<EntrantId>) -> Scores {
        let language = self.language;
        let line = |BoardResult { player, team, board, rank, points, games }| ScoreLine {
            part: say!(language, "board-number", board),
            rank,
            number: say!(language, "picture-board", board),
            cells: vec![Cell::Filled(games.to_string(), Tone::Open)],
            total: in_games(points),
            note: say!(
                language,
                "boards-note",
                games,
                team = names::escape(&self.short_name(team, TEAM_SHOWN))
            ),
            ..self.score_line(player, me)
        };
        Scores {
            heading: say!(language, "boards-heading"),
            key: say!(language, "boards-key"),
            cell_key: say!(language, "boards-cells"),
            columns: vec![String::new()],
            lines: self.event.board_results().into_iter().map(line).collect(),
        }
    }

    pub(super) fn club_scores(self) -> Scores {
        let language = self.language;
        let line = |ClubTotal { name, rank, points, counted }| {
            let terms: Vec<_> = counted.iter().map(|it| it.1.to_string()).collect();
            ScoreLine {
                rank,
                number: rank.to_string(),
                name: names::escape_up_to(&name, NAME_IN_A_TABLE),
                legible_name: legible(&name).unwrap_or("?".into()).into(),
                total: points.to_string(),
                note: format!("({})", terms.join(" + ")),
                cells: terms.into_iter().map(|it| Cell::Filled(it, Tone::Open)).collect(),
                ..ScoreLine::default()
            }
        };
        let key = say!(language, "clubs-key", count = COUNTED_FOR_A_CLUB);
        Scores {
            heading: say!(language, "clubs-heading"),
            cell_key: key.clone(),
            key,
            columns: (1..=COUNTED_FOR_A_CLUB).map(|it| it.to_string()).collect(),
            lines: self.event.club_totals().into_iter().map(line).collect(),
        }
    }
}
