//! Buttons and menu entries, used by typing their number.

use tablewright_core::command::{Call, Click, Code, Refusal};
use tablewright_core::msg;
use tablewright_core::reply::{Button, Choice, Form, Menu, Reply, Row};

pub(super) enum Control<'a> {
    Button(&'a Button),
    Entry(&'a Menu, &'a Choice),
}

/// The controls of a row that can be used, in the order they are numbered.
pub(super) fn usable(row: &Row) -> Vec<Control<'_>> {
    match row {
        Row::Buttons(buttons) => buttons
            .iter()
            .filter(|button| !button.disabled)
            .map(Control::Button)
            .collect(),
        Row::Menu(menu) => menu
            .choices
            .iter()
            .map(|choice| Control::Entry(menu, choice))
            .collect(),
    }
}

/// The last reply that had controls.
#[derive(Default)]
pub(super) struct Controls {
    message: Reply,
    /// The next line answers it.
    form: Option<Form>,
}

impl Controls {
    pub(super) fn is_asking(&self) -> bool {
        self.form.is_some()
    }

    pub(super) fn offer(&mut self, mut reply: Reply) {
        self.form = reply.form.take();
        if !reply.rows.is_empty() || reply.replaces_message {
            self.message = reply;
        }
    }

    /// The call that a line makes, if it is a number or answers a form.
    pub(super) fn read(&mut self, line: &str) -> Option<Result<Call, Refusal>> {
        if let Some(form) = self.form.take()
            && !line.starts_with('/')
        {
            let mut typed = line.splitn(form.questions.len(), '|').map(str::trim);
            let answers = form
                .questions
                .into_iter()
                .map(|question| {
                    let answer = typed.next().filter(|answer| !answer.is_empty());
                    (
                        question.name.to_owned(),
                        answer.map_or(question.value, String::from),
                    )
                })
                .collect();
            return Some(self.call(Click {
                id: form.id,
                answers,
                ..Click::default()
            }));
        }
        let number: usize = line.trim().parse().ok()?;
        let controls: Vec<Control> = self.message.rows.iter().flat_map(usable).collect();
        Some(
            match number.checked_sub(1).and_then(|index| controls.get(index)) {
                Some(Control::Button(button)) => self.call(Click {
                    id: button.id.clone(),
                    ..Click::default()
                }),
                Some(Control::Entry(menu, choice)) => self.call(Click {
                    id: menu.id.clone(),
                    choice: Some(choice.value.clone()),
                    ..Click::default()
                }),
                None => Err(Refusal::of(
                    Code::Usage,
                    msg!("console-no-such-control", number = number.to_string()),
                )),
            },
        )
    }

    fn call(&self, click: Click) -> Result<Call, Refusal> {
        let files = self
            .message
            .files
            .iter()
            .map(|file| (file.name.clone(), file.name.clone()))
            .collect();
        let call = Call::from_click(&Click {
            footer: self.message.footer.clone(),
            files,
            ..click
        })?;
        // There is no Discord to fetch the message's attachment from, so it is handed over here.
        match self
            .message
            .files
            .iter()
            .find(|file| call.file() == Some(&file.name))
        {
            Some(file) => call.with_arguments_from(&file.bytes),
            None => Ok(call),
        }
    }
}
