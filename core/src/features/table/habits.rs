//! What a player typed last time, so that they need not type it again.

use serde::{Deserialize, Serialize};
use tablewright_table::sheet::Character;
use tablewright_text::{length, name_id};

use crate::framework::{Bound, CommandError, Context, DAY, Document, Key};

const MOST_HABITS: usize = 50;
const LONGEST_ANSWER: usize = 200;

#[derive(Serialize, Deserialize)]
pub(super) struct Habits {
    owner: u64,
    /// The latest last.
    answers: Vec<(Occasion, String)>,
}

/// What an answer was given to, where, and as whom.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Occasion {
    place: u64,
    character: Option<String>,
    question: Question,
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Question {
    Join,
    Check { title: String, dice: String },
}

impl Document for Habits {
    const KIND: &str = "habits";
    const LIFETIME: Option<i64> = Some(180 * DAY);
    const BOUND: Bound = Bound::Few;

    fn people(&self) -> Vec<u64> {
        vec![self.owner]
    }

    fn personal_data(&self, _: u64) -> impl Serialize {
        &self.answers
    }

    fn without(self, _: u64) -> Option<Self> {
        None
    }
}

impl Occasion {
    pub(super) fn new(
        context: &Context,
        character: Option<&Character>,
        question: Question,
    ) -> Self {
        Self {
            place: context.caller.place(),
            character: character.map(|character| name_id(&character.name)),
            question,
        }
    }

    pub(super) fn last_answer(
        &self,
        context: &mut Context,
    ) -> Result<Option<String>, CommandError> {
        let mut answers = load(context)?.answers.into_iter();
        Ok(answers
            .find(|(occasion, _)| occasion == self)
            .map(|(_, answer)| answer))
    }

    /// An empty answer is remembered by forgetting the last one.
    pub(super) fn remember(self, context: &mut Context, answer: &str) -> Result<(), CommandError> {
        let mut habits = load(context)?;
        habits.answers.retain(|(occasion, _)| *occasion != self);
        if (1..=LONGEST_ANSWER).contains(&length(answer)) {
            habits.answers.push((self, answer.to_owned()));
        }
        habits
            .answers
            .drain(..habits.answers.len().saturating_sub(MOST_HABITS));

        let key = Key::root().join(habits.owner);
        if habits.answers.is_empty() {
            context.store.delete(&key)
        } else {
            context.store.save(&key, &habits)
        }
    }
}

fn load(context: &mut Context) -> Result<Habits, CommandError> {
    let owner = context.caller.user;
    let stored = context.store.load(&Key::root().join(owner))?;
    Ok(stored.unwrap_or(Habits {
        owner,
        answers: Vec::new(),
    }))
}
