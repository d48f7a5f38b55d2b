//! The options, buttons and menus of a fight. None holds a monster's numbers or a hidden name,
//! unless it is on a private reply.

use crate::framework::board::HERE;
use crate::framework::{ANY_INTEGER, Control, Param};

pub(super) const NAME: Param<String> = Param::text("name");
pub(super) const DICE: Param<String> = Param::text("dice");
pub(super) const GM: Param<u64> = Param::user("gm").required();
pub(super) const CREATURES: Param<String> = Param::text("creatures").required();
pub(super) const CREATURE: Param<String> = Param::text("creature").required();
pub(super) const CHARACTER: Param<String> = Param::text("character");
pub(super) const AMOUNT: Param<String> = Param::text("amount").required();
pub(super) const TO: Param<String> = Param::text("to").required();
pub(super) const CONDITION: Param<String> = Param::text("name").required();
pub(super) const ROUNDS: Param<u32> = Param::integer("rounds", 1..=MOST_ROUNDS as i64);
pub(super) const OFF: Param<bool> = Param::boolean("off");

/// The fight's count of turns, or of changes, when the button was drawn.
pub(super) const STEP: Param<i64> = Param::integer("step", ANY_INTEGER).required();
/// The text that a form starts with.
pub(super) const TEXT: Param<String> = Param::text("text");

pub(super) const MOST_ROUNDS: u32 = 1_000;

pub(super) const SHOW: Control = Control::new("combat.show", &[]);
pub(super) const GM_VIEW: Control = Control::new("combat.gm", &[]);
pub(super) const NEXT: Control = Control::new("combat.next", &[STEP.spec]);
pub(super) const UNDO: Control = Control::new("combat.undo", &[STEP.spec, HERE.spec]);
pub(super) const END: Control = Control::new("combat.end", &[STEP.spec]);
pub(super) const ADD: Control = Control::new("combat.add", &[CREATURES.spec, HERE.spec]);
pub(super) const JOIN: Control = Control::new("combat.join", &[CHARACTER.spec, HERE.spec]);
pub(super) const EDIT: Control = Control::new("combat.edit", &[CREATURE.spec, HERE.spec]);
/// It is only on old messages.
pub(super) const REMOVE: Control = Control::new("combat.remove", &[CREATURE.spec]);
pub(super) const DAMAGE: Control =
    Control::new("combat.damage", &[AMOUNT.spec, TO.spec, HERE.spec]);
pub(super) const HEAL: Control = Control::new("combat.heal", &[AMOUNT.spec, TO.spec, HERE.spec]);
pub(super) const PUT_ON: Control = Control::new(
    "combat.condition",
    &[CONDITION.spec, TO.spec, ROUNDS.spec, OFF.spec, HERE.spec],
);

/// A menu of hidden creatures' names.
pub(super) const REVEAL: Control = Control::new("combat.reveal", &[]);
/// A menu whose values are a fighter's name and a condition's, with a tab between them.
pub(super) const TAKE_OFF: Control = Control::new("combat.off", &[HERE.spec]);

pub(super) const ASK_CREATURES: Control = Control::new("combat.askadd", &[TEXT.spec, HERE.spec]);
pub(super) const ASK_CHARACTER: Control = Control::new("combat.askjoin", &[TEXT.spec, HERE.spec]);
/// A menu of names.
pub(super) const ASK_EDIT: Control = Control::new("combat.askedit", &[]);
pub(super) const ASK_DAMAGE: Control = Control::new("combat.askdamage", &[]);
/// A menu of names.
pub(super) const ASK_DAMAGE_TO: Control = Control::new("combat.askhit", &[]);
pub(super) const ASK_HEAL: Control = Control::new("combat.askheal", &[]);
pub(super) const ASK_CONDITION: Control = Control::new("combat.askcondition", &[]);

pub(super) const ACTION: Param<String> = Param::text("action").required();
pub(super) const PLAYERS_ROLL: Param<bool> = Param::boolean("players_roll");
pub(super) const UNTIL: Param<String> = Param::text("until");
/// The armour class or the save of the targets that have none.
pub(super) const FIGURE: Param<i64> = Param::integer("figure", -1_000..=1_000);
/// `ac`, or the id of the save that a form asks for.
pub(super) const LACKS: Param<String> = Param::text("lacks");
pub(super) const WHOM: Param<String> = Param::text("whom");
/// The name of one of the actions of the one who acts.
pub(super) const CHOSEN: Param<String> = Param::text("action");
/// A bit for each target, by its place among those that the caller can see.
pub(super) const MARKED: Param<i64> = Param::integer("on", ANY_INTEGER);
pub(super) const EDGE: Param<i64> = Param::integer("edge", -1..=1);
pub(super) const MODIFIER: Param<String> = Param::text("modifier");
/// How many death saves were on the tally when the button was drawn.
pub(super) const TALLY: Param<u8> = Param::integer("tally", 0..=6);

pub(super) const ATTACK: Control =
    Control::new("combat.attack", &[ACTION.spec, TO.spec, FIGURE.spec]);
pub(super) const ASK_ATTACK: Control =
    Control::new("combat.askattack", &[TEXT.spec, WHOM.spec, LACKS.spec]);
/// It offers the targets of an action. It is a button, or a menu of actions.
pub(super) const AIM: Control = Control::new("combat.aim", &[CHOSEN.spec, MARKED.spec, EDGE.spec]);
pub(super) const STRIKE: Control = Control::new(
    "combat.strike",
    &[STEP.spec, CHOSEN.spec, MARKED.spec, EDGE.spec],
);
pub(super) const ROLL_SAVE: Control = Control::new(
    "combat.save",
    &[CREATURE.spec, TALLY.spec, MODIFIER.spec, HERE.spec],
);
