//! Finds the command that a line, a slash command or a click asks for, and reads its arguments.

use super::line::{self, first_word};
use super::{Args, Command, Kind, Opt, Refusal, Value, table};
use crate::commands::TABLE;
use crate::reply::{Carrier, REQUEST_FILE};
use crate::text::{did_you_mean, fold, listed, name_key, nearest, quoted};

/// A command with its arguments, ready to run.
#[derive(Debug, Clone)]
pub struct Call {
    pub(super) command: &'static Command,
    pub(super) args: Args,
    /// Where to fetch the attachment that holds a click's arguments.
    pub(super) arguments_file: Option<String>,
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
        let mut call = Self::new(command);
        call.read_line(rest, Origin::Console)?;
        call.complete()
    }

    /// Reads a slash command. A whole line pasted into its first option is taken apart.
    ///
    /// # Errors
    /// If the command or an option is unknown, or a value does not suit its option.
    pub fn from_options(name: &str, options: Vec<(String, Value)>) -> Result<Self, Refusal> {
        let command = table().find(|command| command.name == name).ok_or_else(outdated)?;
        let mut call = Self::new(command);
        for (name, value) in options {
            let option = command.option(&name).ok_or_else(outdated)?;
            match value {
                Value::Text(text) if command.options.first().is_some_and(|first| first.name == option.name) => {
                    let repeated = find_command(&text)
                        .ok()
                        .filter(|(found, _)| found.name == command.name && text.starts_with('/'));
                    call.read_line(repeated.map_or(&text, |(_, rest)| rest), Origin::Pasted)?;
                }
                value => call.args.set(option, value)?,
            }
        }
        call.complete()
    }

    /// Reads the use of a control.
    ///
    /// # Errors
    /// If the control is unknown, or its message no longer carries its arguments.
    pub fn from_click(click: &Click) -> Result<Self, Refusal> {
        let (name, carrier) = Carrier::of(&click.id);
        let command = TABLE.iter().find(|command| command.is_control() && command.name == name).ok_or_else(outdated)?;
        let mut call = Self::new(command);
        if let Some(choice) = &click.choice {
            call.args.set(&Opt::text(Args::CHOICE, ""), Value::Text(choice.clone()))?;
        }
        for (name, answer) in &click.answers {
            call.args.set(command.option(name).ok_or_else(outdated)?, Value::Text(answer.clone()))?;
        }
        match carrier {
            Carrier::Id(arguments) => call.read_line(&arguments, Origin::Control)?,
            Carrier::Footer => {
                call.read_line(first_word(click.footer.lines().last().unwrap_or_default()).1, Origin::Control)?
            }
            Carrier::File => {
                let file = click.files.iter().find(|(name, _)| name == REQUEST_FILE);
                let gone = || Refusal::new("outdated", "This message has lost its attachment. Run the command again.");
                call.arguments_file = Some(file.ok_or_else(gone)?.1.clone());
                return Ok(call);
            }
        }
        call.complete()
    }

    /// The command's name.
    pub fn name(&self) -> &'static str {
        self.command.name
    }

    /// Whether only the caller will see the reply.
    pub fn is_private(&self) -> bool {
        (self.command.is_private)(&self.args)
    }

    /// Whether a second delivery might be answered differently, because the first one wrote.
    pub fn depends_on_own_writes(&self) -> bool {
        self.command.writes
    }

    /// Where to fetch the file that [`Host::file`](super::Host::file) must hold.
    pub fn file(&self) -> Option<&str> {
        self.arguments_file.as_deref().or(self.args.file().map(|(_, source)| source))
    }

    fn new(command: &'static Command) -> Self {
        Self { command, args: Args::default(), arguments_file: None }
    }

    /// Completes a click whose arguments are in its message's attachment, given that file's content.
    ///
    /// # Errors
    /// If the content does not suit the control.
    pub fn with_arguments_from(&self, file: &[u8]) -> Result<Self, Refusal> {
        let mut call = Self { arguments_file: None, ..self.clone() };
        call.read_line(first_word(&String::from_utf8_lossy(file)).1, Origin::Control)?;
        call.complete()
    }

    fn read_line(&mut self, text: &str, origin: Origin) -> Result<(), Refusal> {
        let (leading, mut values) = line::split(self.command, text);
        if !fold(leading).trim().is_empty() {
            let unwanted = || Refusal::new("usage", format!("/{} takes nothing after its name.", self.name()));
            values.insert(0, (self.command.options.first().ok_or_else(unwanted)?, leading));
        }
        // Two required options may share the leading text, as in `/macro save smite 2d6`.
        if let ([first, second, ..], Some(&(given, text))) = (self.command.options, values.first())
            && second.required
            && given.name == first.name
            && origin != Origin::Pasted
            && values.iter().all(|(option, _)| option.name != second.name)
        {
            let (word, rest) = first_word(text);
            values.splice(..1, [(first, word), (second, rest)]);
        }
        for (option, value) in values {
            if option.kind == Kind::User && origin == Origin::Pasted {
                return Err(Refusal::new(
                    "usage",
                    format!("{}: cannot be typed as text. Pick it from the command's options.", option.name),
                ));
            }
            let text = line::unquote(value);
            let value = match option.kind {
                Kind::File if origin == Origin::Console && !text.is_empty() => {
                    Value::File { name: text.rsplit(['/', '\\']).next().unwrap_or_default().into(), source: text }
                }
                _ => Value::Text(text),
            };
            self.args.set(option, value)?;
        }
        Ok(())
    }

    fn complete(self) -> Result<Self, Refusal> {
        match self.command.options.iter().find(|option| option.required && !self.args.has(option.name)) {
            None => Ok(self),
            Some(_) if self.command.is_control() => Err(outdated()),
            Some(option) => {
                let example = self.command.examples.first().copied().unwrap_or_default();
                Err(Refusal::new(
                    "usage",
                    format!("/{} needs its {} option. For example: {example}", self.name(), option.name),
                ))
            }
        }
    }
}

pub(super) fn outdated() -> Refusal {
    Refusal::new("outdated", "This version of the bot does not know that command or button. See /help.")
}

/// The command that `line` starts with, and the rest of the line.
pub(crate) fn find_command(line: &str) -> Result<(&'static Command, &str), Refusal> {
    let (word, rest) = first_word(line);
    let word = fold(word.trim_start_matches('/'));
    if let Some(command) = table().find(|command| command.name == word) {
        return Ok((command, rest));
    }
    let family: Vec<&Command> = table().filter(|command| first_word(command.name).0 == word).collect();
    if family.is_empty() {
        let names = table().map(|command| first_word(command.name).0);
        let near = nearest(&word, names.map(|name| (name_key(name), format!("/{name}"))), 2);
        let message = format!("No command is called {}.{} /help lists them all.", quoted(&word), did_you_mean(&near));
        return Err(Refusal::new("unknown_command", message));
    }
    let (second, rest) = first_word(rest);
    let found = family.iter().find(|command| first_word(command.name).1 == fold(second));
    found.map(|&command| (command, rest)).ok_or_else(|| {
        let words = listed(family.iter().map(|command| first_word(command.name).1), "or");
        Refusal::new("unknown_command", format!("/{word} goes on with {words}."))
    })
}
