//! People around one channel.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value;
use tablewright_core::Limits;
use tablewright_core::command::{Call, Caller, Click, Engine, Host, Refusal, Stop};
use tablewright_core::reply::{Reply, Row};
use tablewright_core::store::{Documents, Query, Stored, Unavailable, folder};

#[path = "../../src/pack.rs"]
mod pack;

pub static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut limits = Limits::default();
    // Enough for every kind of distribution, and too little for any input to be slow.
    limits.odds_steps = 3_000_000;
    Engine::new(pack::BUILT_IN, limits)
});

#[derive(Default)]
pub struct Table {
    pub now: i64,
    runs: u64,
    documents: BTreeMap<String, (Stored, Vec<u64>)>,
}

impl Documents for Table {
    fn read(&self, query: Query) -> Result<Vec<Stored>, Unavailable> {
        let selected = self.documents.values().filter(|(stored, people)| match query {
            Query::Key(key) => stored.key == key,
            Query::Folder(name) => folder(&stored.key) == name,
            Query::Mentioning(user) => people.contains(&user),
        });
        Ok(selected.map(|(stored, _)| stored.clone()).collect())
    }
}

/// User 1 has Manage Server.
pub fn caller(user: u64) -> Caller {
    let mut caller = Caller::default();
    (caller.user, caller.name, caller.server, caller.channel, caller.manages_server) =
        (user, format!("P{user}"), Some(1), 1, user == 1);
    caller
}

impl Table {
    /// A refusal comes back as its private reply, and a fault fails the test.
    pub fn run(&mut self, user: u64, call: Result<Call, Refusal>, file: Option<&[u8]>) -> Reply {
        self.runs += 1;
        let (caller, mut seed) = (caller(user), [0; 32]);
        seed[..8].copy_from_slice(&self.runs.to_le_bytes());
        let mut host = Host::new(&caller, seed);
        (host.now, host.documents, host.file) = (self.now, &*self, file);
        let answered = match call.map_err(Stop::from).and_then(|call| ENGINE.run(&call, &host)) {
            Ok(answered) => answered,
            Err(Stop::Refused(refusal)) => return refusal.to_reply(),
            Err(fault) => panic!("{fault:?}"),
        };
        for write in answered.writes {
            let (revision, people) =
                self.documents.remove(&write.key).map(|(stored, people)| (stored.revision, people)).unzip();
            assert_eq!(revision, write.revision, "{} was written without being read", write.key);
            let people = people
                .into_iter()
                .flatten()
                .filter(|user| !write.no_longer_mentions.contains(user))
                .chain(write.now_mentions)
                .collect();
            if let Some(content) = write.content {
                self.documents.insert(
                    write.key.clone(),
                    (Stored { key: write.key, revision: self.runs as i64, content }, people),
                );
            }
        }
        answered.reply
    }

    /// Asks for suggestions, and checks that Discord would take them.
    pub fn suggest(&self, command: &str, option: &str, typed: &str) {
        let caller = caller(1);
        let mut host = Host::new(&caller, [0; 32]);
        host.documents = self;
        let choices = ENGINE.suggest(
            command,
            &[(option.into(), tablewright_core::command::Value::Text(typed.into()))],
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
        let files = message.files.iter().map(|file| (file.name.clone(), file.name.clone())).collect();
        let call = Call::from_click(&Click { footer: message.footer.clone(), files, ..click.clone() });
        let file = message.files.iter().find(|file| call.as_ref().is_ok_and(|call| call.file() == Some(&file.name)));
        self.run(user, call, file.map(|file| &file.bytes[..]))
    }

    pub fn answer(&mut self, user: u64, message: &Reply, label: &str, answer: &str) -> Reply {
        let form = self.press(user, message, label).form.expect("a form");
        let answers = vec![(form.questions[0].name.into(), answer.into())];
        self.click(user, message, &Click { id: form.id, answers, ..Click::default() })
    }

    /// Every key and body, for a search.
    pub fn dump(&self) -> String {
        self.documents.values().map(|(stored, _)| format!("{} {}\n", stored.key, stored.content.body)).collect()
    }
}

/// Each usable button and menu entry, by its label.
pub fn controls(message: &Reply) -> Vec<(String, Click)> {
    let click = |id: &str, choice| Click { id: id.into(), choice, ..Click::default() };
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
                .map(|choice| (choice.label.clone(), click(&menu.id, Some(choice.value.clone()))))
                .collect(),
        }
    };
    message.rows.iter().flat_map(of_row).collect()
}

pub fn result(reply: &Reply) -> Value {
    serde_json::from_str(&reply.result_json().unwrap()).unwrap()
}

pub fn text(reply: &Reply) -> String {
    let fields: String = reply.fields.iter().map(|field| format!("{}\n{}\n", field.name, field.value)).collect();
    format!("{}\n{}\n{fields}{}", reply.title, reply.description, reply.footer)
}

#[track_caller]
pub fn assert_says(reply: &Reply, words: &str) {
    assert!(text(reply).contains(words), "{words:?} is not in:\n{}", text(reply));
}
