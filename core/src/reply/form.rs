use super::Reply;

/// A few questions, asked in place of a reply. The answers come back as a click on its id.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Form {
    /// The control that takes the answers.
    pub id: String,
    /// Its heading.
    pub title: String,
    /// What it asks.
    pub questions: Vec<Question>,
}

/// One text box of a [`Form`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Question {
    /// The option that the answer is given to.
    pub name: &'static str,
    /// What it asks.
    pub label: &'static str,
    /// Shown while the box is empty.
    pub example: &'static str,
    /// It cannot be left blank.
    pub required: bool,
    /// It takes several lines.
    pub multiline: bool,
}

impl Form {
    const LONGEST_TITLE: usize = 45;

    pub(crate) fn new(title: &str, id: String) -> Self {
        Self { id, title: crate::text::clip(title, Self::LONGEST_TITLE), questions: Vec::new() }
    }

    pub(crate) fn optional(mut self, name: &'static str, label: &'static str, example: &'static str) -> Self {
        self.questions.push(Question { name, label, example, required: false, multiline: false });
        self
    }

    pub(crate) fn required(mut self, name: &'static str, label: &'static str, example: &'static str) -> Self {
        self.questions.push(Question { name, label, example, required: true, multiline: false });
        self
    }

    pub(crate) fn paragraph(mut self, name: &'static str, label: &'static str, example: &'static str) -> Self {
        self.questions.push(Question { name, label, example, required: true, multiline: true });
        self
    }
}

impl From<Form> for Reply {
    fn from(form: Form) -> Self {
        Self { form: Some(form), ..Self::default() }
    }
}
