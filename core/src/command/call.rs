//! Finds the command that a line, a slash command or a click asks for, and reads its arguments.

use tablewright_text::fold;
use tablewright_text::i18n::msg;

use super::registry::{command_named, control_named, find_command};
use super::retry::retried;
use super::stray::Stray;
use crate::framework::line::{self, first_word};
use crate::framework::location::{ArgsLocation, REQUEST_FILE, line_in_file};
use crate::framework::{Args, Code, CommandSpec, Refusal, Value, ValueKind};

/// A command with its arguments, ready to run.
#[derive(Debug, Clone)]
pub struct Call {
    pub(super) command: &'static CommandSpec,
    pub(super) args: Args,
    /// Where to fetch the attachment that holds a click's arguments, and which of its lines they are.
    pub(super) arguments_file: Option<(String, usize)>,
    pub(super) stray: Option<Stray>,
    /// It comes from a button under a refusal, and not from the message that it was first made on.
    pub(super) is_retry: bool,
}

/// The use of a button or menu, with the parts of its message that may carry its arguments.
#[derive(Debug, Clone, Default)]
pub struct Click {
    /// The control's id.
    pub id: String,
    /// The value chosen from a menu.
    pub choice: Option<String>,
    /// The answers to a form, by their questions' names.
    pub answers: Vec<(String, String)>,
    /// The message's footer.
    pub footer: String,
    /// The name of each file of the message, and where to fetch it.
    pub files: Vec<(String, String)>,
}

/// Where a line comes from, which decides the kinds of option that it may give.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Console,
    /// Discord's first option.
    Pasted,
    Control,
}

impl Call {
    /// Reads a whole line, such as `/craft book 2 use:stick=bamboo`. The slash is optional.
    ///
    /// # Errors
    /// If it names no command, or the arguments do not suit the command.
    pub fn from_line(line: &str) -> Result<Self, Refusal> {
        let (command, rest) = find_command(line)?;
        let mut call = Self::new(command, None);
        call.read_line(rest, Origin::Console)?;
        call.require_options()
    }

    /// Reads a slash command. A whole line pasted into its first option is taken apart.
    ///
    /// # Errors
    /// If the command or an option is unknown, or a value does not suit its option.
    pub fn from_options(name: &str, options: Vec<(String, Value)>) -> Result<Self, Refusal> {
        let command = command_named(name).ok_or_else(Refusal::outdated)?;
        let mut call = Self::new(command, None);
        for (name, value) in options {
            let option = command.option(&name).ok_or_else(Refusal::outdated)?;
            match value {
                Value::Text(text)
                    if option.kind == ValueKind::Text
                        && command
                            .options
                            .first()
                            .is_some_and(|first| first.name == option.name) =>
                {
                    call.read_line(without_own_name(command, &text), Origin::Pasted)?;
                }
                value => call.args.set(option, value)?,
            }
        }
        call.require_options()
    }

    /// Reads the use of a control.
    ///
    /// # Errors
    /// If the control is unknown, or its message no longer carries its arguments.
    pub fn from_click(click: &Click) -> Result<Self, Refusal> {
        let (name, location, in_id) = ArgsLocation::split(&click.id);
        let retried = retried(name);
        let control = retried
            .or_else(|| control_named(name))
            .ok_or_else(Refusal::outdated)?;
        let mut call = Self::new(control, click.choice.clone());
        call.is_retry = retried.is_some();
        call.args.is_clicked = true;
        for (name, answer) in &click.answers {
            call.args.set(
                control.option(name).ok_or_else(Refusal::outdated)?,
                Value::Text(answer.clone()),
            )?;
        }
        call.read_line(in_id, Origin::Control)?;
        match location {
            ArgsLocation::Id => call.with_control_arguments(""),
            ArgsLocation::Footer => call.with_control_arguments(
                first_word(click.footer.lines().last().unwrap_or_default()).1,
            ),
            ArgsLocation::File(index) => {
                let Some((_, source)) = click.files.iter().find(|(name, _)| name == REQUEST_FILE)
                else {
                    return Err(Refusal::of(Code::Outdated, msg!("call-attachment-lost")));
                };
                call.arguments_file = Some((source.clone(), index));
                Ok(call)
            }
        }
    }

    /// The command's name.
    pub fn name(&self) -> &'static str {
        self.command.name
    }

    /// The value that it gives an option.
    pub fn value(&self, option: &str) -> Option<&Value> {
        self.args.value(option)
    }

    /// Whether only the caller will see the reply.
    pub fn is_private(&self) -> bool {
        (self.command.is_private)(&self.args)
    }

    /// Whether the reply may turn out to be private. Nothing that shows its options can be public before then.
    pub fn may_be_private(&self) -> bool {
        self.is_private() || self.command.is_discreet
    }

    /// Whether a second delivery might be answered differently, because the first one wrote.
    pub fn depends_on_own_writes(&self) -> bool {
        self.command.writes
    }

    /// Whether the store should then clear deleted data out of its files.
    pub fn erases(&self) -> bool {
        self.command.erases
    }

    /// Where to fetch the file that [`Host::file`](crate::command::Host::file) must hold.
    pub fn file(&self) -> Option<&str> {
        self.arguments_file
            .as_ref()
            .map(|(source, _)| source.as_str())
            .or(self.args.file_source())
    }

    /// Completes a click whose arguments are in its message's attachment, given that file's
    /// content.
    ///
    /// # Errors
    /// If the content does not suit the control.
    pub fn with_arguments_from(&self, file: &[u8]) -> Result<Self, Refusal> {
        let call = Self {
            arguments_file: None,
            ..self.clone()
        };
        let index = self.arguments_file.as_ref().map_or(0, |&(_, index)| index);
        call.with_control_arguments(
            first_word(line_in_file(&String::from_utf8_lossy(file), index)).1,
        )
    }

    fn new(command: &'static CommandSpec, choice: Option<String>) -> Self {
        Self {
            command,
            args: Args::new(command.options, choice),
            stray: None,
            is_retry: false,
            arguments_file: None,
        }
    }

    fn with_control_arguments(mut self, arguments: &str) -> Result<Self, Refusal> {
        self.read_line(arguments, Origin::Control)?;
        match self.args.missing() {
            Some(_) => Err(Refusal::outdated()),
            None => Ok(self),
        }
    }

    fn read_line(&mut self, text: &str, origin: Origin) -> Result<(), Refusal> {
        if origin != Origin::Control && !self.command.options.is_empty() {
            self.stray = Stray::find(self.command, text);
        }
        if let Some(stray) = self.stray.as_ref().filter(|stray| stray.is_certain) {
            return Err(stray.refusal(self.command));
        }
        let (leading, mut values) = line::split(self.command.options, text);
        let has_leading = !fold(leading).trim().is_empty();
        if has_leading && self.is_retry {
            self.args.choice = Some(line::unquote(leading));
        } else if has_leading {
            let unwanted = || {
                Refusal::of(
                    Code::Usage,
                    msg!("call-takes-nothing", command = self.name()),
                )
            };
            values.insert(
                0,
                (self.command.options.first().ok_or_else(unwanted)?, leading),
            );
        }
        // Two required options may share the leading text, as in `/macro save smite 2d6`.
        if let ([first, second, ..], Some(&(given, text))) = (self.command.options, values.first())
            && second.required
            && given.name == first.name
            && origin != Origin::Pasted
            && !self.is_retry
            && values.iter().all(|(option, _)| option.name != second.name)
        {
            let (word, rest) = first_word(text);
            values.splice(..1, [(first, word), (second, rest)]);
        }
        for (option, value) in values {
            if option.kind == ValueKind::User && origin == Origin::Pasted {
                return Err(Refusal::of(
                    Code::Usage,
                    msg!("option-user-as-text", option = option.name),
                ));
            }
            let text = line::unquote(value);
            let value = match option.kind {
                ValueKind::File if origin == Origin::Console && !text.is_empty() => Value::File {
                    name: text.rsplit(['/', '\\']).next().unwrap_or_default().into(),
                    source: text,
                },
                _ => Value::Text(text),
            };
            self.args.set(option, value)?;
        }
        Ok(())
    }

    fn require_options(self) -> Result<Self, Refusal> {
        let Some(option) = self.args.missing() else {
            return Ok(self);
        };
        if let Some(stray) = &self.stray {
            return Err(stray.refusal(self.command));
        }
        let example = self.command.examples.first().copied().unwrap_or_default();
        Err(Refusal::of(
            Code::Usage,
            msg!(
                "call-option-missing",
                command = self.name(),
                option = option.name,
                example = example
            ),
        ))
    }
}

/// People paste whole lines, such as `/craft book 2`, into the command's own first option.
fn without_own_name<'a>(command: &CommandSpec, text: &'a str) -> &'a str {
    if text.starts_with('/')
        && let Ok((found, rest)) = find_command(text)
        && found.name == command.name
    {
        return rest;
    }
    text
}
