//! `/rule`.

use serde::Serialize;
use tablewright_dice::parse::Edition;
use tablewright_table::rulings::{Found, Summary, Topic, completions, find};
use tablewright_text::fold;
use tablewright_text::i18n::{Language, Text, msg};

use super::controls::{KEY, SHOW, TOPIC};
use super::spell;
use super::stored::{HouseRule, HouseRules};
use crate::features::dice::system_help;
use crate::features::preferences::{EDITION, Preferences};
use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, Code, CommandError, Context, Effort, Refusal, Response, refuse,
};
use crate::reply::{ButtonDraft, ChoiceDraft, Family, Reply};

#[derive(Serialize)]
struct RuleResult {
    topic: String,
    source: &'static str,
    edition: Option<Edition>,
    text: String,
}

pub(super) fn run(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Ordinary)?;
    let question = args.require(TOPIC)?;
    let house = context.of_server::<HouseRules>()?;
    let numbers: Vec<u16> = fold(&question)
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect();
    let edition = numbers
        .iter()
        .find_map(|year| year.to_string().parse().ok());
    let dice_game = Preferences::or_none(context)?.yacht().map(|rules| rules.id);
    let (topic, others) = match find(&question, &house.titles(), dice_game) {
        Found::One(topic, others) => (topic, others),
        Found::Unclear(near) => {
            let problem = if near.is_empty() {
                msg!("rule-unknown", topic = Text::quoted(&question))
            } else {
                msg!("rule-which")
            };
            let (own, built_in): (Vec<_>, Vec<_>) = near
                .into_iter()
                .partition(|topic| matches!(topic, Topic::House(_)));
            let own = own
                .into_iter()
                .map(|topic| title(topic, &house))
                .map(|title| Correction::setting(&title, TOPIC.name(), &title));
            return Err(built_in
                .into_iter()
                .filter_map(|topic| button(topic, edition, title(topic, &house).into()))
                .fold(
                    refuse(Code::Ambiguous, problem).with_corrections(own),
                    CommandError::with_button,
                ));
        }
    };
    let mut reply = match topic {
        Topic::House(index) => house_rule(
            context,
            house
                .rules
                .values()
                .nth(index)
                .ok_or_else(Refusal::outdated)?,
        ),
        _ => built_in(
            context,
            topic,
            edition,
            numbers.iter().find_map(|&level| u8::try_from(level).ok()),
        )?,
    };
    let label = |other: Topic| match other {
        Topic::Spell(spell) => msg!("rule-the-spell", name = spell.name),
        _ => msg!("rule-the-book", name = title(other, &house)),
    };
    reply.buttons(
        others
            .into_iter()
            .filter_map(|other| button(other, edition, label(other)))
            .take(3),
    );
    Ok(Response::Message(reply))
}

pub(super) fn show(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Ordinary)?;
    let topic = Topic::with_key(&args.require(KEY)?).ok_or_else(Refusal::outdated)?;
    built_in(context, topic, args.get(EDITION), None).map(Response::Message)
}

fn title(topic: Topic, house: &HouseRules) -> String {
    match topic {
        Topic::Summary(_, summary) => summary.title.clone(),
        Topic::Spell(spell) => spell.name.into(),
        Topic::System(system) => system.game.clone(),
        Topic::House(index) => house
            .rules
            .values()
            .nth(index)
            .map(|rule| rule.title.clone())
            .unwrap_or_default(),
    }
}

fn button(topic: Topic, edition: Option<Edition>, label: Text) -> Option<ButtonDraft> {
    let id = SHOW.id().with(KEY, topic.key()?);
    Some(id.with_some(EDITION, edition).button(label))
}

fn built_in(
    context: &mut Context,
    topic: Topic,
    edition: Option<Edition>,
    level: Option<u8>,
) -> Result<Reply, CommandError> {
    let wanted = edition
        .or(Preferences::or_none(context)?.edition)
        .unwrap_or(Edition::Of2024);
    let (id, mut reply, edition) = match topic {
        Topic::Summary(id, summary) => (
            id.into(),
            summarise(context, topic, summary, wanted),
            Some(wanted).filter(|_| !summary.is_game),
        ),
        Topic::Spell(own) => {
            let mut reply = spell::view(context.language, own, level);
            reply.lines((wanted == Edition::Of2014).then(|| msg!("spell-newer-only")));
            (own.name.to_lowercase(), reply, Some(Edition::Of2024))
        }
        Topic::System(system) => (
            system.id().into(),
            system_help::page(context.language, system),
            None,
        ),
        Topic::House(_) => return Err(Refusal::outdated().into()),
    };
    if !context.language.is_english() && !matches!(topic, Topic::System(_)) {
        reply.footnote(msg!("rule-in-english"));
    }
    // A result is the same in every language.
    let text = match topic {
        Topic::Summary(_, summary) => summary.text(wanted).unwrap_or_default().into(),
        Topic::Spell(own) => spell::view(Language::ENGLISH, own, level).description,
        Topic::System(system) => system_help::page(Language::ENGLISH, system).description,
        Topic::House(_) => String::new(),
    };
    Ok(reply.with_result(RuleResult {
        topic: id,
        source: "built_in",
        edition,
        text,
    }))
}

fn summarise(context: &Context, topic: Topic, summary: &Summary, edition: Edition) -> Reply {
    let mut reply = Reply::new(context.language, Family::Table, &summary.title);
    let year: &'static str = edition.into();
    match summary.text(edition) {
        Some(text) => reply.lines(text.lines().map(Text::from)),
        None => reply.line(msg!("rule-not-in-edition", edition = year)),
    }
    let source = match edition {
        _ if summary.is_game => "game",
        _ if !summary.differs() => "both",
        Edition::Of2014 => "older",
        Edition::Of2024 => "newer",
    };
    reply.footnote(msg!("rule-source"[source]));
    let other = if edition == Edition::Of2014 {
        Edition::Of2024
    } else {
        Edition::Of2014
    };
    reply.buttons(
        button(
            topic,
            Some(other),
            msg!("rule-other-edition", edition = <&str>::from(other)),
        )
        .filter(|_| summary.differs()),
    );
    reply
}

fn house_rule(context: &Context, rule: &HouseRule) -> Reply {
    let mut reply = Reply::new(context.language, Family::Table, &rule.title);
    reply.lines(rule.text.lines().map(Text::from));
    let name = rule
        .author
        .as_ref()
        .map_or(msg!("someone"), |(_, name)| name.into());
    reply.paragraph([msg!(
        "rule-house",
        name = name,
        time = Text::markdown(format!("<t:{}:R>", rule.written))
    )]);
    reply.with_result(RuleResult {
        topic: rule.title.to_lowercase(),
        source: "house",
        edition: None,
        text: rule.text.clone(),
    })
}

pub(super) fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let house = context.of_server::<HouseRules>().unwrap_or_default();
    let mut titles: Vec<String> = completions(typed, &house.titles())
        .into_iter()
        .map(|topic| title(topic, &house))
        .collect();
    titles.dedup();
    titles.into_iter().map(ChoiceDraft::of).collect()
}
