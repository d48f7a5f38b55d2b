//! Puts a [`Text`] in words.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentValue};
use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize};
use unicode_bidi::{Direction, get_base_direction};

use super::catalogue::Catalogue;
use super::digits::Digits;
use super::locale::{LOCALES, Locale};
use super::text::{Node, Separator, Text};
use crate::markdown::{END_ISOLATE, ISOLATE, escape, without_mentions};
use crate::{clip, name_key};

/// Fluent holds numbers as `f64`. Larger ones than this reach it as text, so that they stay exact.
const LARGEST_EXACT: u128 = 1 << 53;

static PSEUDO: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::load(Language::ENGLISH.0, Digits::Commas).with_circled_letters());

/// A language that the bot can answer in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Language(&'static str);

/// Whether Discord reads markdown in the place that a text is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Markdown,
    Plain,
}

impl Language {
    /// English, which is the default.
    pub const ENGLISH: Self = Self("en");

    /// English with its letters in circles. It shows which text would stay untranslated.
    pub const PSEUDO: Self = Self("en-XA");

    /// Every language, with English first.
    pub fn all() -> impl Iterator<Item = Self> {
        LOCALES.iter().map(|locale| Self(&locale.tag))
    }

    /// The language with this tag, name or Discord locale, such as `de`, `Deutsch` or `es-419`.
    pub fn named(name: &str) -> Option<Self> {
        let is_exact =
            |locale: &&Locale| locale.tag == name || locale.apps.iter().any(|app| app == name);
        let is_near = |locale: &&Locale| {
            locale
                .names
                .iter()
                .chain([&locale.tag])
                .any(|other| name_key(other) == name_key(name))
        };
        let locale = LOCALES
            .iter()
            .find(is_exact)
            .or_else(|| LOCALES.iter().find(is_near))?;
        Some(Self(&locale.tag))
    }

    /// The language for people whose Discord app has this locale.
    pub fn of_app(locale: &str) -> Self {
        let found = LOCALES
            .iter()
            .find(|language| language.apps.iter().any(|app| app == locale));
        found.map_or(Self::ENGLISH, |language| Self(&language.tag))
    }

    /// Its tag, such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        self.0
    }

    /// The locales in which Discord takes its descriptions of commands.
    pub fn discord_locales(self) -> &'static [String] {
        &self.locale().registered
    }

    /// Its own name for itself.
    pub fn name(self) -> &'static str {
        self.names().next().unwrap_or(self.0)
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.locale().names.iter().map(String::as_str)
    }

    pub fn is_english(&self) -> bool {
        *self == Self::ENGLISH
    }

    pub fn is_right_to_left(self) -> bool {
        self.locale().is_right_to_left
    }

    pub fn item_column(self) -> Option<&'static str> {
        self.locale().items.as_deref()
    }

    /// The text for a place that shows it as it is: a label, a footer, a file or a picture.
    pub fn plain(self, text: &Text) -> String {
        self.render(text, Format::Plain)
    }

    /// The same for a label of at most so many characters, where a mention would be a raw id.
    pub fn label(self, text: &Text, most: usize) -> String {
        clip(&without_mentions(&self.plain(text)), most)
    }

    /// The text for a place that reads markdown, with users' text escaped.
    pub fn markdown(self, text: &Text) -> String {
        self.render(text, Format::Markdown)
    }

    /// A message without arguments, whose id is put together at run time. `None` if there is none.
    pub fn look_up(self, id: &str, attribute: Option<&str>) -> Option<Cow<'static, str>> {
        self.catalogues()
            .find_map(|catalogue| catalogue.format(id, attribute, None))
    }

    /// The same for a text that describes a command, which is empty if there is none.
    pub fn description(self, id: &str, attribute: Option<&str>) -> Cow<'static, str> {
        if self == Self::ENGLISH || self == Self::PSEUDO {
            return self.look_up(id, attribute).unwrap_or_default();
        }
        let key = attribute.map_or_else(|| id.to_owned(), |attribute| format!("{id}.{attribute}"));
        match self.locale().descriptions().get(key.as_str()) {
            Some(text) => Cow::Borrowed(text),
            None => Self::ENGLISH.description(id, attribute),
        }
    }

    /// Whether its own catalogue has this attribute of a message.
    pub fn has(self, id: &str, attribute: &str) -> bool {
        self.catalogues()
            .take(1)
            .all(|catalogue| catalogue.has(id, attribute))
    }

    fn locale(self) -> &'static Locale {
        LOCALES
            .iter()
            .find(|locale| locale.tag == self.0)
            .unwrap_or(&LOCALES[0])
    }

    /// Its own catalogue, and then English's for any message that it lacks.
    fn catalogues(self) -> impl Iterator<Item = &'static Catalogue> {
        [self, Self::ENGLISH].into_iter().map(|language| {
            if language == Self::PSEUDO {
                &PSEUDO
            } else {
                language.locale().catalogue()
            }
        })
    }

    /// In right-to-left text, dice, signed numbers and Latin names would swap their parts with their
    /// neighbours'.
    fn isolated(self, text: String) -> String {
        // What is right-to-left itself stays bare, because a line takes its direction from it.
        let stands_apart = || {
            get_base_direction(text.as_str()) != Direction::Rtl
                && text.contains(char::is_alphanumeric)
        };
        if self.locale().is_right_to_left && !text.contains('\n') && stands_apart() {
            format!("{ISOLATE}{text}{END_ISOLATE}")
        } else {
            text
        }
    }

    fn render(self, text: &Text, format: Format) -> String {
        match &text.0 {
            Node::Message {
                id,
                attribute,
                arguments,
            } => {
                let values = arguments
                    .iter()
                    .map(|(name, value)| (*name, self.argument(value, format)));
                self.message(id, *attribute, &values.collect())
            }
            Node::Verbatim(text) if format == Format::Markdown => escape(text),
            Node::Verbatim(text) | Node::Markdown(text) => text.clone(),
            Node::Integer(number) => self.locale().digits.write(number),
            Node::Ungrouped(number) => number.to_string(),
            Node::Decimal(digits) => self.locale().digits.write(digits),
            Node::Joined(separator, parts) => self.join(*separator, parts, format),
        }
    }

    /// A whole number stays a number, so that the message can choose its plural.
    fn argument(self, value: &Text, format: Format) -> FluentValue<'static> {
        match value.0 {
            Node::Integer(..0) | Node::Ungrouped(..0) if self.locale().is_right_to_left => {
                self.isolated(self.render(value, format)).into()
            }
            Node::Integer(number) if number.unsigned_abs() <= LARGEST_EXACT => {
                (number as i64).into()
            }
            Node::Ungrouped(number) if number.unsigned_abs() <= LARGEST_EXACT => {
                let mut number = FluentNumber::from(number as i64);
                number.options.use_grouping = false;
                number.into()
            }
            _ => self.isolated(self.render(value, format)).into(),
        }
    }

    fn message(self, id: &str, attribute: Option<&str>, arguments: &FluentArgs) -> String {
        let text = self
            .catalogues()
            .find_map(|catalogue| catalogue.format(id, attribute, Some(arguments)));
        debug_assert!(text.is_some(), "{id} {attribute:?} is not in the catalogue");
        text.map_or_else(|| id.to_owned(), String::from)
    }

    fn join(self, separator: Separator, parts: &[Text], format: Format) -> String {
        let render = |part: &Text| match separator {
            Separator::Symbol(_) => self.render(part, format),
            _ => self.isolated(self.render(part, format)),
        };
        let join = |parts: &[Text], between: &str| parts.iter().map(render).join(between);
        let comma = || self.look_up("list-comma", None).unwrap_or_default();
        match (separator, parts) {
            (Separator::Symbol(symbol), _) => join(parts, symbol),
            (Separator::And | Separator::Or, [start @ .., last]) if !start.is_empty() => {
                let id = if separator == Separator::And {
                    "list-and"
                } else {
                    "list-or"
                };
                let arguments = [("start", join(start, &comma())), ("last", render(last))];
                self.message(id, None, &arguments.into_iter().collect())
            }
            _ => join(parts, &comma()),
        }
    }
}

/// A stored language that this version does not have is English.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tag = String::deserialize(deserializer)?;
        Ok(Self::all()
            .chain([Self::PSEUDO])
            .find(|language| language.0 == tag)
            .unwrap_or_default())
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

/// Plain English, for logs and for the errors of the public API.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::ENGLISH.plain(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::msg;

    #[test]
    fn users_text_is_escaped_once_and_only_in_markdown() {
        let text = Text::bold(Text::or([Text::quoted("a*b"), Text::code("c*d")]));
        assert_eq!(Language::ENGLISH.markdown(&text), r#"**"a\*b" or `c*d`**"#);
        assert_eq!(Text::quoted("a*b").to_string(), r#""a*b""#);
    }

    #[test]
    fn numbers_choose_their_plural_and_stay_exact() {
        let hits = |count: i64| msg!("roll-total"["hits"], count = count).to_string();
        assert_eq!(
            [hits(1), hits(0), hits(1_000)],
            ["1 hit", "0 hits", "1,000 hits"]
        );
        assert_eq!(hits(i64::MAX), "9,223,372,036,854,775,807 hits");
    }

    #[test]
    fn lists_have_a_last_link_only_from_two_parts_up() {
        let list = |count: u8| Text::and(1..=count).to_string();
        assert_eq!([0, 1, 2, 3].map(list), ["", "1", "1 and 2", "1, 2 and 3"]);
    }

    #[test]
    fn the_pseudo_language_leaves_arguments_alone() {
        assert_eq!(Language::PSEUDO.plain(&Text::or(["a", "b"])), "a ⓞⓡ b");
    }
}
