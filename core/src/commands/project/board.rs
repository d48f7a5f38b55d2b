//! A project's board, and the private pages that hold what it has no room for.

use super::controls::{ASK_CLAIM, ASK_GIVE, MINE, OTHER_ITEMS, PAGE, REFRESH, TURN_PAGE};
use super::status::{Status, contributors, to_items};
use super::stored::Project;
use crate::command::{Args, Command, Context};
use crate::commands::page::Page;
use crate::commands::plan::{amount, amount_in_stacks, fuel, unknown_lines};
use crate::craft::{Item, amount_of};
use crate::reply::{Button, Choice, Family, MENU_CHOICES, Reply, first_lines};
use crate::text::markdown::escape;
use crate::text::{clip, counted, grouped, joined};

const BAR: usize = 8;
const LINES_ON_PAGE: usize = 20;
const NAMES_IN_LINE: usize = 3;

struct Line {
    section: &'static str,
    text: String,
    item: Option<Item>,
}

/// Each section, with the characters that it gets on the board.
const SECTIONS: [(&str, usize); 8] = [
    ("Still to gather", 640),
    ("Nobody has claimed", 160),
    ("Being brought ready-made", 300),
    ("Can be crafted now", 260),
    ("Surplus", 160),
    ("Contributors", 300),
    ("Not recognised, so not planned", 160),
    ("Still to make", 0),
];

/// Only a finished bar is full, and only an untouched one is empty.
fn bar(share: f64) -> String {
    let filled = if share <= 0.0 || share >= 1.0 {
        share.clamp(0.0, 1.0) as usize * BAR
    } else {
        ((share * BAR as f64) as usize).clamp(1, BAR - 1)
    };
    "▰".repeat(filled) + &"▱".repeat(BAR - filled)
}

pub fn headline(project: &Project, status: &Status) -> String {
    let state = if status.is_complete() {
        "everything is gathered".into()
    } else {
        format!("{}% gathered", (status.progress() * 100.0).floor().min(99.0))
    };
    let state = if project.targets.is_empty() { "no targets yet".into() } else { state };
    format!("{}: {state}{}", escape(&project.name), if project.is_closed { ", closed" } else { "" })
}

fn lines(project: &Project, status: &Status) -> Vec<Line> {
    let pack = status.pack();
    let claims: Vec<(&str, Item, u64)> = project
        .members
        .values()
        .flat_map(|member| {
            to_items(pack, &member.claims).into_iter().map(|(item, count)| (member.name.as_str(), item, count))
        })
        .collect();
    let claimants = |item: Item| {
        let all: Vec<_> = claims.iter().filter(|claim| claim.1 == item).collect();
        let named = all
            .iter()
            .take(NAMES_IN_LINE)
            .map(|(name, _, count)| format!("{} {}", escape(&clip(name, 16)), grouped(count)));
        joined(named.chain((all.len() > NAMES_IN_LINE).then(|| format!("{} more", all.len() - NAMES_IN_LINE))), ", ")
    };
    let material = |&(item, missing): &(Item, u64)| {
        let who =
            Some(claimants(item)).filter(|who| !who.is_empty()).map(|who| format!(" · {who}")).unwrap_or_default();
        let share = 1.0 - missing as f64 / amount_of(&status.whole.raw, item).max(missing) as f64;
        (format!("{} {}{who}", bar(share), amount_in_stacks(pack, (item, missing))), Some(item))
    };
    let plainly =
        |items: &[(Item, u64)]| items.iter().map(|&entry| (amount(pack, entry), Some(entry.0))).collect::<Vec<_>>();
    let mut ready_made: Vec<Item> = claims
        .iter()
        .map(|claim| claim.1)
        .filter(|&item| amount_of(&status.left.raw, item) == 0 && status.left.shortfall(item) > 0)
        .collect();
    ready_made.sort();
    ready_made.dedup();
    let contribution = |&(name, gave, made): &(&str, u64, u64)| {
        let parts = [("gave", gave), ("made", made)]
            .into_iter()
            .filter(|(_, count)| *count > 0)
            .map(|(verb, count)| format!("{verb} {}", counted(count, "item")));
        (format!("{} {}", escape(name), joined(parts, ", ")), None)
    };
    let sections: [Vec<(String, Option<Item>)>; 8] = [
        status.left.raw.iter().map(material).collect(),
        plainly(if claims.is_empty() { &[] } else { &status.unclaimed.raw }),
        ready_made
            .into_iter()
            .map(|item| (format!("{}: {}", escape(pack.name(item)), claimants(item)), Some(item)))
            .collect(),
        plainly(&status.craftable()),
        plainly(&status.surplus()),
        contributors(project).iter().map(contribution).collect(),
        unknown_lines(&status.request).into_iter().map(|text| (text, None)).collect(),
        plainly(&status.left.steps.iter().map(|step| (step.item, step.needed)).collect::<Vec<_>>()),
    ];
    SECTIONS
        .iter()
        .zip(sections)
        .flat_map(|(&(section, _), lines)| lines.into_iter().map(move |(text, item)| Line { section, text, item }))
        .collect()
}

fn start(context: &Context, project: &Project, status: &Status, news: &str) -> Reply {
    let mut reply = Reply::new(Family::Craft, headline(project, status));
    reply.line(format!("{} As of <t:{}:R>", bar(status.progress()), context.now));
    reply.line(news);
    status.request.notes.iter().take(3).for_each(|note| reply.line(note));
    reply.with_result(status.result(project))
}

/// `page` is empty on the board itself.
fn add_menus(reply: &mut Reply, project: &Project, status: &Status, items: Vec<Item>, page: &str) {
    let pack = status.pack();
    let menus =
        [(&ASK_CLAIM, "Claim…", &status.unclaimed, "unclaimed"), (&ASK_GIVE, "Deliver…", &status.left, "needed")];
    for (control, placeholder, plan, state) in menus.into_iter().filter(|_| !project.is_closed && !status.is_complete())
    {
        let wanted = items.iter().map(|&item| (item, plan.shortfall(item))).filter(|&(_, count)| count > 0);
        let mut choices = Choice::usable(wanted.map(|(item, count)| {
            Choice::new(pack.name(item), pack.id(item)).detailed(&format!("{} {state}", grouped(count)))
        }));
        choices.truncate(MENU_CHOICES - 1);
        choices.push(Choice::new("Something else, or several things", OTHER_ITEMS));
        reply.menu(placeholder, format!("{} {}{page}", control.name, project.id), choices);
    }
}

pub fn button(label: &str, control: &Command, project: &Project) -> Button {
    Button::new(label, format!("{} {}", control.name, project.id))
}

/// `news` is a line about what has just happened, in markdown.
pub fn board(context: &Context, project: &Project, status: &Status, news: &str) -> Reply {
    let mut reply = start(context, project, status, news);
    let lines = lines(project, status);
    if !project.is_closed && !status.is_complete() && project.members.values().all(|member| member.claims.is_empty()) {
        reply.line("Nothing is claimed yet.");
    }
    for (section, room) in SECTIONS.into_iter().filter(|(_, room)| *room > 0) {
        let texts: Vec<String> =
            lines.iter().filter(|line| line.section == section).map(|line| line.text.clone()).collect();
        reply.field(section, first_lines(&texts, room).0);
    }
    reply.footnote(fuel(&status.left));
    add_menus(&mut reply, project, status, lines.iter().filter_map(|line| line.item).collect(), "");
    reply.buttons([
        button("Refresh", &REFRESH, project),
        button("Full list", &PAGE, project),
        button("Mine", &MINE, project),
    ]);
    reply
}

pub fn page(context: &Context, project: &Project, status: &Status, news: &str, args: &Args) -> Reply {
    let mut reply = start(context, project, status, news);
    reply.private = true;
    let lines = lines(project, status);
    let page = Page::of(&lines, LINES_ON_PAGE, args);
    for section in page.entries.chunk_by(|a, b| a.section == b.section) {
        reply.line(format!("**{}**", section[0].section));
        section.iter().for_each(|line| reply.line(&line.text));
    }
    add_menus(
        &mut reply,
        project,
        status,
        page.entries.iter().filter_map(|line| line.item).collect(),
        &format!(" page:{}", page.number),
    );
    page.add_buttons(&mut reply, |number| format!("{} {} page:{number}", TURN_PAGE.name, project.id));
    reply
}
