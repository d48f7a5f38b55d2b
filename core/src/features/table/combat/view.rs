//! The table's board, and the game master's view.

use indexmap::IndexMap;
use tablewright_table::creature::with_decimals;
use tablewright_table::fight::{Condition, Edge, Fight, Fighter};
use tablewright_table::health::Health;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::length;

use super::controls::{
    AIM, ASK_ATTACK, ASK_CHARACTER, ASK_CONDITION, ASK_CREATURES, ASK_DAMAGE, ASK_DAMAGE_TO,
    ASK_EDIT, ASK_HEAL, CHOSEN, CREATURE, END, GM_VIEW, NEXT, REVEAL, ROLL_SAVE, SHOW, STEP,
    TAKE_OFF, TALLY, UNDO,
};
use super::result::Outcome;
use crate::framework::Context;
use crate::framework::board::HERE;
use crate::reply::limits::BUTTONS_IN_ROW;
use crate::reply::{ButtonDraft, ChoiceDraft, Family, Reply, Style};

/// The room for names in a title, in characters.
const LONGEST_NAMED: usize = 50;

/// What has just happened. It stays in the chat after the board has moved on.
#[derive(Default)]
pub(super) struct News {
    /// With none, the title says where the fight stands.
    pub title: Option<Text>,
    pub details: Vec<Text>,
    /// Only the caller is told, and the table's board is redrawn without a word.
    pub is_secret: bool,
    /// What came of an attack for each target.
    pub outcomes: IndexMap<String, Outcome>,
}

impl From<Text> for News {
    fn from(title: Text) -> Self {
        Self {
            title: Some(title),
            ..Self::default()
        }
    }
}

impl News {
    pub(super) fn secret_if(self, is_secret: bool) -> Self {
        Self { is_secret, ..self }
    }
    /// News about some fighters, who are named in the title if they are few, and else under it.
    pub(super) fn about(names: &[String], title: impl FnOnce(Text) -> Text) -> Self {
        if names.len() == 1
            || names.iter().map(|name| length(name) + 2).sum::<usize>() <= LONGEST_NAMED
        {
            return title(Text::and(names)).into();
        }
        Self::from(title(msg!("combat-several", count = names.len()))).with([Text::list(names)])
    }

    pub(super) fn with(mut self, details: impl IntoIterator<Item = Text>) -> Self {
        self.details.extend(details);
        self
    }
}

/// Where the fight stands, as the table may know it.
fn state(fight: &Fight) -> Text {
    let encounter = &fight.encounter;
    let round = encounter.round;
    match encounter.current() {
        _ if encounter.is_over => msg!("combat-over", rounds = round),
        Some(fighter) if fighter.is_hidden => msg!("combat-turn-hidden", round = round),
        Some(fighter) => msg!("combat-turn", round = round, name = &fighter.name),
        None if round == 0 => msg!("combat-gathering"),
        None => msg!("combat-nobody-up", round = round),
    }
}

pub(super) fn board(context: &Context, fight: &Fight, news: News) -> Reply {
    let encounter = &fight.encounter;
    let mut reply = begin(context, fight, news);
    reply.follow_chat(
        format!("fight/{}", context.caller.channel),
        fight.history.changes,
    );
    list(&mut reply, fight, false);

    let undo = UNDO
        .id()
        .with(STEP, fight.history.changes)
        .with(HERE, true)
        .button(msg!("undo"));
    let undo = undo.enabled(fight.history.can_undo());
    if encounter.is_over {
        reply.buttons([undo]);
        return reply;
    }

    let join = ASK_CHARACTER
        .id()
        .with(HERE, true)
        .button(msg!("combat-join"));
    let next = NEXT.id().with(STEP, fight.turns);
    let game_master = GM_VIEW.id().button(msg!("combat-game-master"));
    if encounter.round == 0 {
        let add = ASK_CREATURES.id().button(msg!("combat-add"));
        reply.buttons([
            join.style(Style::Primary),
            add,
            next.button(msg!("combat-begin")),
        ]);
        reply.buttons([undo, game_master]);
        return reply;
    }

    reply.buttons([
        next.button(msg!("combat-next")).style(Style::Primary),
        ASK_DAMAGE.id().button(msg!("combat-damage")),
        ASK_HEAL.id().button(msg!("combat-heal")),
        ASK_ATTACK.id().button(msg!("combat-attack")),
    ]);
    reply.buttons([
        ASK_CONDITION.id().button(msg!("combat-condition")),
        join,
        undo,
        game_master,
    ]);
    let seen = || {
        encounter
            .fighters
            .iter()
            .filter(|fighter| !fighter.is_hidden)
    };
    reply.buttons(save_buttons(seen(), Some(true)));
    let player = encounter
        .current()
        .filter(|fighter| fighter.player.is_some() && !fighter.health.is_down());
    if !offer_actions(&mut reply, fight, player) {
        let standing = seen().filter(|fighter| !fighter.health.is_down());
        reply.menu(
            ASK_DAMAGE_TO.id(),
            &msg!("combat-damage-menu"),
            standing.map(choice),
        );
    }
    reply.menu(
        TAKE_OFF.id().with(HERE, true),
        &msg!("combat-off-menu"),
        seen().flat_map(condition_choices),
    );
    reply
}

/// The fight for the caller alone, with every number if they are the game master.
pub(super) fn private(context: &Context, fight: &Fight, news: News, is_game_master: bool) -> Reply {
    let mut reply = begin(context, fight, news);
    reply.private = true;
    list(&mut reply, fight, is_game_master);

    let show = SHOW.id().button(msg!("combat-show"));
    let undo = UNDO
        .id()
        .with(STEP, fight.history.changes)
        .button(msg!("undo"))
        .enabled(fight.history.can_undo());
    if !is_game_master {
        reply.buttons([show, undo]);
        return reply;
    }
    reply.buttons([
        ASK_CREATURES
            .id()
            .with(HERE, true)
            .button(msg!("combat-add")),
        show,
        undo,
        END.id()
            .with(STEP, fight.history.changes)
            .button(msg!("combat-end")),
    ]);
    let fighters = &fight.encounter.fighters;
    offer_actions(
        &mut reply,
        fight,
        fight
            .encounter
            .current()
            .filter(|fighter| fighter.player.is_none()),
    );
    reply.buttons(save_buttons(
        fighters.iter().filter(|fighter| fighter.is_hidden),
        None,
    ));
    reply.menu(
        ASK_EDIT.id(),
        &msg!("combat-edit-menu"),
        fighters.iter().map(choice),
    );
    let hidden = fighters.iter().filter(|fighter| fighter.is_hidden);
    reply.menu(REVEAL.id(), &msg!("combat-reveal-menu"), hidden.map(choice));
    reply
}

/// Adds a row with the actions of a fighter, and says whether it has any.
fn offer_actions(reply: &mut Reply, fight: &Fight, fighter: Option<&Fighter>) -> bool {
    let Some(actions) = fighter
        .map(|fighter| &fight.profile_of(fighter).actions)
        .filter(|actions| !actions.is_empty())
    else {
        return false;
    };
    if actions.len() <= BUTTONS_IN_ROW {
        reply.buttons(actions.keys().map(|name| {
            AIM.id()
                .with(CHOSEN, name)
                .button(name)
                .style(Style::Primary)
        }));
    } else {
        reply.menu(
            AIM.id(),
            &msg!("combat-attack-menu"),
            actions.keys().map(ChoiceDraft::of),
        );
    }
    true
}

/// One row of the saves that are waited for.
fn save_buttons<'a>(
    fighters: impl Iterator<Item = &'a Fighter>,
    here: Option<bool>,
) -> Vec<ButtonDraft> {
    let button = |fighter: &Fighter| {
        let (id, name) = (ROLL_SAVE.id().with(CREATURE, &fighter.name), &fighter.name);
        let (id, label) = match (fighter.owed.first(), fighter.dying()) {
            (Some(owed), _) if owed.damage.is_none() => {
                (id, msg!("combat-concentration-save", name = name))
            }
            (Some(owed), _) => (
                id,
                msg!(
                    "character-news",
                    name = name,
                    news = owed.save.id.replace('_', " ")
                ),
            ),
            (None, saves) => (
                id.with(TALLY, saves?.successes + saves?.failures),
                msg!("combat-death-save", name = name),
            ),
        };
        Some(id.with_some(HERE, here).button(label).style(Style::Primary))
    };
    fighters.filter_map(button).take(BUTTONS_IN_ROW).collect()
}

fn begin(context: &Context, fight: &Fight, news: News) -> Reply {
    let state = state(fight);
    let title = news.title.unwrap_or_else(|| state.clone());
    let state = (state != title && fight.encounter.round > 0).then_some(state);
    let mut reply = Reply::new(context.language, Family::Fight, title);
    reply.lines(news.details);
    let small_print: Vec<Text> = fight.name.iter().map(Text::from).chain(state).collect();
    reply.footnote(Text::join(" · ", small_print));
    reply
}

fn list(reply: &mut Reply, fight: &Fight, shows_all: bool) {
    let encounter = &fight.encounter;
    let seen = encounter
        .fighters
        .iter()
        .enumerate()
        .filter(|(_, fighter)| shows_all || !fighter.is_hidden);
    let lines: Vec<Text> = seen
        .map(|(index, fighter)| {
            let line = line(fight, fighter, shows_all);
            if encounter.turn == Some(index) && !encounter.is_over {
                msg!("check-entry-with-turn", entry = Text::bold(line))
            } else {
                line
            }
        })
        .collect();
    if lines.is_empty() && !encounter.is_over {
        reply.paragraph([msg!("combat-empty")]);
    }
    reply.paragraph(lines);
}

fn line(fight: &Fight, fighter: &Fighter, shows_all: bool) -> Text {
    let shows_numbers = shows_all || fighter.player.is_some();
    let name = if fighter.takes_turns() {
        Text::from(&fighter.name)
    } else {
        msg!("combat-struck-out", name = &fighter.name)
    };
    let mut parts = Vec::new();
    if shows_numbers {
        parts.push(msg!(
            "combat-with-initiative",
            name = name,
            initiative = Text::digits(with_decimals(fighter.initiative, fighter.tiebreak))
        ));
        parts.extend(hit_points(fighter.health));
        parts.extend(
            (fighter.health.temporary > 0)
                .then(|| msg!("combat-temporary", amount = fighter.health.temporary)),
        );
        parts.extend(death_saves(fighter));
        parts.extend(
            fighter
                .armour
                .map(|armour| msg!("combat-armour", armour = armour)),
        );
    } else {
        parts.push(name);
        parts.extend(looks(fighter.health));
    }
    parts.extend(fighter.is_hidden.then(|| msg!("combat-hidden")));
    let defences = &fight.profile_of(fighter).defences;
    parts.extend((shows_all && !defences.is_empty()).then(|| defences.to_string().into()));
    let is_seen = |name: &str| {
        shows_all
            || fight
                .encounter
                .fighters
                .iter()
                .any(|other| other.name == name && !other.is_hidden)
    };
    parts.extend(fighter.conditions.iter().map(|own| {
        match own.until.as_ref().filter(|until| is_seen(&until.of)) {
            Some(until) => msg!(
                "combat-condition-until"[if until.edge == Edge::Start {
                    "start"
                } else {
                    "end"
                }],
                name = &own.name,
                of = &until.of
            ),
            None => condition(own),
        }
    }));
    Text::join(" · ", parts)
}

fn hit_points(health: Health) -> Option<Text> {
    match health.current().zip(health.most) {
        Some((current, most)) => Some(msg!("combat-hit-points", current = current, most = most)),
        None => (health.damage > 0).then(|| msg!("combat-damage-taken", damage = health.damage)),
    }
}

fn death_saves(fighter: &Fighter) -> Option<Text> {
    let saves = fighter.death_saves.filter(|_| fighter.health.is_down())?;
    let id = if saves.is_dead() {
        "dead"
    } else if saves.is_stable() {
        "stable"
    } else {
        "dying"
    };
    Some(msg!(
        "combat-tally"[id],
        successes = i64::from(saves.successes),
        failures = i64::from(saves.failures)
    ))
}

fn looks(health: Health) -> Option<Text> {
    if health.is_down() {
        Some(msg!("combat-down"))
    } else if health.is_badly_hurt() {
        Some(msg!("combat-badly-hurt"))
    } else {
        (health.damage > 0).then(|| msg!("combat-hurt"))
    }
}

fn condition(condition: &Condition) -> Text {
    match condition.turns_left {
        Some(turns) => msg!(
            "combat-condition-for",
            name = &condition.name,
            turns = turns
        ),
        None => (&condition.name).into(),
    }
}

fn choice(fighter: &Fighter) -> ChoiceDraft {
    ChoiceDraft::of(&fighter.name)
}

fn condition_choices(fighter: &Fighter) -> impl Iterator<Item = ChoiceDraft> {
    fighter.conditions.iter().map(|condition| {
        let label = msg!(
            "combat-has-condition",
            names = &fighter.name,
            condition = &condition.name
        );
        ChoiceDraft::new(label, format!("{}\t{}", fighter.name, condition.name))
    })
}
