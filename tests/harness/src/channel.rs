//! People around one channel.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;

use serde_json::Value;
use tablewright_core::command::{
    Answered, Call, Caller, Click, CommandError, Effort, Engine, Host, Refusal,
};
use tablewright_core::reply::{Form, Reply, Row};
use tablewright_core::store::{
    Account, Content, Documents, Query, Stored, Unavailable, Write, folder,
};
use tablewright_core::{Language, Limits};

use crate::pack;

pub static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut limits = Limits::default();
    // Enough for every kind of distribution, and too little for any input to be slow.
    limits.odds_steps = 10_000_000;
    Engine::new(pack::BUILT_IN_PACK, limits)
});

#[derive(Default, Clone)]
pub struct Channel {
    pub now: i64,
    pub language: Language,
    /// Leaves the server out, as in a direct message.
    pub is_direct: bool,
    pub everyone_is_called: Option<&'static str>,
    /// The code of the latest call's refusal, if it was refused.
    pub refused: Option<&'static str>,
    runs: u64,
    /// The keys that have been charged to the server.
    on_server: BTreeSet<String>,
    documents: BTreeMap<String, (Stored, Vec<u64>)>,
}

impl Documents for Channel {
    fn read(&self, query: Query) -> Result<Vec<Stored>, Unavailable> {
        let selected = self
            .documents
            .values()
            .filter(|(stored, people)| match query {
                Query::Key(key) => stored.key == key,
                Query::Folder(name) => folder(&stored.key) == name,
                Query::Mentioning(user) => people.contains(&user),
            });
        Ok(selected.map(|(stored, _)| stored.clone()).collect())
    }

    fn sizes_on(&self, _: u64) -> Result<Vec<(String, u64)>, Unavailable> {
        let charged = self
            .documents
            .iter()
            .filter(|(key, _)| self.on_server.contains(*key));
        Ok(charged
            .map(|(key, (stored, _))| (key.clone(), stored.content.body.len() as u64))
            .collect())
    }
}

impl Channel {
    /// User 1 has Manage Server.
    fn caller(&self, user: u64) -> Caller {
        let mut caller = Caller::default();
        caller.user = user;
        caller.name = self
            .everyone_is_called
            .map_or_else(|| format!("P{user}"), String::from);
        caller.server = (!self.is_direct).then_some(1);
        caller.channel = 1 + u64::from(self.is_direct);
        caller.language = self.language;
        caller.manages_server = user == 1;
        caller
    }

    /// Runs a call without committing its writes. Until the next commit, it rolls the same dice.
    pub fn attempt(
        &self,
        user: u64,
        call: &Call,
        file: Option<&[u8]>,
        effort: Effort,
    ) -> Result<Answered, CommandError> {
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&(self.runs + 1).to_le_bytes());
        // All tests share the engine's cache of packs, so two files must never get the same id.
        let content = file.map_or(0, |file| {
            BuildHasherDefault::<DefaultHasher>::new().hash_one(file)
        });
        seed[8..16].copy_from_slice(&content.to_le_bytes());
        let caller = self.caller(user);
        let mut host = Host::new(&caller, seed);
        host.now = self.now;
        host.documents = self;
        host.file = file;
        host.effort = effort;
        ENGINE.run(call, &host)
    }

    /// A refusal comes back as its private reply, and a fault fails the test.
    pub fn run(&mut self, user: u64, call: Result<Call, Refusal>, file: Option<&[u8]>) -> Reply {
        let outcome = call
            .map_err(CommandError::from)
            .and_then(|call| self.attempt(user, &call, file, Effort::Heavy));
        self.runs += 1;
        match outcome {
            Ok(answered) => {
                self.refused = None;
                for write in answered.writes {
                    self.commit(write);
                }
                answered.reply
            }
            Err(CommandError::Refused(refusal)) => {
                self.refused = Some(refusal.code().name());
                refusal.to_reply_in(self.language)
            }
            Err(fault) => panic!("{fault:?}"),
        }
    }

    fn commit(&mut self, write: Write) {
        let (revision, people) = self
            .documents
            .remove(&write.key)
            .map(|(stored, people)| (stored.revision, people))
            .unzip();
        assert_eq!(
            revision, write.revision,
            "{} was written without being read",
            write.key
        );
        if write.charged_to.contains(&Account::Server(1)) {
            self.on_server.insert(write.key.clone());
        }
        let mut people = people.unwrap_or_default();
        people.retain(|user| !write.no_longer_mentions.contains(user));
        people.extend(write.now_mentions);
        if let Some(content) = write.content {
            let stored = Stored {
                key: write.key.clone(),
                revision: self.runs as i64,
                content,
            };
            self.documents.insert(write.key, (stored, people));
        }
    }

    /// Asks for suggestions, and checks that Discord would take them.
    pub fn suggest(&self, user: u64, command: &str, option: &str, typed: &str) -> Vec<String> {
        let caller = self.caller(user);
        let mut host = Host::new(&caller, [0; 32]);
        host.documents = self;
        let choices = ENGINE.suggest(
            command,
            &[(
                option.into(),
                tablewright_core::command::Value::Text(typed.into()),
            )],
            option,
            &host,
        );
        assert!(
            choices.len() <= 25
                && choices
                    .iter()
                    .flat_map(|choice| [&choice.label, &choice.value])
                    .all(|text| (1..=100).contains(&text.chars().count()))
        );
        choices.into_iter().map(|choice| choice.value).collect()
    }

    pub fn say(&mut self, user: u64, line: &str) -> Reply {
        self.run(user, Call::from_line(line), None)
    }

    pub fn press(&mut self, user: u64, message: &Reply, label: &str) -> Reply {
        let (_, click) = controls(message)
            .into_iter()
            .find(|(text, _)| text.starts_with(label))
            .unwrap_or_else(|| panic!("no {label:?} in {:?}", message.rows));
        self.click(user, message, &click)
    }

    pub fn click(&mut self, user: u64, message: &Reply, click: &Click) -> Reply {
        self.run(user, call_for(message, click), None)
    }

    pub fn answer(&mut self, user: u64, message: &Reply, label: &str, answer: &str) -> Reply {
        let form = self.press(user, message, label).form.expect("a form");
        self.click(user, message, &filled_in(form, answer))
    }

    /// Stores the documents of a [`Self::dump`], as format 1 of their kinds.
    pub fn restore(&mut self, dump: &str, format: i64, people: &[u64]) {
        for (key, body) in dump.lines().filter_map(|line| line.split_once(' ')) {
            let content = Content {
                format,
                body: body.into(),
                expires: None,
            };
            let stored = Stored {
                key: key.into(),
                revision: 0,
                content,
            };
            self.documents.insert(key.into(), (stored, people.to_vec()));
        }
    }

    /// Every key and body, for a search.
    pub fn dump(&self) -> String {
        self.documents
            .values()
            .map(|(stored, _)| format!("{} {}\n", stored.key, stored.content.body))
            .collect()
    }
}

/// Submits a form, with `|` between the answers. The other boxes stay as they started.
pub fn filled_in(form: Form, answers: &str) -> Click {
    let mut typed = answers.split('|');
    let answers = form.questions.into_iter().map(|question| {
        let answer = typed.next().filter(|answer| !answer.is_empty());
        (
            question.name.into(),
            answer.map_or(question.value, String::from),
        )
    });
    Click {
        id: form.id,
        answers: answers.collect(),
        ..Click::default()
    }
}

/// The call that a click on this message makes, with any arguments from its footer or attachment.
pub fn call_for(message: &Reply, click: &Click) -> Result<Call, Refusal> {
    let files = message
        .files
        .iter()
        .map(|file| (file.name.clone(), file.name.clone()))
        .collect();
    let call = Call::from_click(&Click {
        footer: message.footer.clone(),
        files,
        ..click.clone()
    })?;
    match message
        .files
        .iter()
        .find(|file| call.file() == Some(&file.name))
    {
        Some(file) => call.with_arguments_from(&file.bytes),
        None => Ok(call),
    }
}

/// Each usable button and menu entry, by its label.
pub fn controls(message: &Reply) -> Vec<(String, Click)> {
    let click = |id: &str, choice| Click {
        id: id.into(),
        choice,
        ..Click::default()
    };
    let of_row = |row: &Row| -> Vec<(String, Click)> {
        match row {
            Row::Buttons(buttons) => buttons
                .iter()
                .filter(|button| !button.disabled)
                .map(|button| (button.label.clone(), click(&button.id, None)))
                .collect(),
            Row::Menu(menu) => menu
                .choices
                .iter()
                .map(|choice| {
                    (
                        choice.label.clone(),
                        click(&menu.id, Some(choice.value.clone())),
                    )
                })
                .collect(),
        }
    };
    message.rows.iter().flat_map(of_row).collect()
}

pub fn result(reply: &Reply) -> Value {
    serde_json::from_str(&reply.result_json().unwrap()).unwrap()
}

pub fn text(reply: &Reply) -> String {
    let fields: String = reply
        .fields
        .iter()
        .map(|field| format!("{}\n{}\n", field.name, field.value))
        .collect();
    format!(
        "{}\n{}\n{fields}{}",
        reply.title, reply.description, reply.footer
    )
}

#[track_caller]
pub fn assert_says(reply: &Reply, words: &str) {
    assert!(
        text(reply).contains(words),
        "{words:?} is not in:\n{}",
        text(reply)
    );
}
