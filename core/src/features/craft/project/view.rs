//! A project's board, and the private pages that hold what it has no room for.

use itertools::Itertools;
use tablewright_craft::Item;
use tablewright_craft::project::{Action, Entry, Project, Status};
use tablewright_text::i18n::{Language, Text, msg};

use super::controls::{
    ASK_CLAIM, ASK_GIVE, ENTRY, OTHER_ITEMS, REFRESH, SHOW_LIST, SHOW_MINE, TURN_PAGE,
    UNDO_ON_BOARD,
};
use super::news::headline;
use super::picture;
use super::result::ProjectResult;
use super::sections::{Line, sections};
use crate::features::craft::notes::standing_notes;
use crate::framework::{Control, ControlId, ID, PAGE, Page};
use crate::reply::limits::MENU_CHOICES;
use crate::reply::{ButtonDraft, ChoiceDraft, Family, Reply};

const LINES_ON_PAGE: usize = 20;
const MOST_NOTES: usize = 3;

pub(super) struct View<'a> {
    pub language: Language,
    pub now: i64,
    pub project: &'a Project,
    pub status: &'a Status,
    pub news: &'a [Text],
    /// The entry that the news is about.
    pub latest: Option<&'a Entry>,
}

impl View<'_> {
    pub(super) fn board(&self) -> Reply {
        let mut reply = self.start();
        let sections = sections(self.language, self.project, self.status);
        for section in sections.iter().filter(|section| section.on_board > 0) {
            // A line that says "1 more" takes as much room as the line itself.
            let shown = if section.lines.len() > section.on_board + 1 {
                section.on_board
            } else {
                section.lines.len()
            };
            let more = (shown < section.lines.len())
                .then(|| msg!("reply-more-lines", count = section.lines.len() - shown));
            reply.field(
                section.heading.clone(),
                Text::lines(
                    section.lines[..shown]
                        .iter()
                        .map(|line| line.text.clone())
                        .chain(more),
                ),
            );
        }
        reply.picture = picture::progress(self.language, self.project, self.status);
        self.add_menus(
            &mut reply,
            sections.iter().flat_map(|section| &section.lines),
            None,
        );
        let buttons = [
            self.control(REFRESH).button(msg!("project-refresh")),
            self.control(SHOW_LIST).button(msg!("project-full-list")),
            self.control(SHOW_MINE).button(msg!("project-mine")),
        ];
        reply.buttons(buttons.into_iter().chain(self.undo_button(None)));
        reply
    }

    pub(super) fn page(&self, number: usize) -> Reply {
        let mut reply = self.start();
        reply.private = true;
        let sections = sections(self.language, self.project, self.status);
        let lines = sections
            .iter()
            .flat_map(|section| section.lines.iter().map(|line| (&section.heading, line)))
            .collect_vec();
        let page = Page::of(&lines, LINES_ON_PAGE, number);
        for (heading, lines) in &page.entries.iter().chunk_by(|(heading, _)| *heading) {
            reply.line(Text::bold(heading.clone()));
            reply.lines(lines.map(|(_, line)| line.text.clone()));
        }
        self.add_menus(
            &mut reply,
            page.entries.iter().map(|&(_, line)| line),
            Some(page.number),
        );
        page.add_number(&mut reply);
        let turns = page.buttons(|number| self.control(TURN_PAGE).with(PAGE, number));
        reply.buttons(turns.into_iter().chain(self.undo_button(Some(page.number))));
        reply
    }

    fn control(&self, control: Control) -> ControlId {
        control.id().with(ID, &self.project.id)
    }

    /// A new board gets pinned, so it has none.
    fn undo_button(&self, page: Option<usize>) -> Option<ButtonDraft> {
        let entry = self.latest.filter(|entry| {
            !entry.is_undone && !matches!(entry.action, Action::Start | Action::Have)
        })?;
        Some(
            self.control(UNDO_ON_BOARD)
                .with(ENTRY, entry.number)
                .with_some(PAGE, page)
                .button(msg!("project-undo")),
        )
    }

    fn start(&self) -> Reply {
        let mut reply = Reply::new(
            self.language,
            Family::Craft,
            headline(self.project, self.status),
        );
        reply.line(msg!(
            "project-as-of",
            time = Text::markdown(format!("<t:{}:R>", self.now))
        ));
        reply.lines(self.news.iter().cloned());
        reply.lines(
            standing_notes(&self.status.request)
                .into_iter()
                .take(MOST_NOTES),
        );
        reply.lines(
            (self.status.lost_targets > 0)
                .then(|| msg!("project-lost-targets", count = self.status.lost_targets)),
        );
        reply.with_result(ProjectResult::new(self.project, self.status))
    }

    fn add_menus<'a>(
        &self,
        reply: &mut Reply,
        lines: impl Iterator<Item = &'a Line>,
        page: Option<usize>,
    ) {
        let status = self.status;
        let fuels = status
            .fuel
            .needs()
            .filter(|need| need.missing > 0)
            .map(|need| need.item)
            .collect_vec();
        if self.project.is_closed || (status.is_complete() && fuels.is_empty()) {
            return;
        }
        let pack = status.pack();
        let mut items = lines.filter_map(|line| line.item).unique().collect_vec();
        // A long list of raw items must not push the fuel out of the menus.
        if let Some(place) = items.iter().position(|item| fuels.contains(item))
            && place >= MENU_CHOICES - 2
        {
            items[MENU_CHOICES - 2..=place].rotate_right(1);
        }
        let choices = |wanted: &dyn Fn(Item) -> u64, detail: fn(u64) -> Text| {
            let wanted = items
                .iter()
                .map(|&item| (item, wanted(item)))
                .filter(|&(_, count)| count > 0);
            let listed = wanted.map(|(item, count)| {
                ChoiceDraft::new(pack.name(item), pack.id(item)).detail(detail(count))
            });
            listed
                .take(MENU_CHOICES - 1)
                .chain([ChoiceDraft::new(msg!("project-other-items"), OTHER_ITEMS)])
                .collect_vec()
        };
        let to_claim = choices(&|item| status.to_claim(item), |count| {
            msg!("project-unclaimed", count = count)
        });
        reply.menu(
            self.control(ASK_CLAIM).with_some(PAGE, page),
            &msg!("project-claim-menu"),
            to_claim,
        );
        let to_give = choices(&|item| status.to_bring(item), |count| {
            msg!("project-needed", count = count)
        });
        reply.menu(
            self.control(ASK_GIVE).with_some(PAGE, page),
            &msg!("project-give-menu"),
            to_give,
        );
    }
}
