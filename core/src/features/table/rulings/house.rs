//! `/houserule`.

use itertools::Itertools;
use serde_json::json;
use tablewright_table::rulings::{as_markdown, read_markdown};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, decode_upload, length, name_id, nearest};

use super::controls::{ASK_RULE, FILE, SAVE_RULE, STEP, TEXT, TITLE, UNDO};
use super::stored::{Before, HouseRule, HouseRules};
use crate::framework::board::{self, At, Board, Place};
use crate::framework::{Answer, Args, Code, CommandError, Context, Effort, Key, Response, refuse};
use crate::reply::{ChoiceDraft, Family, Input, Reply};

const MOST_RULES: usize = 500;
const LONGEST_RULE: usize = 2_000;
const LONGEST_TITLE: usize = 60;
/// The most rules, each of the longest, in characters of four bytes.
const LARGEST_FILE: usize = 4 * MOST_RULES * (LONGEST_RULE + 2 * LONGEST_TITLE);
const LONGEST_LIST: usize = 1_000;

impl Board for HouseRules {
    type Id = ();
    /// With none, it lists them and attaches their export.
    type News = Option<Text>;

    fn load(context: &mut Context, (): &()) -> Result<Self, CommandError> {
        context.require_server(msg!("houserule-server-only"))?;
        context.of_server()
    }

    fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        context
            .store
            .save(&Key::root().join(context.caller.place()), self)
    }

    fn draw(&self, context: &Context, news: Option<Text>) -> Result<Reply, CommandError> {
        let count = msg!("houserule-count", count = self.rules.len());
        let mut reply = Reply::new(
            context.language,
            Family::Table,
            news.clone().unwrap_or(count.clone()),
        );
        if news.is_some() {
            reply.footnote(count);
        } else if !self.rules.is_empty() {
            reply.line(clip(&self.titles().join(" · "), LONGEST_LIST));
            reply.attach(
                "house-rules.md",
                as_markdown(
                    self.rules
                        .values()
                        .map(|rule| (rule.title.as_str(), rule.text.as_str())),
                ),
            );
        }
        let undo = UNDO
            .id()
            .with(STEP, self.history.changes)
            .button(msg!("undo"))
            .enabled(self.history.can_undo());
        reply.buttons(
            [ASK_RULE.id().button(msg!("houserule-add"))]
                .into_iter()
                .chain(news.map(|_| undo)),
        );
        Ok(reply.with_result(json!({ "topics": self.titles() })))
    }
}

fn require_manager(context: &Context) -> Result<(), CommandError> {
    context.require_server(msg!("houserule-server-only"))?;
    context.require_manager(msg!("houserule-manager-only"))
}

pub(super) fn save(context: &mut Context, args: &Args) -> Answer {
    require_manager(context)?;
    let written = match (args.get(TITLE), args.get(TEXT), args.get_if_declared(FILE)) {
        (Some(title), Some(text), None) => vec![(title, text)],
        (None, None, Some(_)) => read_file(context)?,
        (_, None, None) => return ask(context, args),
        _ => return Err(refuse(Code::Usage, msg!("houserule-what"))),
    };
    // A heading that comes twice has both its texts.
    let by_id = written
        .into_iter()
        .into_group_map_by(|(title, _)| name_id(title));
    board::update(
        context,
        At::channel(args),
        |context, house: &mut HouseRules| {
            let (mut before, mut last) = (Before::new(), String::new());
            for (id, parts) in by_id {
                let (title, text) = (
                    parts[0].0.split_whitespace().join(" "),
                    parts.iter().map(|(_, text)| text.trim()).join("\n"),
                );
                if length(&title) > LONGEST_TITLE
                    || length(&text) > LONGEST_RULE
                    || !title.contains(char::is_alphanumeric)
                {
                    return Err(refuse(
                        Code::Limit,
                        msg!(
                            "houserule-too-long",
                            topic = Text::quoted(&title),
                            title = LONGEST_TITLE,
                            text = LONGEST_RULE
                        ),
                    ));
                }
                last.clone_from(&title);
                let rule = HouseRule {
                    title,
                    text,
                    author: Some((context.caller.user, context.caller.name.clone())),
                    written: context.now,
                };
                before.insert(id.clone(), house.rules.insert(id, rule));
            }
            if house.rules.len() > MOST_RULES {
                return Err(refuse(
                    Code::Limit,
                    msg!("houserule-no-room", most = MOST_RULES),
                ));
            }
            let news = msg!(
                "houserule-saved",
                count = before.len(),
                name = last,
                replaced = before.values().flatten().count()
            );
            house.history.record(before);
            Ok(Some(news))
        },
    )
}

fn read_file(context: &mut Context) -> Result<Vec<(String, String)>, CommandError> {
    let file = context.file()?;
    if file.len() > LARGEST_FILE {
        return Err(refuse(
            Code::Limit,
            msg!("houserule-no-room", most = MOST_RULES),
        ));
    }
    let text = decode_upload(file).unwrap_or_default();
    let rules = read_markdown(&text);
    let Some((first, _)) = rules.first() else {
        return Err(refuse(Code::File, msg!("houserule-no-headings")));
    };
    let opening = text
        .lines()
        .take_while(|line| !line.contains(first.as_str()));
    if opening
        .into_iter()
        .any(|line| line.contains(char::is_alphabetic) && !line.starts_with('#'))
    {
        context.caveat(msg!("houserule-opening-left-out"));
    }
    Ok(rules)
}

pub(super) fn ask(context: &mut Context, args: &Args) -> Answer {
    require_manager(context)?;
    let title = args.get(TITLE).unwrap_or_default();
    let old = context
        .of_server::<HouseRules>()?
        .rules
        .remove(&name_id(&title));
    let form = SAVE_RULE
        .id()
        .form(msg!("houserule-add"))
        .ask(TITLE.name(), Input::Line, msg!("houserule-title-question"))
        .filled_with(title);
    Ok(Response::Form(
        form.ask(
            TEXT.name(),
            Input::Paragraph,
            msg!("houserule-text-question"),
        )
        .filled_with(old.map(|rule| rule.text).unwrap_or_default()),
    ))
}

pub(super) fn list(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Ordinary)?;
    board::show::<HouseRules>(context, At::channel(args))
}

pub(super) fn delete(context: &mut Context, args: &Args) -> Answer {
    require_manager(context)?;
    let title = args.require(TITLE)?;
    board::update(context, At::channel(args), |_, house: &mut HouseRules| {
        let Some((id, rule)) = house.rules.remove_entry(&name_id(&title)) else {
            let near = Text::did_you_mean(nearest(
                &title,
                house.rules.iter().map(|(id, rule)| (id, &rule.title)),
                2,
            ));
            return Err(refuse(
                Code::Usage,
                msg!("houserule-unknown", topic = Text::quoted(&title)).then(near),
            ));
        };
        let news = msg!("macro-deleted", name = &rule.title);
        house.history.record([(id, Some(rule))].into());
        Ok(Some(news))
    })
}

pub(super) fn undo(context: &mut Context, args: &Args) -> Answer {
    require_manager(context)?;
    let step = args.require(STEP)?;
    let applies = |house: &HouseRules| house.history.changes == step && house.history.can_undo();
    board::update_if(
        context,
        At::channel(args).on(Place::Board),
        applies,
        |_, house| {
            for (id, rule) in house.history.undo().unwrap_or_default() {
                match rule {
                    Some(rule) => house.rules.insert(id, rule),
                    None => house.rules.remove(&id),
                };
            }
            Ok(Some(msg!("houserule-undone")))
        },
    )
}

pub(super) fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    ChoiceDraft::matching(
        typed,
        context
            .of_server::<HouseRules>()
            .unwrap_or_default()
            .rules
            .into_values()
            .map(|rule| rule.title),
    )
}
