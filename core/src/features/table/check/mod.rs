//! `/check`: one person asks for a roll, and everyone taps.

mod controls;
mod entry;
mod fight;
mod monsters;
mod stored;
mod usual;
mod view;

use std::ops::RangeInclusive;

use itertools::Itertools;
use tablewright_dice::parse::{Grammar, Reader, mentions};
use tablewright_dice::syntax::Condition;
use tablewright_dice::systems::{Game, System};
use tablewright_dice::{Body, Part};
use tablewright_table::group_roll::{GroupRoll, GroupRollError, MOST_ENTRIES};
use tablewright_table::stat::Stat;
use tablewright_table::words::Word;
use tablewright_text::i18n::msg;
use tablewright_text::{clip, fold, length, whole_number};

use self::controls::{
    ADD_MONSTERS, AS_NEW, ASK_MODIFIER, ASK_MONSTERS, ASKER, BY, FROM, MODIFIER, MONSTERS,
    OWN_MODIFIER, ROLL, START_FIGHT, STEP,
};
use self::stored::StoredCheck;
use super::combat;
use crate::features::dice::notation::suggest;
use crate::features::dice::roll::loss::{self, Amounts};
use crate::features::dice::{notation, saved_characters};
use crate::framework::board::{self, At, Board, Place};
use crate::framework::correction::Correction;
use crate::framework::{
    ANY_INTEGER, Answer, Args, Caller, Code, CommandError, CommandSpec, Context, DocumentKind,
    Feature, ID, Key, Param, Response, refuse,
};
use crate::reply::{Input, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[CHECK],
    controls: &[
        ASK_MODIFIER.handled_by(ask_modifier).writes(),
        ROLL.handled_by(roll).writes(),
        ASK_MONSTERS.handled_by(ask_monsters),
        ADD_MONSTERS.handled_by(add_monsters).writes(),
        STEP.handled_by(step).writes(),
        START_FIGHT.handled_by(start_fight).writes(),
    ],
    documents: &[DocumentKind::of::<StoredCheck>()],
    result: &[
        (
            "title dice target turn",
            "What is rolled, and whose turn it is in an order",
        ),
        (
            "rolls",
            "Each has `user`, `name`, `total`, `success`, and a game's `result`",
        ),
    ],
    ..Feature::EMPTY
};

const TITLE: Param<String> = Param::text("title").required();
const DICE: Param<String> = Param::text("dice");
const TARGET: Param<i64> = Param::integer("target", ANY_INTEGER);

const UNDER: Param<bool> = Param::boolean("under");

const CHECK: CommandSpec = CommandSpec::new("check", start)
    .options(&[
        TITLE.spec,
        DICE.suggesting(suggest).spec,
        TARGET.spec,
        UNDER.spec,
    ])
    .examples(&[
        "/check Dexterity save target:15",
        "/check Initiative",
        "/check Spot Hidden dice:coc",
    ])
    .shared();

const USUAL_TARGETS: RangeInclusive<i64> = 5..=30;
const LONGEST_TITLE: usize = 100;

struct Check {
    id: String,
    channel: Option<u64>,
    roll: GroupRoll,
}

impl Board for Check {
    type Id = String;
    type News = ();

    fn load(context: &mut Context, id: &String) -> Result<Self, CommandError> {
        match context.store.load::<StoredCheck>(&Key::root().join(id))? {
            // An id can be edited, so it is no proof of having seen the board.
            Some(stored)
                if stored
                    .channel
                    .is_none_or(|channel| channel == context.caller.channel) =>
            {
                context.language = stored.language;
                Ok(Self {
                    id: id.into(),
                    channel: stored.channel,
                    roll: stored.into(),
                })
            }
            _ => Err(refuse(Code::Expired, msg!("check-expired"))),
        }
    }

    fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        context.store.save(
            &Key::root().join(&self.id),
            &StoredCheck::new(self.roll.clone(), self.channel, context.language),
        )
    }

    fn draw(&self, context: &Context, (): ()) -> Result<Reply, CommandError> {
        Ok(view::board(context.language, &self.id, &self.roll))
    }
}

impl From<GroupRollError> for CommandError {
    fn from(error: GroupRollError) -> Self {
        match error {
            GroupRollError::AlreadyRolled { total } => refuse(
                Code::AlreadyRolled,
                msg!("check-already-rolled", total = total),
            ),
            GroupRollError::Full => refuse(Code::Limit, msg!("check-full", most = MOST_ENTRIES)),
        }
    }
}

fn start(context: &mut Context, args: &Args) -> Answer {
    let (title, dice) = title_and_dice(context, args)?;
    let dice = dice
        .or_else(|| game_of_group(&notation::reader(context, Grammar::Template), &title))
        .or_else(|| game_beside_skill(&title));
    let part = entry::read_dice(context, None, dice.as_deref().unwrap_or(entry::USUAL_DICE))?;
    let reader = notation::reader(context, Grammar::Template);
    // The dice of a loss are not the group's.
    let has_loss = part.game().is_some_and(|game| game.system.loss.is_some());
    let words = Amounts::split(context, &title)
        .filter(|_| has_loss)
        .map_or(&title[..], |(words, _)| words);
    let said = reader
        .read_title(words, &part)
        .map_err(|error| notation::question(&error, &title))?;
    if dice.is_none()
        && let Some(dice) = game_in(&reader, &title).or(said.own_dice)
    {
        let button =
            Correction::setting(msg!("dice-reading-roll", dice = &dice), DICE.name(), &dice);
        return Err(
            refuse(Code::Usage, msg!("check-dice-in-title", dice = dice))
                .with_corrections([button]),
        );
    }
    if let Some(unused) = notation::only_labels([&part.into()]) {
        context.caveat(unused);
    }
    let mut part = said.dice;
    if Reader::new(context.limits, Grammar::Whole).asks_for_secrecy(&title) {
        context.caveat(msg!("check-not-secret"));
    }
    let after_stat =
        target_after_stat(&title).filter(|_| dice.is_none() && args.get(TARGET).is_none());
    let test = test(args, said.target.or(after_stat), &mut part)?;
    if test.is_none()
        && part.game().is_none()
        && let Some(number) = title.rsplit([' ', ',']).find_map(whole_number)
    {
        context.caveat(msg!("check-number-in-title", number = number));
    }
    let roll = GroupRoll {
        is_under: args.flag(UNDER) || matches!(test, Some(Condition::AtMost(_))),
        is_game: part.game().is_some(),
        ..GroupRoll::new(
            clip(&title, LONGEST_TITLE),
            part.to_string(),
            test.map(Condition::number),
            context.caller.user,
        )
    };
    entry::require_rollable(context, part)?;
    let check = Check {
        id: context.new_id::<StoredCheck>(&[Key::root()])?,
        channel: Some(context.caller.channel),
        roll,
    };
    board::post(context, &check, (), Place::Chat)
}

/// A loss such as `1/1d6` ends the title, where each roll finds it. `Sanity 1/1d6` names its game.
fn title_and_dice(
    context: &Context,
    args: &Args,
) -> Result<(String, Option<String>), CommandError> {
    let (title, dice) = (args.require(TITLE)?, args.get(DICE));
    let moved = dice.as_deref().and_then(|dice| {
        let (game, _) = Amounts::split(context, dice).filter(|(game, _)| {
            System::named(&fold(game)).is_some_and(|system| system.loss.is_some())
        })?;
        Some((
            format!("{title}{}", &dice.trim()[game.len()..]),
            Some(game.into()),
        ))
    });
    let (title, dice) = moved.unwrap_or((title, dice));
    let Some((words, _)) = Amounts::split(context, &title) else {
        return Ok((title, dice));
    };
    let dice = dice.or_else(|| loss::game_of(words).map(|system| system.id().into()));
    let amounts = &title.trim()[words.len()..];
    Ok((
        clip(words, LONGEST_TITLE.saturating_sub(length(amounts)).max(1)) + amounts,
        dice,
    ))
}

/// The 13 of `Wisdom save 13` or `Stealth 13`. The 12 of `Search room 12` is no target.
fn target_after_stat(title: &str) -> Option<Condition> {
    let (words, number) = title.rsplit_once(' ')?;
    let number = whole_number(number)
        .and_then(|number| i64::try_from(number).ok())
        .filter(|number| USUAL_TARGETS.contains(number))?;
    let words = words
        .rsplit_once(' ')
        .filter(|(_, link)| Word::BeforeName.is(link))
        .map_or(words, |(words, _)| words);
    let (_, name) = Stat::all_in(words)
        .pop()
        .filter(|(stat, _)| stat.base != "level")?;
    fold(words)
        .ends_with(&name)
        .then_some(Condition::AtLeast(number))
}

/// The game of `pf2 will save dc 21`, which names a check and leaves each player their own number.
fn game_of_group(reader: &Reader, title: &str) -> Option<String> {
    let part = reader.read(title).ok()?.parts.pop()?;
    let game = part
        .game()
        .filter(|game| game.system.damage.is_none() && part.label.is_some())?;
    let target = game.target()?;
    let mut only_target = Game::new(game.system);
    only_target.set(target, game.arguments[target]?).ok()?;
    (*game == only_target).then(|| game.to_string())
}

/// The game of `Listen (Cthulhu)`, whose title has no numbers that could be anyone's own.
fn game_beside_skill(title: &str) -> Option<String> {
    let words = title.split_whitespace().count();
    let is_named = |system: &&System| {
        system
            .sure_names()
            .any(|name| words > name.split(' ').count() && mentions(title, &name.replace(' ', "_")))
    };
    let system = System::all().iter().filter(is_named).exactly_one().ok()?;
    let has_number = title
        .split_whitespace()
        .any(|word| word.contains(char::is_numeric) && System::named(&fold(word)).is_none());
    (!has_number && System::named(&fold(title)).is_none()).then(|| system.id().into())
}

/// The game's roll that a title is, as `coc 45 bonus` is and `Alien lore` is not.
fn game_in(reader: &Reader, title: &str) -> Option<String> {
    let part = reader.read(title).ok()?.parts.pop()?;
    let game = part.game().filter(|game| game.system.damage.is_none())?;
    (part.label.is_none() || *game != Game::new(game.system)).then(|| game.to_string())
}

/// The one target among the options, the title and the dice. A game that has a difficulty of its
/// own takes it as that.
fn test(
    args: &Args,
    in_title: Option<Condition>,
    part: &mut Part,
) -> Result<Option<Condition>, CommandError> {
    let given = args.get(TARGET).map(Condition::AtLeast).or(in_title);
    let test = match (part.test.take(), given) {
        (Some(written), Some(given)) if written.number() != given.number() => {
            return Err(refuse(Code::Usage, msg!("check-two-targets")));
        }
        (Some(Condition::Equal(_)), _) => {
            return Err(refuse(Code::Usage, msg!("check-exact-target")));
        }
        (written, given) => written.or(given),
    };
    let Body::Game(game) = &mut part.body else {
        return Ok(test);
    };
    match (game.target(), test) {
        _ if args.flag(UNDER) => Err(refuse(Code::Usage, msg!("check-game-not-under"))),
        (Some(index), Some(Condition::AtLeast(target)))
            if game.arguments[index].is_none_or(|own| own == target) =>
        {
            Ok(game.set(index, target).map(|()| None)?)
        }
        (Some(_), Some(_)) => Err(refuse(Code::Usage, msg!("check-two-targets"))),
        (None, Some(_)) if game.system.against.is_some() => {
            Err(refuse(Code::Usage, msg!("check-game-not-under")))
        }
        _ => Ok(test),
    }
}

fn ask_modifier(context: &mut Context, args: &Args) -> Answer {
    let id = args.require(ID)?;
    if !args.flag(OWN_MODIFIER)
        && let Some(answer) = roll_from_sheet(context, args)?
    {
        return Ok(answer);
    }
    let usual =
        match Check::load(context, &id).and_then(|check| usual::modifier(context, &check.roll)) {
            // The form can do without it, and its answer is refused if the trouble lasts.
            Err(CommandError::Refused(_)) => None,
            usual => usual?,
        };
    let form = ROLL.id().with(ID, id).form(msg!("check-modifier-title"));
    let form = form.ask(
        MODIFIER.name(),
        Input::Optional,
        msg!("check-modifier-question"),
    );
    Ok(Response::Form(form.filled_with(usual.unwrap_or_default())))
}

/// Rolls with no form, if the caller's character has a roll for the title that suits the dice.
fn roll_from_sheet(context: &mut Context, args: &Args) -> Result<Option<Response>, CommandError> {
    let rolled = (|| {
        let Check { roll, .. } = Check::load(context, &args.require(ID)?)?;
        let own = saved_characters::in_use(context)?.and_then(|character| {
            Some((usual::own_roll(&character, &roll.title)?, character.name))
        });
        own.map(|(modifier, name)| {
            entry::roll(context, &roll, &modifier, Some(context.caller.user), &name)
        })
        .transpose()
    })();
    let entry = match rolled {
        Ok(None) | Err(CommandError::Refused(_)) => return Ok(None),
        Ok(Some(entry)) => entry,
        Err(other) => return Err(other),
    };
    board::update(context, At::board(args)?, |context, Check { roll, .. }| {
        roll.require_not_rolled(context.caller.user)?;
        Ok(roll.add(entry)?)
    })
    .map(Some)
}

fn roll(context: &mut Context, args: &Args) -> Answer {
    let modifier = args.get(MODIFIER).unwrap_or_default();
    board::update(context, At::board(args)?, |context, Check { roll, .. }| {
        let Caller { user, name, .. } = context.caller;
        roll.require_not_rolled(*user)?;
        roll.add(entry::roll(context, roll, &modifier, Some(*user), name)?)?;
        usual::remember(context, roll, &modifier)
    })
}

fn require_asker(context: &Context, asker: Option<u64>) -> Result<(), CommandError> {
    if asker == Some(context.caller.user) {
        Ok(())
    } else {
        Err(refuse(Code::Permission, msg!("check-asker-only")))
    }
}

fn ask_monsters(context: &mut Context, args: &Args) -> Answer {
    // A form opens without reading storage, so its button says who may. The answer is checked
    // again.
    require_asker(context, args.get(ASKER))?;
    let as_new = args.get(MONSTERS).map(|_| true);
    let form = ADD_MONSTERS
        .id()
        .with(ID, args.require(ID)?)
        .with_some(AS_NEW, as_new)
        .form(msg!("check-monsters-title"));
    let form = form.ask(
        MONSTERS.name(),
        Input::Paragraph,
        msg!("check-monsters-question"),
    );
    Ok(Response::Form(
        form.filled_with(args.get(MONSTERS).unwrap_or_default()),
    ))
}

fn add_monsters(context: &mut Context, args: &Args) -> Answer {
    let place = if args.flag(AS_NEW) {
        Place::Chat
    } else {
        Place::Board
    };
    board::update(
        context,
        At::board(args)?.on(place),
        |context, Check { id, roll, .. }| {
            require_asker(context, roll.asker)?;
            let Some(list) = args.get(MONSTERS) else {
                return Ok(());
            };
            let fix = ASK_MONSTERS
                .id()
                .with(ID, &*id)
                .with(ASKER, context.caller.user)
                .with(MONSTERS, &list);
            monsters::add(context, roll, &list)
                .map_err(|error| error.with_button(fix.button(msg!("fix-it"))))
        },
    )
}

fn start_fight(context: &mut Context, args: &Args) -> Answer {
    let Check { roll, .. } = Check::load(context, &args.require(ID)?)?;
    require_asker(context, roll.asker)?;
    let encounter = fight::encounter(&roll);
    combat::start_with(context, None, roll.dice, encounter)
}

fn step(context: &mut Context, args: &Args) -> Answer {
    let from = args.require(FROM)?;
    let by = args.require(BY)?;
    let applies = |check: &Check| check.roll.steps == from;
    board::update_if(context, At::board(args)?, applies, |context, check| {
        require_asker(context, check.roll.asker)?;
        check.roll.step(by);
        Ok(())
    })
}
