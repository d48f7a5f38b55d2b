//! `/shuffle`: a turn order, or teams.

use rand::seq::SliceRandom;
use serde::Serialize;
use tablewright_table::options::{self, MOST_OPTIONS};
use tablewright_table::phrasing::{self, Teams};
use tablewright_table::words::Word;
use tablewright_text::clip;
use tablewright_text::i18n::{Text, msg};

use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Control, Feature, Param, Response, ask,
    refuse,
};
use crate::reply::{Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[COMMAND],
    controls: &[AGAIN.handled_by(run)],
    result: &[("order teams", "The new order, and the teams or null")],
    ..Feature::EMPTY
};

const OPTIONS: Param<String> = Param::text("options").required();
const TEAMS: Param<usize> = Param::integer("teams", 2..=25);
const AGAIN: Control = Control::new("shuffle.again", &[OPTIONS.spec, TEAMS.spec]);
const COMMAND: CommandSpec = CommandSpec::new("shuffle", run)
    .options(&[OPTIONS.spec, TEAMS.spec])
    .examples(&[
        "/shuffle Ann, Bo, Cy",
        "/shuffle Ann, Bo, Cy, Di, Ed teams:2",
    ]);

const LONGEST_IN_TITLE: usize = 60;

#[derive(Serialize)]
struct ShuffleResult {
    order: Vec<String>,
    teams: Option<Vec<Vec<String>>>,
}

fn run(context: &mut Context, args: &Args) -> Answer {
    let mut reply = shuffle(context, args)?;
    reply.lines(args.asked_by(context));
    Ok(Response::Message(reply))
}

fn shuffle(context: &mut Context, args: &Args) -> Result<Reply, CommandError> {
    let text = args.require(OPTIONS)?;
    let (names, teams) = match phrasing::trailing_teams(&text) {
        Some((names, teams)) if args.get(TEAMS).is_none() => (names, Some(teams)),
        _ => (text.clone(), args.get(TEAMS).map(Teams::Count)),
    };
    let listed = phrasing::only_options(phrasing::without_verb(&names));
    let mut order = options::read(&listed, Word::And);
    if let Some(parted) = phrasing::unparted(&listed, &order) {
        let again = |label, options: &[String]| {
            let button = Correction::setting(label, OPTIONS.name(), options.join("; "));
            match teams {
                Some(teams) => button.and(TEAMS.name(), teams.count(options.len())),
                None => button,
            }
        };
        return Err(ask(
            msg!("pick-one-or-two", option = Text::quoted(&order[0])),
            [
                again(msg!("pick-apart"), &parted),
                again(msg!("pick-together"), &order),
            ],
        ));
    }
    if phrasing::is_sentence(&names, &order) {
        let problem = msg!("options-sentence", typed = Text::quoted(&names));
        return Err(refuse(Code::Ambiguous, problem));
    }
    let team_count = teams.map(|teams| teams.count(order.len()));
    match (order.len(), team_count) {
        (0 | 1, _) => return Err(refuse(Code::Usage, msg!("shuffle-too-few"))),
        (count, _) if count > MOST_OPTIONS => {
            return Err(refuse(
                Code::Limit,
                msg!("options-too-many", most = MOST_OPTIONS),
            ));
        }
        (count, Some(teams)) if teams > count => {
            return Err(refuse(
                Code::Usage,
                msg!("shuffle-too-many-teams", teams = teams, count = count),
            ));
        }
        _ => order.shuffle(&mut context.random),
    }

    let teams = team_count.map(|count| options::teams(&order, count));
    let title = match &teams {
        Some(teams) => msg!("shuffle-teams", count = teams.len()),

        None => msg!("shuffle-first", name = clip(&order[0], LONGEST_IN_TITLE)),
    };
    let mut reply = Reply::new(context.language, Family::Table, title);

    match &teams {
        Some(teams) => {
            reply.lines(teams.iter().zip(1usize..).map(|(team, number)| {
                msg!("shuffle-team", number = number, names = Text::list(team))
            }))
        }
        None => reply.lines(
            order
                .iter()
                .zip(1usize..)
                .map(|(option, number)| msg!("shuffle-place", number = number, name = option)),
        ),
    }

    let again = AGAIN
        .id()
        .with(OPTIONS, text)
        .with_some(TEAMS, args.get(TEAMS));
    let again = again.fitted(&mut reply, COMMAND.name);
    reply.buttons([again.button(msg!("shuffle-again"))]);
    Ok(reply.with_result(ShuffleResult { order, teams }))
}
