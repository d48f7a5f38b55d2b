//! Runs calls, and holds what outlives them.

use std::collections::HashMap;
use std::sync::OnceLock;

use tablewright_craft::PackSource;
use tablewright_craft::recipes::PackCache;
use tablewright_text::i18n::msg;
use tablewright_text::{Limits, length, work};

use super::call::Call;
use super::registry::{command_named, document_kinds, find_command};
use super::retry;
use crate::features::{Resources, SECTIONS};
use crate::framework::{
    Args, Code, CommandError, CommandFamily, CommandSpec, Context, Effort, Feature, Host, Refusal,
    Response, Section, Shared, Value, Visibility, is_too_long, line,
};
use crate::reply::limits::{LONGEST_ANSWER, SHORT_TEXT};
use crate::reply::{Choice, Reply};
use crate::store::Write;

/// Longer text than this, in bytes, is not read in a brief run.
const BRIEF_TEXT: usize = 200;

/// The commands with their data. One engine serves any number of threads.
pub struct Engine {
    shared: Shared,
    sections: Vec<&'static Section>,
}

/// What a command came to. Commit the writes before sending the reply.
#[non_exhaustive]
pub struct Answered {
    /// What to show.
    pub reply: Reply,
    /// What to store, the most contended document first.
    pub writes: Vec<Write>,
}

impl Engine {
    /// An engine whose built-in recipes are compiled from `pack_source` when first needed.
    pub fn new(pack_source: PackSource<'static>, limits: Limits) -> Self {
        Self::offering(pack_source, limits, &CommandFamily::ALL)
    }

    /// The same with only some of the commands. What the others stored is kept, and `/privacy` still reaches it.
    pub fn offering(
        pack_source: PackSource<'static>,
        limits: Limits,
        families: &[CommandFamily],
    ) -> Self {
        let is_offered = |section: &&Section| {
            section
                .family
                .is_none_or(|family| families.contains(&family))
        };
        let sections: Vec<_> = SECTIONS.iter().filter(is_offered).collect();
        Self {
            sections: sections.clone(),
            shared: Shared {
                resources: Box::new(Resources {
                    packs: PackCache::new(pack_source, limits.pack_mib << 20),
                    sections,
                }),
                limits,
                document_kinds: document_kinds(),
                command_ids: OnceLock::new(),
            },
        }
    }

    /// What it offers, in the order of `/help`.
    pub fn features(&self) -> impl Iterator<Item = &'static Feature> {
        self.sections.iter().flat_map(|section| section.features)
    }

    /// A console can still be given it, and so can Discord until it has the new list.
    fn has_left_out(&self, command: &CommandSpec) -> bool {
        self.sections.len() < SECTIONS.len()
            && command_named(command.name).is_some()
            && !self
                .features()
                .flat_map(|feature| feature.commands)
                .any(|own| own.name == command.name)
    }

    /// Gives Discord's id for each command's first word, which makes commands in replies clickable.
    pub fn set_command_ids(&self, ids: HashMap<String, u64>) {
        self.shared.command_ids.get_or_init(|| ids);
    }

    /// Runs a call.
    ///
    /// # Errors
    /// If it is refused, needs more effort, or meets a fault.
    pub fn run(&self, call: &Call, host: &Host) -> Result<Answered, CommandError> {
        let allowance = host.effort.allowance(&self.shared.limits);
        work::within(allowance, || self.answer(call, host)).unwrap_or_else(|exhausted| {
            Err(match host.effort {
                Effort::Brief => CommandError::Needs(Effort::Ordinary),
                Effort::Ordinary => CommandError::Needs(Effort::Heavy),
                Effort::Heavy => Refusal::of(Code::Limit, exhausted.text()).into(),
            })
        })
    }

    fn answer(&self, call: &Call, host: &Host) -> Result<Answered, CommandError> {
        if self.has_left_out(call.command) {
            return Err(Refusal::of(
                Code::UnknownCommand,
                msg!("call-not-offered", command = call.command.name),
            )
            .into());
        }
        if call.arguments_file.is_some() {
            host.effort.require(Effort::Ordinary)?;
            return self.answer(
                &call.with_arguments_from(host.file.unwrap_or_default())?,
                host,
            );
        }
        if call.args.text_length() > BRIEF_TEXT {
            host.effort.require(Effort::Ordinary)?;
        }
        let mut context = Context::new(&self.shared, host);
        let mut response = (call.command.run)(&mut context, &call.args);
        if let Some(stray) = &call.stray {
            response = response.map_err(|error| error.with_line(stray.explanation(call.command)));
        }
        let retry = |correction| retry::button(call.command, &call.args, correction);
        let mut reply = match response.map_err(|error| error.with_corrections_as(retry))? {
            Response::Message(mut reply) => {
                reply.lines(context.caveats.drain(..));
                if host.caller.visibility == Visibility::ForcedPrivate {
                    // The table's own copy of a board must stay, because they cannot see this one.
                    reply.board = None;
                    reply.lines(call.command.is_shared.then(|| msg!("reply-forced-private")));
                }
                reply.fitted()
            }
            Response::Update(mut reply) => {
                reply.lines(context.caveats.drain(..));
                reply.replaces_message = !call.is_retry;
                reply.fitted()
            }
            // A form's id repeats its button's arguments, which only a forged button makes too
            // long.
            Response::Form(form) if length(&form.id) > SHORT_TEXT => {
                return Err(Refusal::outdated().into());
            }
            Response::Form(form) if !form.fits() => {
                return Err(
                    Refusal::of(Code::Limit, msg!("form-too-long", most = LONGEST_ANSWER)).into(),
                );
            }
            Response::Form(form) => form.render(context.language).into(),
        };
        reply.private |= call.is_private();
        if let Err(part) = reply.check_limits() {
            return Err(CommandError::Fault(format!(
                "Discord would reject the reply's {part:?}"
            )));
        }
        Ok(Answered {
            reply,
            writes: context.into_writes()?,
        })
    }

    /// Suggestions for the option `focused` of a slash command that is still being typed.
    pub fn suggest(
        &self,
        command: &str,
        options: &[(String, Value)],
        focused: &str,
        host: &Host,
    ) -> Vec<Choice> {
        let Some(command) = command_named(command) else {
            return Vec::new();
        };
        let Some(suggest) = command.option(focused).and_then(|option| option.suggest) else {
            return Vec::new();
        };
        let mut args = Args::new(command.options, None);
        let mut typed = "";
        for (name, value) in options {
            if name == focused
                && let Value::Text(text) = value
            {
                typed = text;
            } else if let Some(option) = command.option(name) {
                // A half-typed option is left out, and the others still guide the suggestions.
                args.set(option, value.clone()).ok();
            }
        }
        if is_too_long(typed) {
            return Vec::new();
        }
        let allowance = Effort::Ordinary.allowance(&self.shared.limits);
        let drafts = work::within(allowance, || {
            suggest(&mut Context::new(&self.shared, host), &args, typed)
        });
        Choice::usable(host.caller.language, drafts.unwrap_or_default())
    }

    /// Completions for the end of a typed line: the byte they start at, and their texts.
    pub fn complete(&self, line: &str, host: &Host) -> (usize, Vec<String>) {
        let (command, rest) = match find_command(line) {
            Ok((command, rest)) if !rest.is_empty() || line.ends_with(' ') => (command, rest),
            _ => {
                let typed = line.trim_start().trim_start_matches('/');
                let names = self
                    .features()
                    .flat_map(|feature| feature.commands)
                    .filter(|command| command.name.starts_with(typed));
                return (
                    line.len() - typed.len(),
                    names.map(|command| format!("{} ", command.name)).collect(),
                );
            }
        };
        let (leading, mut values) = line::split(command.options, rest);
        if let Some(first) = command.options.first() {
            values.insert(0, (first, leading));
        }
        let Some(&(focused, typed)) = values.last() else {
            return (line.len(), Vec::new());
        };

        let word = typed.rsplit_once(' ').map_or("", |(_, word)| word);
        let unused = command
            .options
            .iter()
            .filter(|option| values.iter().all(|(given, _)| given.name != option.name));
        let names: Vec<String> = unused
            .filter(|option| word.len() > 1 && option.name.starts_with(word))
            .map(|option| format!("{}:", option.name))
            .collect();
        if !names.is_empty() {
            return (line.len() - word.len(), names);
        }
        let options: Vec<_> = values
            .iter()
            .map(|(option, text)| (option.name.to_owned(), Value::Text((*text).into())))
            .collect();
        let choices = self.suggest(command.name, &options, focused.name, host);
        (
            line.len() - typed.trim_start().len(),
            choices.into_iter().map(|choice| choice.value).collect(),
        )
    }
}
