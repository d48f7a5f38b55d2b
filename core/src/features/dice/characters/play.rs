//! A character in play: its sheet, what it spends, and its rests.

use itertools::Itertools;
use tablewright_dice::parse::Grammar;
use tablewright_table::sheet::{Change, Character, How, Rest, Tracked, at_ands, read_change};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{length, list, name_id, nearest};

use super::{saved, sheet};
use crate::features::dice::controls::TRACK;
use crate::features::dice::options::{CHANGES, LENGTH, NAME, STEP};
use crate::features::dice::roll::{Audience, roll_by_control};
use crate::features::dice::saved_characters::{self, CharacterSet};
use crate::features::dice::{amount, notation};
use crate::framework::board::{self, At, Board, Place};
use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, Code, CommandError, Context, Refusal, Response, ask as question, refuse,
};
use crate::reply::{ChoiceDraft, Input, Reply};

const MOST_CHANGES: usize = 30;
const LONGEST_CHANGE: usize = 80;

/// The caller's characters, and the id of the one in hand.
struct Sheet {
    set: CharacterSet,
    id: String,
}

impl Board for Sheet {
    /// A name, or else the one in use.
    type Id = Option<String>;
    type News = Option<Text>;

    fn load(context: &mut Context, name: &Option<String>) -> Result<Self, CommandError> {
        let set = CharacterSet::load(context)?;
        let used = set
            .in_use
            .get(&context.caller.place())
            .filter(|id| set.characters.contains_key(*id));
        let id = match name {
            Some(name) => saved::find(&set, name)?,
            None => used
                .cloned()
                .ok_or_else(|| refuse(Code::Character, msg!("character-needed")))?,
        };
        Ok(Self { set, id })
    }

    fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        self.set.save(context)
    }

    fn draw(&self, context: &Context, news: Option<Text>) -> Result<Reply, CommandError> {
        let character = self
            .set
            .characters
            .get(&self.id)
            .ok_or_else(Refusal::outdated)?;
        let title = match news {
            Some(news) => msg!("character-news", name = &character.name, news = news),
            None => (&character.name).into(),
        };
        Ok(sheet::view(context, &self.set, character, title))
    }
}

impl Sheet {
    /// The character, for a change that can be undone.
    fn changing(&mut self) -> Result<&mut Character, Refusal> {
        let character = self
            .set
            .characters
            .get_mut(&self.id)
            .ok_or_else(Refusal::outdated)?;
        self.set
            .undo
            .record((self.id.clone(), character.state.clone()));
        Ok(character)
    }
}

fn at(args: &Args) -> At<Option<String>> {
    At {
        id: args.get_if_declared(NAME),
        place: if args.is_clicked {
            Place::PrivateView
        } else {
            Place::Chat
        },
    }
}

pub(super) fn show(context: &mut Context, args: &Args) -> Answer {
    board::show::<Sheet>(context, at(args).on(Place::Chat))
}

pub(super) fn track(context: &mut Context, args: &Args) -> Answer {
    let text = match args.get(CHANGES) {
        Some(text) => text,
        None => args.choice()?.into(),
    };
    let entries = list::lines(&text)
        .into_iter()
        .flat_map(list::at_commas)
        .collect_vec();
    if !(1..=MOST_CHANGES).contains(&entries.len())
        || entries.iter().any(|entry| length(entry) > LONGEST_CHANGE)
    {
        return Err(refuse(
            Code::Limit,
            msg!("character-change-count", most = MOST_CHANGES),
        ));
    }
    board::update(context, at(args), |context, sheet: &mut Sheet| {
        let character = sheet.changing()?;
        let entries = entries
            .iter()
            .flat_map(|entry| at_ands(entry, character))
            .collect_vec();
        let mut news = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let again = |mended: String| {
                let all = entries
                    .iter()
                    .enumerate()
                    .map(|(at, &own)| if at == index { &mended } else { own })
                    .join(", ");
                Correction::replacing(mended, &text, all)
            };
            news.push(apply(
                context,
                character,
                read_change(entry, character),
                again,
            )?);
        }
        Ok(Some(Text::list(news)))
    })
}

/// Makes one change, and says what it was. `again` makes the button that respells it.
fn apply(
    context: &mut Context,
    character: &mut Character,
    change: Change,
    again: impl Fn(String) -> Correction,
) -> Result<Text, CommandError> {
    let Change {
        name,
        tracked,
        how,
        amount,
    } = change;
    let sign = |how| match how {
        How::Gain => "+",
        How::Spend => "-",
        How::Set => "= ",
    };
    let Some(tracked) = tracked else {
        let names = character
            .state
            .counters
            .keys()
            .map(String::as_str)
            .chain(["hp"]);
        let near = nearest(&name, names.map(|own| (name_id(own), own)), 3).into_iter();
        let buttons = near.map(|own| again(format!("{own} {}{amount}", how.map_or("", sign))));
        return Err(refuse(
            Code::Character,
            msg!("character-unknown-counter", name = Text::quoted(&name)),
        )
        .with_corrections(buttons));
    };
    let Some(how) = how
        .or((tracked == Tracked::Temporary).then_some(How::Gain))
        .filter(|_| !amount.is_empty())
    else {
        let amount = if amount.is_empty() { "1" } else { &amount };
        let buttons = [How::Spend, How::Gain, How::Set]
            .map(|how| again(format!("{name} {}{amount}", sign(how))));
        return Err(question(
            msg!("character-which-change", name = Text::quoted(&name)),
            buttons,
        ));
    };
    let rolled = amount::roll(context, &amount)?;
    let points = rolled.total.max(0);
    if let Some(dice) = rolled.dice {
        context.caveat(dice);
    }
    let mut health = character.health();
    match (&tracked, how, health.most) {
        (Tracked::Counter(id), ..) => {
            let counter = character
                .state
                .counters
                .get_mut(id)
                .ok_or_else(Refusal::outdated)?;
            if how == How::Spend && points > counter.left {
                return Err(refuse(
                    Code::Character,
                    msg!("character-not-enough", name = id, left = counter.left),
                ));
            }
            counter.set(match how {
                How::Gain => counter.left + points,
                How::Spend => counter.left - points,
                How::Set => points,
            });
            return Ok(format!("{id} {}{points}", sign(how)).into());
        }
        (Tracked::Temporary, How::Gain, _) => health.shield(points),
        (Tracked::Temporary, How::Spend, _) => {
            health.temporary = (health.temporary - points).max(0)
        }
        (Tracked::Temporary, How::Set, _) => health.temporary = points,
        (Tracked::HitPoints, _, None) => {
            return Err(refuse(Code::Character, msg!("character-no-hit-points")));
        }
        (Tracked::HitPoints, How::Gain, _) => health.take(-points),
        (Tracked::HitPoints, How::Spend, _) => health.take(points),
        (Tracked::HitPoints, How::Set, Some(most)) => health.damage = (most - points).max(0),
    }
    character.set_health(health);
    Ok(format!("{name} {}{points}", sign(how)).into())
}

pub(super) fn ask(_: &mut Context, args: &Args) -> Answer {
    let form = TRACK
        .id()
        .with(NAME, args.require(NAME)?)
        .form(msg!("character-track"));
    Ok(Response::Form(form.ask(
        CHANGES.name(),
        Input::Line,
        msg!("character-changes-question"),
    )))
}

pub(super) fn rest(context: &mut Context, args: &Args) -> Answer {
    let (length, id) = if args.require(LENGTH)? == "short" {
        (Rest::Short, "short")
    } else {
        (Rest::Long, "long")
    };
    board::update(context, at(args), |context, sheet: &mut Sheet| {
        let character = sheet.changing()?;
        character.rest(length);
        let unfilled = character
            .state
            .counters
            .iter()
            .filter(|(_, counter)| counter.rest.is_none() && counter.left < counter.most)
            .map(|(name, _)| name)
            .collect_vec();
        if length == Rest::Long && !unfilled.is_empty() {
            context.caveat(msg!("character-not-refilled", names = Text::list(unfilled)));
        }
        Ok(Some(msg!("character-rest"[id])))
    })
}

pub(super) fn undo(context: &mut Context, args: &Args) -> Answer {
    let step = args.require(STEP)?;
    let applies = |sheet: &Sheet| sheet.set.undo.changes == step && sheet.set.undo.can_undo();
    board::update_if(context, at(args), applies, |_, sheet| {
        let (id, state) = sheet.set.undo.undo().ok_or_else(Refusal::outdated)?;
        sheet
            .set
            .characters
            .get_mut(&id)
            .ok_or_else(Refusal::outdated)?
            .state = state;
        sheet.id = id;
        Ok(Some(msg!("character-undone")))
    })
}

pub(super) fn roll(context: &mut Context, args: &Args) -> Answer {
    let name = args.require(NAME)?;
    if saved_characters::in_use(context)?
        .is_none_or(|character| name_id(&character.name) != name_id(&name))
    {
        return Err(refuse(
            Code::Character,
            msg!("character-not-in-use", name = name),
        ));
    }
    let notation = notation::parse(context, args.choice()?, Grammar::Whole)?;
    roll_by_control(context, &notation, Audience::Everyone)
}

/// Offers to spend one of the counter whose name is being typed.
pub(super) fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let (start, last) = list::split_last(typed);
    let character = saved_characters::in_use(context)
        .ok()
        .flatten()
        .filter(|_| !last.contains(['+', '-', '=']));
    let names = ChoiceDraft::matching(
        last,
        character
            .into_iter()
            .flat_map(|character| character.state.counters.into_keys()),
    );
    names
        .into_iter()
        .map(|name| ChoiceDraft::of(format!("{start}{} -1", name.value)))
        .collect()
}
