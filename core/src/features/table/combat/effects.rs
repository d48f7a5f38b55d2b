//! Damage and healing.

use tablewright_table::fight::Action;
use tablewright_table::strike::SaveWords;
use tablewright_table::words::{WORDS, Word};
use tablewright_text::fold;
use tablewright_text::i18n::{Text, msg};

use super::controls::{ACTION, AMOUNT};
use super::open::{OpenFight, update};
use super::targets;
use super::view::News;
use crate::features::dice::amount;
use crate::features::dice::amount::Blow;
use crate::framework::board::At;
use crate::framework::correction::Correction;
use crate::framework::{Answer, Args, Code, CommandError, Context, ask, refuse};

pub(super) fn damage(context: &mut Context, args: &Args) -> Answer {
    update(context, At::channel(args), |context, open| {
        change_health(context, args, open, Action::Damage)
    })
}

pub(super) fn heal(context: &mut Context, args: &Args) -> Answer {
    update(context, At::channel(args), |context, open| {
        change_health(context, args, open, Action::Heal)
    })
}

fn change_health(
    context: &mut Context,
    args: &Args,
    open: &mut OpenFight,
    action: Action,
) -> Result<News, CommandError> {
    open.require_in_fight()?;
    let (typed, found) = targets::with_text(open, args, AMOUNT)?;
    if let Some(unsigned) = fold(&typed).strip_prefix('-') {
        let question = msg!("combat-damage-or-heal", amount = Text::quoted(&typed));
        return Err(ask(
            question,
            [Action::Damage, Action::Heal].map(|action| as_health(action, unsigned)),
        ));
    }
    if action == Action::Damage && SaveWords::read(&typed, context.language).save().is_ok() {
        let attack = Correction::setting(msg!("combat-attack"), ACTION.name(), &typed)
            .in_command("combat attack");
        return Err(ask(msg!("amount-saved"), [attack]));
    }

    let is_full = action == Action::Heal && means_all(&typed);
    let Blow {
        damage,
        is_temporary,
        dice,
    } = amount::roll_blow(context, if is_full { "0" } else { &typed })?;
    if is_temporary && action == Action::Damage {
        return Err(refuse(Code::Usage, msg!("amount-temporary")));
    }
    let (amount, is_secret) = (damage.total(), open.has_hidden(&found));
    open.record(action, is_secret);
    let standing = open.standing();
    for &index in &found {
        let health = &mut open.fight.encounter.fighters[index].health;
        match action {
            Action::Damage => open.fight.hurt(index, &damage, false),
            _ if is_full => health.damage = 0,
            _ if is_temporary => health.shield(amount),
            _ => health.take(-amount),
        }
    }
    // The amount is the one that was asked for: what it came to would give hit points away.
    let news = News::about(&targets::names(open, &found), |names| match action {
        Action::Damage => msg!("combat-damaged", amount = amount, names = names),
        _ if is_full => msg!("combat-healed-fully", names = names),
        _ if is_temporary => msg!("combat-shielded", amount = amount, names = names),
        _ => msg!("combat-healed", amount = amount, names = names),
    });
    Ok(news
        .with(dice)
        .with(open.fallen(&standing))
        .secret_if(is_secret))
}

/// The answer to a question that makes it so much damage or healing.
pub(super) fn as_health(action: Action, amount: &str) -> Correction {
    let (command, label) = match action {
        Action::Damage => ("combat damage", msg!("combat-damage")),
        _ => ("combat heal", msg!("combat-heal")),
    };
    Correction::setting(label, AMOUNT.name(), amount).in_command(command)
}

/// `full`, `all` or `all her hit points`.
fn means_all(amount: &str) -> bool {
    let Some((Word::Full | Word::All, length)) = WORDS.starting(amount) else {
        return false;
    };
    let rest = &amount[length..];
    rest.is_empty()
        || (!rest.contains(char::is_numeric)
            && rest
                .match_indices(' ')
                .any(|(at, _)| Word::HitPoints.is(&rest[at..])))
}
