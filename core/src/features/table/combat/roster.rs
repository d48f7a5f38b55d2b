//! Adds, changes and removes the entries of a fight.

use itertools::Itertools;
use tablewright_table::creature::{Creature, LONGEST_NAME};
use tablewright_table::fight::{Action, Fight, Fighter, MOST_FIGHTERS};
use tablewright_table::sheet::Character;
use tablewright_table::words::Word;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::list::QUOTES;
use tablewright_text::{clip, name_id};

use super::controls::{ASK_CHARACTER, ASK_CREATURES, CHARACTER, CREATURE, CREATURES, TEXT, TO};
use super::effects::as_health;
use super::open::{OpenFight, update};
use super::view::News;
use super::{initiative, sheets, targets};
use crate::features::dice::{amount, saved_characters};
use crate::features::table::creatures;
use crate::features::table::habits::{Occasion, Question};
use crate::framework::board::{At, Place};
use crate::framework::correction::Correction;
use crate::framework::{Answer, Args, Code, CommandError, Context, Effort, Refusal, ask, refuse};

/// Adding and editing are private, so the board that they can be on is the game master's view.
fn on_private_view(args: &Args) -> At<()> {
    match At::channel(args) {
        at if at.place == Place::Board => at.on(Place::PrivateView),
        at => at,
    }
}

pub(super) fn add(context: &mut Context, args: &Args) -> Answer {
    let text = args.require(CREATURES)?;
    update(context, on_private_view(args), |context, open| {
        open.require_game_master()?;
        open.record(Action::Add, true);
        let fix = ASK_CREATURES.id().with(TEXT, &text).button(msg!("fix-it"));
        let names = add_list(context, open, &text).map_err(|error| error.with_button(fix))?;
        Ok(News::about(&names, |names| msg!("combat-added", names = names)).secret_if(true))
    })
}

/// Returns the names that the creatures got.
fn add_list(
    context: &mut Context,
    open: &mut OpenFight,
    text: &str,
) -> Result<Vec<String>, CommandError> {
    let creatures = creatures::read(context, text)?;
    creatures::require_clear(text, &creatures, MOST_FIGHTERS)?;
    require_room(
        open,
        creatures
            .iter()
            .map(|creature| creature.count.unwrap_or(1))
            .sum(),
    )?;
    context.require(Effort::Ordinary)?;

    let mut names = Vec::new();
    for creature in &creatures {
        let in_line = |error: CommandError| error.in_line(&creature.line);
        let (count, name) = creatures::count_and_name(creature).map_err(in_line)?;
        for _ in 0..count {
            let ((initiative, tiebreak, modifier), _) =
                initiative::roll(context, &open.fight.dice, creature).map_err(in_line)?;
            let fighter = Fighter {
                name: name.clone(),
                initiative,
                tiebreak,
                modifier,
                is_hidden: creature.is_hidden == Some(true),
                ..Fighter::default()
            };
            let index = open.fight.encounter.add(fighter, count > 1);
            set_figures(context, creature, &mut open.fight, index).map_err(in_line)?;
            names.push(open.fighters()[index].name.clone());
        }
    }
    Ok(names)
}

fn require_room(open: &OpenFight, count: usize) -> Result<(), CommandError> {
    if open.fighters().len() + count > MOST_FIGHTERS {
        return Err(refuse(
            Code::Limit,
            msg!("combat-full", most = MOST_FIGHTERS),
        ));
    }
    Ok(())
}

/// Gives a fighter all that a line says but its name and initiative.
fn set_figures(
    context: &mut Context,
    creature: &Creature,
    fight: &mut Fight,
    index: usize,
) -> Result<(), CommandError> {
    fight.describe(index, &creature.profile);
    let fighter = &mut fight.encounter.fighters[index];
    if fighter.player.is_some() && creature.is_hidden == Some(true) {
        return Err(refuse(Code::Combat, msg!("combat-player-not-hidden")));
    }
    fighter.armour = creature.armour.or(fighter.armour);
    fighter.is_hidden = creature.is_hidden.unwrap_or(fighter.is_hidden);
    amount::set_hit_points(context, creature, &mut fighter.health)
}

/// Joining again changes the player's entry, and rolls no second initiative.
pub(super) fn join(context: &mut Context, args: &Args) -> Answer {
    update(context, At::channel(args), |context, open| {
        let character = saved_characters::in_use(context)?;
        let occasion = Occasion::new(context, character.as_ref(), Question::Join);
        let text = match args.get(CHARACTER) {
            Some(text) => text,
            None if open.own_entry().is_some() => {
                return Err(refuse(Code::Combat, msg!("combat-already-in")));
            }
            // What they typed last time would give a character its hit points back.
            None if character
                .as_ref()
                .is_some_and(|character| character.health().most.is_some()) =>
            {
                String::new()
            }
            None => occasion.last_answer(context)?.unwrap_or_default(),
        };

        open.record(Action::Join, false);
        let fix = ASK_CHARACTER.id().with(TEXT, &text).button(msg!("fix-it"));
        let news = read_own(context, &text)
            .and_then(|creature| enter(context, open, creature, character.as_ref()));
        let news = news.map_err(|error| error.with_button(fix))?;
        occasion.remember(context, &text)?;
        Ok(news)
    })
}

fn read_own(context: &mut Context, text: &str) -> Result<Creature, CommandError> {
    if text.is_empty() {
        return Ok(Creature::default());
    }

    let creatures = creatures::read(context, text)?;
    creatures::require_clear(text, &creatures, 1)?;
    match creatures.into_iter().exactly_one() {
        Ok(creature) if creature.count.unwrap_or(1) == 1 => Ok(creature),
        _ => Err(refuse(Code::Combat, msg!("combat-one-each"))),
    }
}

fn enter(
    context: &mut Context,
    open: &mut OpenFight,
    mut creature: Creature,
    character: Option<&Character>,
) -> Result<News, CommandError> {
    // The line may name someone else.
    let character = character
        .filter(|character| name_id(&character.name).starts_with(&name_id(&creature.name)));
    if let Some(index) = open.own_entry() {
        return enter_again(context, open, index, &creature, character);
    }
    require_room(open, 1)?;
    if let Some(character) = character {
        fill_from(character, &mut creature);
    }
    if creature.name.is_empty() {
        creature.name = clip(&context.caller.name.replace(QUOTES, ""), LONGEST_NAME);
    }
    let ((initiative, tiebreak, modifier), dice) =
        initiative::roll(context, &open.fight.dice, &creature)?;
    let fighter = Fighter {
        name: creature.name.clone(),
        player: Some(context.caller.user),
        initiative,
        tiebreak,
        modifier,
        ..Fighter::default()
    };
    let index = open.fight.encounter.add(fighter, false);
    sheets::bring(context, &mut open.fight, index, character);
    set_figures(context, &creature, &mut open.fight, index)?;
    Ok(News::from(msg!(
        "combat-joined",
        name = &open.fighters()[index].name,
        initiative = initiative
    ))
    .with(dice))
}

fn enter_again(
    context: &mut Context,
    open: &mut OpenFight,
    index: usize,
    creature: &Creature,
    character: Option<&Character>,
) -> Result<News, CommandError> {
    // Another name is most likely a companion, unless the entry still has the player's own.
    let old = &open.fighters()[index].name;
    let is_same = creature.name.is_empty() || name_id(old).starts_with(&name_id(&creature.name));
    if !is_same && !name_id(&context.caller.name).starts_with(name_id(old).trim_end_matches('…'))
    {
        return Err(refuse(
            Code::Combat,
            msg!("combat-in-as-another", name = old),
        ));
    }
    if !creature.name.is_empty() {
        open.fight.encounter.rename(index, &creature.name);
        sheets::bring(context, &mut open.fight, index, character);
    }
    set_figures(context, creature, &mut open.fight, index)?;
    let news = News::from(msg!("combat-changed", names = &open.fighters()[index].name));
    if let Some(initiative) = creature.initiative {
        open.fight.set_initiative(
            index,
            (
                initiative,
                creature.tiebreak,
                open.fighters()[index].modifier,
            ),
        );
    }
    Ok(news.with((!creature.modifier.is_empty()).then(|| msg!("combat-initiative-kept"))))
}

/// Takes from a character the name and the initiative that the line leaves out.
fn fill_from(character: &Character, creature: &mut Creature) {
    if creature.name.is_empty() {
        creature.name = character.name.replace(QUOTES, "");
    }
    let is_edge =
        Word::Advantage.is(&creature.modifier) || Word::Disadvantage.is(&creature.modifier);
    match character.initiative() {
        (Some(fixed), _) if !creature.has_initiative() => creature.initiative = Some(fixed),
        (_, Some(own)) if is_edge || !creature.has_initiative() => {
            creature.modifier = format!("{own} {}", creature.modifier).trim_end().into()
        }
        _ => {}
    }
    // Hit points that are dice are rolled for each fight.
    if character.health().most.is_none() {
        creature.hit_points = creature
            .hit_points
            .take()
            .or(character.figure(Word::HitPoints).cloned());
    }
}

pub(super) fn edit(context: &mut Context, args: &Args) -> Answer {
    let text = args.require(CREATURE)?;
    update(context, on_private_view(args), |context, open| {
        edit_list(context, open, &text)
    })
}

fn edit_list(
    context: &mut Context,
    open: &mut OpenFight,
    text: &str,
) -> Result<News, CommandError> {
    let creatures = creatures::read(context, text)?;

    if let [only] = &creatures[..] {
        require_named_figure(only)?;
    }
    open.record(Action::Edit, true);
    let mut names = Vec::new();
    for (index, creature) in creatures.iter().enumerate() {
        let creature = creature.clone().joined();
        let again = |label, names: &[&str]| {
            let mut lines = creatures
                .iter()
                .map(|creature| creature.line.clone())
                .collect_vec();
            let each = names.iter().map(|&name| Creature {
                name: name.into(),
                ..creature.clone()
            });
            lines[index] = each.format("; ").to_string();
            Correction::setting(label, CREATURE.name(), lines.join("; "))
        };
        let found = match open.own_entry() {
            Some(own) if creature.name.is_empty() => vec![own],
            _ => targets::find_or_ask(open, &creature.name, again)?,
        };
        open.require_control_of(&found)?;
        if let ([only], [_]) = (&found[..], &creatures[..]) {
            require_likely_modifier(&creature, open.fighters()[*only].initiative)?;
        }
        let found = targets::names(open, &found);
        for name in &found {
            change(context, open, name, &creature)
                .map_err(|error| error.in_line(&creature.line))?;
        }
        names.extend(found);
    }
    Ok(News::about(&names, |names| msg!("combat-changed", names = names)).secret_if(true))
}

/// `ogre -5` may be damage as well as a new modifier for its initiative.
fn require_named_figure(creature: &Creature) -> Result<(), CommandError> {
    let names_figure = creature.line.contains(':')
        || creature
            .line
            .split(' ')
            .any(|word| Word::Initiative.is(word));
    let points = creature
        .modifier
        .parse::<i32>()
        .ok()
        .filter(|_| !names_figure && !creature.name.is_empty());
    let Some(points) = points else {
        return Ok(());
    };
    let action = if points < 0 {
        Action::Damage
    } else {
        Action::Heal
    };
    let as_modifier = msg!("creature-reading-modifier", modifier = &creature.modifier);
    let answers = [
        as_health(action, &points.unsigned_abs().to_string()).and(TO.name(), &creature.name),
        Correction::setting(as_modifier, CREATURE.name(), creature.to_string()),
    ];
    let question = msg!("creature-which-number", line = Text::quoted(&creature.line));
    Err(ask(question, answers))
}

/// Nobody has a modifier of -10, but Shadowrun takes that off the initiative for each pass.
fn require_likely_modifier(creature: &Creature, initiative: i64) -> Result<(), CommandError> {
    let Ok(points @ ..=-5) = creature.modifier.parse::<i32>() else {
        return Ok(());
    };
    let lowered = Creature {
        initiative: Some(initiative.saturating_add(points.into())),
        modifier: String::new(),
        ..creature.clone()
    };
    let rolled = Creature {
        modifier: format!("+0{points}"),
        ..creature.clone()
    };
    let answers = [
        (lowered.to_string().into(), lowered),
        (
            msg!("creature-reading-modifier", modifier = &creature.modifier),
            rolled,
        ),
    ];
    Err(ask(
        msg!("ambiguous", typed = Text::quoted(&creature.line)),
        answers.map(|(label, creature): (Text, _)| {
            Correction::setting(label, CREATURE.name(), creature.to_string())
        }),
    ))
}

/// It goes by name, because a new initiative moves the others.
fn change(
    context: &mut Context,
    open: &mut OpenFight,
    name: &str,
    creature: &Creature,
) -> Result<(), CommandError> {
    let says_nothing = !creature.has_initiative()
        && creature.hit_points.is_none()
        && creature.armour.is_none()
        && creature.is_hidden.is_none()
        && creature.profile.is_empty();
    if says_nothing || creature.count.is_some() {
        return Err(refuse(Code::Usage, msg!("combat-edit-what")));
    }
    let index = open
        .fighters()
        .iter()
        .position(|fighter| fighter.name == name)
        .ok_or_else(Refusal::outdated)?;
    set_figures(context, creature, &mut open.fight, index)?;
    if creature.has_initiative() {
        let ((initiative, tiebreak, modifier), dice) =
            initiative::roll(context, &open.fight.dice, creature)?;
        open.fight.set_initiative(
            index,
            (
                initiative,
                tiebreak,
                dice.map_or(open.fighters()[index].modifier, |_| modifier),
            ),
        );
    }
    Ok(())
}

pub(super) fn remove(context: &mut Context, args: &Args) -> Answer {
    update(context, At::channel(args), |_, open| {
        let found = targets::find(open, args, CREATURE)?;
        open.require_control_of(&found)?;

        let is_secret = open.has_hidden(&found);
        let news = News::about(&targets::names(open, &found), |names| {
            msg!("combat-removed", names = names)
        });
        open.record(Action::Remove, is_secret);
        open.fight.remove(&found);
        Ok(news.secret_if(is_secret))
    })
}

pub(super) fn reveal(context: &mut Context, args: &Args) -> Answer {
    update(context, At::channel(args), |_, open| {
        open.require_game_master()?;
        let name = args.choice()?;
        let Some(index) = open
            .fighters()
            .iter()
            .position(|fighter| fighter.name == name && fighter.is_hidden)
        else {
            return Err(refuse(
                Code::Combat,
                msg!("combat-not-hidden", name = Text::quoted(name)),
            ));
        };
        open.record(Action::Edit, true);
        open.fight.encounter.fighters[index].is_hidden = false;
        Ok(msg!("combat-revealed", name = name).into())
    })
}
