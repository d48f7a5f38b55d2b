//! A project's board, and the private pages that hold what it has no room for.

use itertools::Itertools;

use super::controls::{ASK_CLAIM, ASK_GIVE, OTHER_ITEMS, REFRESH, SHOW_LIST, SHOW_MINE, TURN_PAGE};
use super::result::ProjectResult;
use crate::craft::item::amount_of;
use crate::craft::project::{Contributor, Project, Status};
use crate::craft::{Item, Plan};
use crate::features::craft::notes::notes;
use crate::features::craft::words::{amount, amount_in_stacks, fuel, unknown_lines};
use crate::framework::{Control, ControlId, ID, PAGE, Page};
use crate::i18n::{Language, Text, msg};
use crate::reply::limits::MENU_CHOICES;
use crate::reply::{ChoiceDraft, Family, Reply};
use crate::text::clip;

const BAR_CELLS: usize = 8;
const LINES_ON_PAGE: usize = 20;
const MOST_NOTES: usize = 3;
const NAMES_IN_LINE: usize = 3;
const SHORT_NAME: usize = 16;

struct Section {
    heading: Text,
    /// The characters that it gets on the board. Without any, it is only in the full list.
    room: Option<usize>,
    lines: Vec<Line>,
}

struct Line {
    text: Text,
    /// The item that it is about, which the menus then offer.
    item: Option<Item>,
}

struct Claim<'a> {
    name: &'a str,
    item: Item,
    count: u64,
}

pub(super) struct View<'a> {
    pub language: Language,
    pub now: i64,
    pub project: &'a Project,
    pub status: &'a Status,
    pub news: &'a [Text],
}

pub(super) fn headline(project: &Project, status: &Status) -> Text {
    let name = &project.name;
    let state = if project.is_closed { "closed" } else { "open" };
    if project.targets.is_empty() {
        msg!("project-no-targets"[state], name = name)
    } else if status.is_complete() {
        msg!("project-complete"[state], name = name)
    } else {
        let percent = (status.progress() * 100.0).floor().min(99.0) as u8;
        msg!("project-progress"[state], name = name, percent = percent)
    }
}

impl View<'_> {
    pub(super) fn board(&self) -> Reply {
        let mut reply = self.start();
        if self.takes_help()
            && self
                .project
                .members
                .values()
                .all(|member| member.claims.is_empty())
        {
            reply.line(msg!("project-nothing-claimed"));
        }
        let sections = self.sections();
        for section in &sections {
            if let Some(room) = section.room {
                let lines = section
                    .lines
                    .iter()
                    .map(|line| line.text.clone())
                    .collect_vec();
                reply.list_field(section.heading.clone(), &lines, room);
            }
        }
        for fuel in fuel(&self.status.request, &self.status.left) {
            reply.footnote(fuel);
        }
        self.add_menus(
            &mut reply,
            sections.iter().flat_map(|section| &section.lines),
            None,
        );
        reply.buttons([
            self.control(REFRESH).button(msg!("project-refresh")),
            self.control(SHOW_LIST).button(msg!("project-full-list")),
            self.control(SHOW_MINE).button(msg!("project-mine")),
        ]);
        reply
    }

    pub(super) fn page(&self, number: usize) -> Reply {
        let mut reply = self.start();
        reply.private = true;
        let sections = self.sections();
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
        page.add_buttons(&mut reply, |number| {
            self.control(TURN_PAGE).with(PAGE, number)
        });
        reply
    }

    fn control(&self, control: Control) -> ControlId {
        control.id().with(ID, &self.project.id)
    }

    fn takes_help(&self) -> bool {
        !self.project.is_closed && !self.status.is_complete()
    }

    fn start(&self) -> Reply {
        let mut reply = Reply::new(
            self.language,
            Family::Craft,
            headline(self.project, self.status),
        );
        let time = Text::markdown(format!("<t:{}:R>", self.now));
        reply.line(msg!(
            "project-as-of",
            bar = bar(self.status.progress()),
            time = time
        ));
        reply.lines(self.news.iter().cloned());
        reply.lines(notes(&self.status.request).into_iter().take(MOST_NOTES));
        reply.with_result(ProjectResult::new(self.project, self.status))
    }

    fn add_menus<'a>(
        &self,
        reply: &mut Reply,
        lines: impl Iterator<Item = &'a Line>,
        page: Option<usize>,
    ) {
        if !self.takes_help() {
            return;
        }
        let pack = self.status.pack();
        let items = lines.filter_map(|line| line.item).unique().collect_vec();
        let choices = |plan: &Plan, detail: fn(u64) -> Text| {
            let wanted = items
                .iter()
                .map(|&item| (item, plan.shortfall(item)))
                .filter(|&(_, count)| count > 0);
            let listed = wanted.map(|(item, count)| {
                ChoiceDraft::new(pack.name(item), pack.id(item)).detail(detail(count))
            });
            listed
                .take(MENU_CHOICES - 1)
                .chain([ChoiceDraft::new(msg!("project-other-items"), OTHER_ITEMS)])
                .collect_vec()
        };
        let to_claim = choices(&self.status.unclaimed, |count| {
            msg!("project-unclaimed", count = count)
        });
        reply.menu(
            self.control(ASK_CLAIM).with_some(PAGE, page),
            &msg!("project-claim-menu"),
            to_claim,
        );
        let to_give = choices(&self.status.left, |count| {
            msg!("project-needed", count = count)
        });
        reply.menu(
            self.control(ASK_GIVE).with_some(PAGE, page),
            &msg!("project-give-menu"),
            to_give,
        );
    }

    fn sections(&self) -> [Section; 8] {
        let status = self.status;
        let pack = status.pack();
        let mut claims = Vec::new();
        for member in self.project.members.values() {
            let claim = |(item, count)| Claim {
                name: &member.name,
                item,
                count,
            };
            claims.extend(pack.amounts(&member.claims).into_iter().map(claim));
        }
        let listed = |items: &[(Item, u64)]| {
            items
                .iter()
                .map(|&entry| Line {
                    text: amount(pack, entry),
                    item: Some(entry.0),
                })
                .collect_vec()
        };
        let plain = |texts: Vec<Text>| {
            texts
                .into_iter()
                .map(|text| Line { text, item: None })
                .collect_vec()
        };
        let unclaimed = if claims.is_empty() {
            Vec::new()
        } else {
            listed(&status.unclaimed.raw)
        };
        let contributors = self
            .project
            .contributors()
            .iter()
            .map(contribution)
            .collect();
        let to_make = status
            .left
            .steps
            .iter()
            .map(|step| (step.item, step.needed))
            .collect_vec();
        let section = |heading, room, lines| Section {
            heading,
            room,
            lines,
        };
        [
            section(
                msg!("project-to-gather"),
                Some(640),
                self.to_gather(&claims),
            ),
            section(msg!("project-nobody-claimed"), Some(160), unclaimed),
            section(
                msg!("project-ready-made"),
                Some(300),
                self.ready_made(&claims),
            ),
            section(
                msg!("project-craftable"),
                Some(260),
                listed(&status.craftable()),
            ),
            section(
                msg!("project-surplus"),
                Some(160),
                listed(&status.surplus()),
            ),
            section(msg!("project-contributors"), Some(300), plain(contributors)),
            section(
                msg!("craft-unknown"),
                Some(160),
                plain(unknown_lines(&status.request)),
            ),
            section(msg!("project-to-make"), None, listed(&to_make)),
        ]
    }

    fn to_gather(&self, claims: &[Claim]) -> Vec<Line> {
        let line = |&(item, missing): &(Item, u64)| {
            let share =
                1.0 - missing as f64 / amount_of(&self.status.whole.raw, item).max(missing) as f64;
            let progress = Text::join(
                " ",
                [
                    bar(share),
                    amount_in_stacks(self.status.pack(), (item, missing)),
                ],
            );
            let text = match claimants(claims, item) {
                Some(names) => Text::join(" · ", [progress, names]),
                None => progress,
            };
            Line {
                text,
                item: Some(item),
            }
        };
        self.status.left.raw.iter().map(line).collect()
    }

    /// The claims on items that would otherwise be crafted.
    fn ready_made(&self, claims: &[Claim]) -> Vec<Line> {
        let left = &self.status.left;
        let is_crafted = |&item: &Item| amount_of(&left.raw, item) == 0 && left.shortfall(item) > 0;
        let line = |item: Item| {
            let text = msg!(
                "project-brought-by",
                item = self.status.pack().name(item),
                names = claimants(claims, item)?
            );
            Some(Line {
                text,
                item: Some(item),
            })
        };
        claims
            .iter()
            .map(|claim| claim.item)
            .filter(is_crafted)
            .sorted()
            .dedup()
            .filter_map(line)
            .collect()
    }
}

/// Only a finished bar is full, and only an untouched one is empty.
fn bar(share: f64) -> Text {
    let filled = match share {
        ..=0.0 => 0,
        1.0.. => BAR_CELLS,
        _ => ((share * BAR_CELLS as f64) as usize).clamp(1, BAR_CELLS - 1),
    };
    Text::markdown("▰".repeat(filled) + &"▱".repeat(BAR_CELLS - filled))
}

/// Who has claimed how much of an item, if anyone has.
fn claimants(claims: &[Claim], item: Item) -> Option<Text> {
    let on_item = claims
        .iter()
        .filter(|claim| claim.item == item)
        .collect_vec();
    let mut names = on_item
        .iter()
        .take(NAMES_IN_LINE)
        .map(|claim| {
            msg!(
                "project-claimant",
                name = clip(claim.name, SHORT_NAME),
                count = claim.count
            )
        })
        .collect_vec();
    if on_item.len() > NAMES_IN_LINE {
        names.push(msg!(
            "project-more-claimants",
            count = on_item.len() - NAMES_IN_LINE
        ));
    }
    (!names.is_empty()).then(|| Text::list(names))
}

pub(super) fn contributor_name(contributor: &Contributor) -> Text {
    contributor.name.map_or_else(|| msg!("someone"), Text::from)
}

fn contribution(contributor: &Contributor) -> Text {
    let name = contributor_name(contributor);
    match (contributor.gave, contributor.made) {
        (gave, 0) => msg!("project-gave", name = name, gave = gave),
        (0, made) => msg!("project-made", name = name, made = made),
        (gave, made) => msg!(
            "project-gave-and-made",
            name = name,
            gave = gave,
            made = made
        ),
    }
}
