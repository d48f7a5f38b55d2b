//! `/roll`, in the open or in secret.

pub(crate) mod loss;
mod result;
mod second_chance;
mod secret;
mod verdict;
mod view;

use rand::RngExt;
use tablewright_dice::parse::{Grammar, Reader};
use tablewright_dice::{Luck, Notation, Offer, Roll};
use tablewright_text::Limits;
use tablewright_text::i18n::{Text, msg};

use super::controls::{PEEK, REVEAL, ROLL_AGAIN, SECOND_CHANCE};
use super::notation;
use super::options::{EXPRESSION, GM, SECRET};
use crate::framework::location::add_fitted_buttons;
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, DocumentKind, Feature, Response, refuse,
};
use crate::reply::Reply;

pub(crate) const FEATURE: Feature = Feature {
    commands: &[ROLL],
    controls: &[
        ROLL_AGAIN.handled_by(run).private_if(is_secret),
        PEEK.handled_by(secret::peek).private(),
        REVEAL.handled_by(secret::reveal),
        SECOND_CHANCE.handled_by(second_chance::take).writes(),
    ],
    documents: &[
        DocumentKind::of::<secret::SecretRoll>(),
        DocumentKind::of::<second_chance::Used>(),
    ],
    result: &[
        (
            "expression label macros",
            "The dice in normal form, their label, and the macros that they name",
        ),
        (
            "totals total",
            "Each total, and their sum if they are added up",
        ),
        (
            "rolls",
            "Each has `total`, `label`, `success`, `result`, `notes` and `dice`, which has a \
             list for each pool",
        ),
        ("loss", "What a roll such as `sanity 1/1d6` cost"),
        ("gm", "Who may see a blind roll. It is then the only field"),
    ],
    ..Feature::EMPTY
};

const ROLL: CommandSpec = CommandSpec::new("roll", run)
    .options(&[
        EXPRESSION.suggesting(notation::suggest).spec,
        SECRET.spec,
        GM.spec,
    ])
    .examples(&[
        "/roll 1d20+5 adv dc 15",
        "/roll 2d6 slashing + 1d6 fire crit",
        "/roll stats",
        "/roll vtm 7 hunger 2 dc 3",
        "/roll sanity 48 1/1d6",
        "/roll 1d20+2 secret:true",
    ])
    .private_if(is_secret);

/// Who may see a roll.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Everyone,
    Roller,
    GameMaster(u64),
}

impl Audience {
    fn of(context: &Context, args: &Args) -> Result<Self, CommandError> {
        match (args.flag(SECRET), args.get(GM)) {
            (true, Some(_)) => Err(refuse(Code::Usage, msg!("roll-secret-and-gm"))),
            (true, None) => Ok(Self::Roller),
            (false, Some(gm)) if context.caller.can_reach(gm) => Ok(Self::GameMaster(gm)),
            (false, Some(_)) => Err(refuse(Code::Usage, msg!("roll-gm-out-of-reach"))),
            (false, None) if is_secret(args) => Ok(Self::Roller),
            (false, None) => Ok(Self::Everyone),
        }
    }
}

fn is_secret(args: &Args) -> bool {
    let in_words =
        |text: String| Reader::new(&Limits::default(), Grammar::Whole).asks_for_secrecy(&text);
    args.flag(SECRET) || (args.get(GM).is_none() && args.get(EXPRESSION).is_some_and(in_words))
}

fn run(context: &mut Context, args: &Args) -> Answer {
    let audience = Audience::of(context, args)?;
    let text = args.require(EXPRESSION)?;
    if let Some(loss) = loss::read(context, &text)? {
        let reply = loss::roll(context, &loss, !matches!(audience, Audience::GameMaster(_)))?;
        return Ok(Response::Message(match audience {
            Audience::Everyone if !loss.check.is_secret() => reply,
            _ => keep_secret(context, reply, audience)?,
        }));
    }
    let notation = notation::parse_option(context, args, &text, Grammar::Whole)?;
    if args.is_clicked {
        return roll_by_control(context, &notation, audience);
    }
    roll(context, &notation, audience).map(Response::Message)
}

/// Discord does not say who used a control, so the reply does.
pub(crate) fn roll_by_control(
    context: &mut Context,
    notation: &Notation,
    audience: Audience,
) -> Answer {
    let mut reply = roll(context, notation, audience)?;
    reply.line(msg!("roll-rolled-by", name = &context.caller.name));
    Ok(Response::Message(reply))
}

fn roll(
    context: &mut Context,
    notation: &Notation,
    audience: Audience,
) -> Result<Reply, CommandError> {
    let short_seed = second_chance::short_seed(context, notation);
    let seed = short_seed.map_or_else(|| context.random.random(), second_chance::whole_seed);
    let rolls = notation::roll_from(context, notation, seed)?;
    let luck = match &rolls[..] {
        [roll] => Luck::of(notation, roll, context.limits),
        _ => None,
    };
    let mut reply = view::rolls(context.language, notation, &rolls, luck);
    // A macro can be secret too.
    if audience != Audience::Everyone || notation.is_secret() {
        return keep_secret(
            context,
            reply.with_result(result::RollResult::new(notation, rolls)),
            audience,
        );
    }

    let again = notation.clone().with_macros_as_labels().to_string();
    let offers = offers(notation, &rolls)
        .into_iter()
        .map(|(label, dice)| ROLL_AGAIN.id().with(EXPRESSION, dice).button(label));
    let chances = short_seed
        .zip(rolls.first())
        .map(|(seed, roll)| second_chance::buttons(context, roll, &again, seed));
    let mut buttons: Vec<_> = offers.chain(chances.into_iter().flatten()).collect();
    let id = ROLL_AGAIN.id().with(EXPRESSION, again);
    let id = if buttons.is_empty() {
        id.fitted(&mut reply, ROLL.name)
    } else {
        id
    };
    buttons.insert(0, id.button(msg!("roll-again")));
    add_fitted_buttons(&mut reply, buttons);
    Ok(reply.with_result(result::RollResult::new(notation, rolls)))
}

fn keep_secret(
    context: &mut Context,
    reply: Reply,
    audience: Audience,
) -> Result<Reply, CommandError> {
    match audience {
        Audience::GameMaster(gm) => secret::keep_for_gm(context, &reply, gm),
        _ => secret::keep_for_roller(context, reply),
    }
}

/// The label and the dice of a button for each thing that a stat block leaves to the table.
fn offers(notation: &Notation, rolls: &[Roll]) -> Vec<(Text, String)> {
    let button = |offer: &Offer| match (offer, rolls) {
        (Offer::Half, [roll]) => Some((
            msg!("roll-half", total = roll.total.div_euclid(2)),
            format!("({})/2 # {}", roll.total, roll.label().unwrap_or_default()),
        )),
        (Offer::Half, _) => None,
        (Offer::Roll(words, other), _) => Some((words.into(), other.to_string())),
    };
    notation
        .parts
        .iter()
        .flat_map(|part| &part.offers)
        .filter_map(button)
        .collect()
}
