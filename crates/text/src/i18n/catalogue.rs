//! One language's messages, read from the Fluent files that are embedded in the crate.

use std::borrow::Cow;
use std::collections::HashMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};

use super::digits::Digits;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The starts of the ids of the messages that describe commands.
const DESCRIBING: [&str; 3] = ["command-", "group-", "choice-"];

/// By a message's id, with a point and the attribute's name if it is one.
pub(super) type Descriptions = HashMap<Box<str>, Box<str>>;

pub(super) struct Catalogue {
    tag: String,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    /// Reads every file in the language's folder. A test reports mistakes in them, so here they are
    /// skipped.
    pub(super) fn load(tag: &str, digits: Digits) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // Fluent would isolate every argument. Only some need it, and the marks count toward limits.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match digits {
            Digits::Commas => |value, _| format_number(value, Digits::Commas),
            Digits::Points => |value, _| format_number(value, Digits::Points),
            Digits::Spaces => |value, _| format_number(value, Digits::Spaces),
        }));
        for file in LOCALES.get_dir(tag).into_iter().flat_map(Dir::files) {
            let source = file.contents_utf8().unwrap_or_default().to_owned();
            bundle.add_resource_overriding(
                FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable),
            );
        }
        Self {
            tag: tag.into(),
            bundle,
        }
    }

    /// The same with each letter of its own text in a circle, so that any other text stands out.
    pub(super) fn with_circled_letters(mut self) -> Self {
        self.bundle
            .set_transform(Some(|text| text.chars().map(circled).collect()));
        self
    }

    /// A message's value, or one of its attributes. `None` if the catalogue does not have it.
    pub(super) fn format(
        &self,
        id: &str,
        attribute: Option<&str>,
        arguments: Option<&FluentArgs>,
    ) -> Option<Cow<'_, str>> {
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }

    pub(super) fn has(&self, id: &str, attribute: &str) -> bool {
        let message = self.bundle.get_message(id);
        message.is_some_and(|message| message.get_attribute(attribute).is_some())
    }

    pub(super) fn descriptions(&self) -> Descriptions {
        let files = LOCALES.get_dir(&self.tag).into_iter().flat_map(Dir::files);
        let lines = files.filter_map(File::contents_utf8).flat_map(str::lines);
        let ids = lines
            .filter(|line| DESCRIBING.iter().any(|start| line.starts_with(start)))
            .filter_map(|line| line.split([' ', '=']).next());
        let mut descriptions = Descriptions::new();
        for (id, message) in ids.filter_map(|id| Some((id, self.bundle.get_message(id)?))) {
            descriptions.extend(
                self.format(id, None, None)
                    .map(|text| (id.into(), text.into())),
            );
            for name in message.attributes().map(|attribute| attribute.id()) {
                descriptions.extend(
                    self.format(id, Some(name), None)
                        .map(|text| (format!("{id}.{name}").into(), text.into())),
                );
            }
        }
        descriptions
    }
}

fn format_number(value: &FluentValue, digits: Digits) -> Option<String> {
    match value {
        FluentValue::Number(number) if number.options.use_grouping => {
            Some(digits.write(number.value as i64))
        }
        _ => None,
    }
}

fn circled(c: char) -> char {
    let (plain, circled) = match c {
        'a'..='z' => ('a', 'ⓐ'),
        'A'..='Z' => ('A', 'Ⓐ'),
        _ => return c,
    };
    char::from_u32(u32::from(c) - u32::from(plain) + u32::from(circled)).unwrap_or(c)
}
