//! The board of scores.

use std::cmp::Reverse;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Serialize;
use tablewright_table::scores::{Counter, ScoreSheet, Who};
use tablewright_text::i18n::{Text, msg};

use super::controls::{ADD_ONE, ASK, STEP, UNDO};
use crate::framework::board::Board;
use crate::framework::{CommandError, Context};
use crate::reply::{ChoiceDraft, Family, Reply, Style};

const MOST_IN_TITLE: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operation {
    Add,
    Set,
}

/// What a command did to one counter.
pub(super) struct Changed {
    pub index: usize,
    /// `None` if the counter is new.
    pub old: Option<i64>,
    pub dice: Option<Text>,
}

/// What has just happened, as a title and the lines under it.
#[derive(Default)]
pub(crate) struct News {
    pub title: Option<Text>,
    pub lines: Vec<Text>,
}

impl Board for ScoreSheet {
    type Id = ();
    type News = News;

    fn load(context: &mut Context, (): &()) -> Result<Self, CommandError> {
        let mut sheet: Self = context
            .store
            .load(&context.channel_key())?
            .unwrap_or_default();
        // An empty sheet is a new board.
        if sheet.counters.is_empty() {
            sheet.language = context.language;
        }
        context.language = sheet.language;
        Ok(sheet)
    }

    fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        context.store.save(&context.channel_key(), self)
    }

    fn draw(&self, context: &Context, news: News) -> Result<Reply, CommandError> {
        Ok(board(context, news, self))
    }
}

#[derive(Serialize)]
struct ScoreResult {
    scores: IndexMap<String, i64>,
}

pub(super) fn changed(sheet: &ScoreSheet, changes: &[Changed], operation: Operation) -> News {
    let counter = |change: &Changed| &sheet.counters[change.index];
    let differences = changes
        .iter()
        .unique_by(|change| change.index)
        .map(|change| {
            let points = counter(change).points;
            let done = match operation {
                Operation::Add => format!("{:+}", points - change.old.unwrap_or(0)),
                Operation::Set => format!("= {points}"),
            };
            msg!(
                "score-change",
                name = name(&counter(change).who),
                change = Text::digits(done)
            )
        });
    let differences = Text::list(differences);
    let dice = changes.iter().filter_map(|change| {
        Some(msg!(
            "score-dice",
            name = name(&counter(change).who),
            dice = change.dice.clone()?
        ))
    });

    if changes.len() <= MOST_IN_TITLE {
        News {
            title: Some(differences),
            lines: dice.collect(),
        }
    } else {
        News {
            title: None,
            lines: [differences].into_iter().chain(dice).collect(),
        }
    }
}

pub(super) fn removed(removed: &[Counter]) -> News {
    let last_scores = removed.iter().map(|counter| {
        msg!(
            "score-had",
            name = name(&counter.who),
            points = counter.points
        )
    });
    News {
        title: Some(msg!("score-removed", count = removed.len())),
        lines: vec![Text::list(last_scores)],
    }
}

fn name(who: &Who) -> &str {
    &who.name
}

fn board(context: &Context, news: News, sheet: &ScoreSheet) -> Reply {
    let title = news.title.unwrap_or_else(|| msg!("score-title"));
    let mut reply = Reply::new(context.language, Family::Table, title);
    reply.lines(news.lines);
    reply.follow_chat(
        format!("scores/{}", context.caller.channel),
        sheet.history.changes,
    );

    let ranked = sheet
        .counters
        .iter()
        .sorted_by_key(|counter| Reverse(counter.points));
    reply.paragraph(ranked.map(|counter| {
        msg!(
            "score-line",
            points = counter.points,
            name = name(&counter.who)
        )
    }));
    reply.lines(sheet.counters.is_empty().then(|| msg!("score-none-yet")));

    reply.buttons([
        ASK.id().button(msg!("score-add")).style(Style::Primary),
        UNDO.id()
            .with(STEP, sheet.history.changes)
            .button(msg!("undo"))
            .enabled(sheet.history.can_undo()),
    ]);
    let named = sheet
        .counters
        .iter()
        .filter(|counter| !counter.who.is_mention());
    reply.menu(
        ADD_ONE.id(),
        &msg!("score-add-one"),
        named.map(|counter| ChoiceDraft::of(&counter.who.name)),
    );
    reply.with_result(ScoreResult {
        scores: sheet
            .counters
            .iter()
            .map(|counter| (counter.who.name.clone(), counter.points))
            .collect(),
    })
}
