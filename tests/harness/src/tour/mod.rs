//! An evening that uses every command, every control and every kind of refusal.
//!
//! Tests that must hold for all of them read its steps. It ends with each command's own examples
//! and the controls under them, so only a control that those do not reach needs a step here.

mod craft;
mod dice;
mod meta;
mod table;
mod yacht;

use std::rc::Rc;

use tablewright_core::command::{Call, Click, Refusal, table};
use tablewright_core::reply::Reply;

use crate::channel::{Channel, call_for, controls, filled_in};
use crate::fixtures::zip;

const RECIPE: &str =
    r#"{"type":"crafting_shapeless","ingredients":["stick"],"result":{"id":"z:z"}}"#;

/// One call of the tour, and what came of it.
pub struct Step {
    /// The typed line, or the control's id.
    pub input: String,
    /// The click and the message that it was on, if a control was used.
    pub click: Option<(Click, Rc<Reply>)>,
    pub user: u64,
    pub call: Result<Call, Refusal>,
    pub file: Option<Vec<u8>>,
    pub before: Channel,
    pub reply: Rc<Reply>,
    pub refused: Option<&'static str>,
}

/// Plays the tour in a channel.
pub fn steps(channel: Channel) -> Vec<Step> {
    let mut tour = Tour {
        channel: channel.clone(),
        steps: Vec::new(),
    };
    tour.dice();
    tour.macros();
    tour.group_rolls();
    tour.yacht();
    tour.games();
    tour.game_with_real_dice();
    tour.plans();
    tour.setups();
    tour.projects();
    tour.mistakes();
    tour.rulings();
    tour.second_chances();
    tour.scores();
    tour.characters();
    tour.fight();
    tour.privacy_and_help();
    tour.channel = channel;
    tour.examples();
    tour.steps
}

/// The name that a control's id starts with.
pub fn control_name(id: &str) -> &str {
    id.split([' ', '^', '@']).next().unwrap()
}

struct Tour {
    channel: Channel,
    steps: Vec<Step>,
}

impl Tour {
    fn record(
        &mut self,
        user: u64,
        input: &str,
        click: Option<(Click, Rc<Reply>)>,
        file: Option<&[u8]>,
    ) -> Rc<Reply> {
        let call = match &click {
            Some((click, message)) => call_for(message, click),
            None => Call::from_line(input),
        };
        let before = self.channel.clone();
        let reply = Rc::new(self.channel.run(user, call.clone(), file));
        self.steps.push(Step {
            input: input.into(),
            click,
            user,
            call,
            file: file.map(Vec::from),
            before,
            reply: reply.clone(),
            refused: self.channel.refused,
        });
        reply
    }

    fn say(&mut self, user: u64, line: &str) -> Rc<Reply> {
        self.record(user, line, None, None)
    }

    /// Says each line of the text.
    fn say_all(&mut self, user: u64, lines: &str) {
        for line in lines.lines() {
            self.say(user, line.trim());
        }
    }

    fn upload(&mut self, line: &str, file: &[u8]) -> Rc<Reply> {
        self.record(1, line, None, Some(file))
    }

    fn click(&mut self, user: u64, message: &Rc<Reply>, click: Click) -> Rc<Reply> {
        self.record(
            user,
            &click.id.clone(),
            Some((click, message.clone())),
            None,
        )
    }

    /// Uses the message's first button or menu entry of that control.
    fn press(&mut self, user: u64, message: &Rc<Reply>, control: &str) -> Rc<Reply> {
        let found = controls(message)
            .into_iter()
            .find(|(_, click)| control_name(&click.id) == control);
        let (_, click) =
            found.unwrap_or_else(|| panic!("no {control} under {:?}", message.description));
        self.click(user, message, click)
    }

    /// Uses a control that no reply has any more, as an old message does.
    fn press_old(&mut self, id: &str) {
        self.click(
            1,
            &Rc::default(),
            Click {
                id: id.into(),
                ..Click::default()
            },
        );
    }

    /// Opens the control's form, and answers it.
    fn answer(&mut self, user: u64, message: &Rc<Reply>, control: &str, answer: &str) -> Rc<Reply> {
        let form = self.press(user, message, control).form.clone().unwrap();
        self.click(user, message, filled_in(form, answer))
    }

    fn examples(&mut self) {
        let pack = zip(&[("data/z/recipe/a.json", RECIPE)]);
        for example in table().flat_map(|command| command.examples) {
            let call = Call::from_line(example).unwrap();
            let file = call.file().map(|name| match name.rsplit('.').next() {
                Some("zip") => &pack[..],
                Some("json") => include_bytes!("../../../data/fuzz/character/pathbuilder"),
                _ => b"Item,Total\nStone Stairs,12",
            });
            let reply = self.record(1, example, None, file);
            self.use_new_controls(&reply);
        }
    }

    /// Uses the message's controls that have not been used yet, and then those that they lead to.
    fn use_new_controls(&mut self, message: &Rc<Reply>) {
        for (_, click) in controls(message) {
            let name = control_name(&click.id);
            if self
                .steps
                .iter()
                .any(|step| control_name(&step.input) == name)
            {
                continue;
            }
            let mut reply = self.click(1, message, click);
            if let Some(form) = reply.form.clone() {
                let examples = form.questions.iter().map(|question| &*question.example);
                let answers = examples.collect::<Vec<_>>().join("|");
                reply = self.click(1, message, filled_in(form, &answers));
            }
            self.use_new_controls(&reply);
        }
    }
}
