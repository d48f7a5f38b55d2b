//! Runs calls, and holds what outlives them.

use std::sync::{Arc, OnceLock};

use super::cache::PackCache;
use super::call::{find_command, outdated};
use super::{Args, Call, Context, Host, Stop, Value, line, table};
use crate::Limits;
use crate::craft::{Pack, PackSource};
use crate::reply::{Choice, Reply, SHORT_TEXT};
use crate::store::Write;

/// The commands with their data. One engine serves any number of threads.
pub struct Engine {
    pub(super) limits: Limits,
    pack_source: PackSource<'static>,
    pack: OnceLock<Result<Arc<Pack>, String>>,
    pub(crate) server_packs: PackCache,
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
        Self { limits, pack_source, pack: OnceLock::new(), server_packs: PackCache::default() }
    }

    /// Runs a call.
    ///
    /// # Errors
    /// If it is refused, or meets a fault.
    pub fn run(&self, call: &Call, host: &Host) -> Result<Answered, Stop> {
        let carried = call
            .arguments_file
            .as_ref()
            .map(|_| call.with_arguments_from(host.file.unwrap_or_default()))
            .transpose()?;
        let call = carried.as_ref().unwrap_or(call);
        let mut context = Context::new(self, host);
        context.file = call.args.file().map(|(name, _)| name).zip(host.file);
        let mut reply = (call.command.run)(&mut context, &call.args)?;
        // A form's id repeats its button's arguments, which only a forged button makes too long.
        if reply.form.as_ref().is_some_and(|form| form.id.chars().count() > SHORT_TEXT) {
            return Err(outdated().into());
        }
        reply.private |= call.is_private();
        Ok(Answered { reply: reply.fitted(), writes: context.changes.writes })
    }

    /// Suggestions for the option `focused` of a slash command that is still being typed.
    pub fn suggest(&self, command: &str, options: &[(String, Value)], focused: &str, host: &Host) -> Vec<Choice> {
        let Some(command) = table().find(|known| known.name == command) else { return Vec::new() };
        let Some(suggest) = command.option(focused).and_then(|option| option.suggest) else { return Vec::new() };
        let mut args = Args::default();
        let mut typed = "";
        for (name, value) in options {
            if let (true, Value::Text(text)) = (name == focused, value) {
                typed = text;
            } else if let Some(option) = command.option(name) {
                // A half-typed option is left out, and the others still guide the suggestions.
                args.set(option, value.clone()).ok();
            }
        }
        Choice::usable(suggest(&mut Context::new(self, host), &args, typed))
    }

    /// Completions for the end of a typed line: the byte they start at, and their texts.
    pub fn complete(&self, line: &str, host: &Host) -> (usize, Vec<String>) {
        let Some((command, rest)) = find_command(line).ok().filter(|(_, rest)| !rest.is_empty() || line.ends_with(' '))
        else {
            let typed = line.trim_start().trim_start_matches('/');
            let names = table().filter(|command| command.name.starts_with(typed));
            return (line.len() - typed.len(), names.map(|command| format!("{} ", command.name)).collect());
        };
        let (leading, named) = line::split(command, rest);
        let values: Vec<_> = command.options.first().map(|first| (first, leading)).into_iter().chain(named).collect();
        let Some(&(focused, typed)) = values.last() else { return (line.len(), Vec::new()) };

        let word = typed.rsplit_once(' ').map_or("", |(_, word)| word);
        let unused = command.options.iter().filter(|option| values.iter().all(|(given, _)| given.name != option.name));
        let names: Vec<String> = unused
            .filter(|option| word.len() > 1 && option.name.starts_with(word))
            .map(|option| format!("{}:", option.name))
            .collect();
        if !names.is_empty() {
            return (line.len() - word.len(), names);
        }
        let options: Vec<_> =
            values.iter().map(|(option, text)| (option.name.to_owned(), Value::Text((*text).into()))).collect();
        let choices = self.suggest(command.name, &options, focused.name, host);
        (line.len() - typed.trim_start().len(), choices.into_iter().map(|choice| choice.value).collect())
    }

    pub(crate) fn built_in_pack(&self) -> Result<Arc<Pack>, Stop> {
        let compiled =
            self.pack.get_or_init(|| Pack::compile(&self.pack_source).map(Arc::new).map_err(|error| error.to_string()));
        compiled.clone().map_err(Stop::Fault)
    }
}
