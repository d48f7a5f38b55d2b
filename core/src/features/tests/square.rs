//! `/square`: a number times itself.

use tablewright_text::i18n::msg;

use crate::framework::{Answer, Args, CommandSpec, Context, Feature, Param, Response};
use crate::reply::{Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[CommandSpec::new("square", run)
        .options(&[NUMBER.spec])
        .examples(&["/square 12"])],
    ..Feature::EMPTY
};

const NUMBER: Param<u64> = Param::integer("number", 0..=1_000).required();

fn run(context: &mut Context, args: &Args) -> Answer {
    let number = args.require(NUMBER)?;
    let title = msg!("square-title", number = number, square = number * number);
    let reply = Reply::new(context.language, Family::General, title);
    Ok(Response::Message(reply))
}
