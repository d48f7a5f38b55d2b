//! Reads one creature, whose parts may come in any order.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use tablewright_text::i18n::Language;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::read::{Common, Scanner};
use tablewright_text::{fold, length, slips};

use super::parts::{Creature, Doubt, LONGEST_NAME, MOST_OF_A_KIND, Problem};
use crate::profile::{Profile, Taken};
use crate::tokens::{Kind, Line, Token};
use crate::words::{WORDS, Word};

pub(super) const KEYWORDS: [Word; 7] = [
    Word::HitPoints,
    Word::Armour,
    Word::Initiative,
    Word::Hidden,
    Word::Visible,
    Word::Advantage,
    Word::Disadvantage,
];
const LARGEST_NUMBER: i64 = 1_000_000_000;

/// What a stat block puts in brackets after a figure: `HP 7 (2d6)`, `AC 15 (shield)`.
static ASIDE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"([0-9]) *\(([0-9d +−-]+|[^()0-9]+)\)").expect("the pattern is valid")
});

pub(super) fn read(text: &str, language: Language) -> Result<Creature, Problem> {
    let without_asides = ASIDE.replace_all(text, |found: &Captures| {
        let is_rule = [Word::Hidden, Word::Advantage, Word::Disadvantage]
            .iter()
            .any(|word| word.is(&found[2]));
        let is_bonus = found[2].starts_with(['+', '-', '−']);
        let follows_figure = Line::new(&text[..found.get_match().start()], &KEYWORDS, language)
            .tokens
            .iter()
            .any(|token| matches!(token.kind, Kind::Word(_)));
        found[usize::from(follows_figure && !is_rule && !is_bonus)].to_owned()
    });
    let mut profile = Profile::default();
    let Taken {
        rest,
        actions,
        is_open,
    } = profile.take_from(&without_asides, language);
    let line = Line::new(&without_measures(&rest, language), &KEYWORDS, language);
    let mut reader = Reader {
        tokens: line.tokens.clone(),
        line: &line,
        creature: Creature {
            line: text.to_owned(),
            profile,
            actions,
            is_open,
            ..Creature::default()
        },
    };

    reader.drop_links();
    reader.settle_spoken_numbers();
    reader.figures()?;
    reader.rest()?;
    if length(&reader.creature.name) > LONGEST_NAME {
        return Err(Problem::NameTooLong);
    }
    Ok(reader.creature)
}

/// The line without `speed 30 ft` or `cr 2`, which a fight has no use for.
fn without_measures(text: &str, language: Language) -> String {
    let mut scanner = Scanner::new(text, language);
    let mut kept = String::new();
    let measure = |next: &mut Scanner| {
        next.eat_phrase(&WORDS, |word| word == Word::Measure)?;
        next.skip_while(|c| matches!(c, ' ' | ':'));
        next.at_digit()
            .then(|| next.skip_while(|c| c.is_ascii_digit() || c == '/'))?;
        next.eat_common(&[Common::Unit]);
        Some(())
    };
    while scanner.peek().is_some() {
        let start = scanner.position;
        if !(scanner.after_space() && scanner.attempt(measure).is_some()) {
            scanner.position += 1;
            kept += scanner.typed(start);
        }
    }
    kept
}

struct Reader<'a> {
    line: &'a Line,
    /// Those that are not read yet.
    tokens: Vec<Token>,
    creature: Creature,
}

impl Reader<'_> {
    /// Drops the small words of `a wolf with 11 hp each and ac 12`. With a capital, one is a name.
    fn drop_links(&mut self) {
        let is_figure = |token: &Token| matches!(token.kind, Kind::Word(_));
        for index in (0..self.tokens.len()).rev() {
            let word = self.line.text_of(&self.tokens[index]);
            let follows_figure = self.tokens[..index].iter().any(is_figure);
            let is_link = matches!(
                WORDS.meaning_of(word),
                Some(Word::And | Word::ShortAnd | Word::To | Word::Of | Word::Points)
            ) || Keyword::Article.is(word)
                || Scanner::new(word, Language::ENGLISH).eat_common(&[Common::Link]);
            let is_dropped = match &self.tokens[index + 1..] {
                [] => follows_figure,
                [next, ..] if index == 0 => {
                    Keyword::Article.is(word) && (next.kind == Kind::Name || is_figure(next))
                }
                [next, rest @ ..] => {
                    is_figure(next)
                        || (next.kind != Kind::Name
                            && (follows_figure || rest.first().is_some_and(is_figure)))
                }
            };
            if self.tokens[index].kind == Kind::Name
                && is_link
                && is_dropped
                && !word.starts_with(char::is_uppercase)
            {
                self.tokens.remove(index);
            }
        }
        // `rolled 13 for initiative` says it twice.
        let is_key = |token: &Token| token.kind == Kind::Word(Word::Initiative);
        if let Some(at) = self
            .tokens
            .windows(3)
            .position(|three| is_key(&three[0]) && three[1].number().is_some() && is_key(&three[2]))
        {
            self.tokens.remove(at + 2);
        }
    }

    /// A number in words is one where it opens the line or follows a keyword. `One Eye` is a name.
    fn settle_spoken_numbers(&mut self) {
        for index in 0..self.tokens.len() {
            let Kind::Spoken(number) = self.tokens[index].kind else {
                continue;
            };
            let is_figure = |at: Option<usize>| {
                at.and_then(|at| self.tokens.get(at)).is_some_and(|token| {
                    matches!(
                        token.kind,
                        Kind::Word(Word::HitPoints | Word::Armour | Word::Initiative)
                    )
                })
            };
            let next = self.tokens.get(index + 1).map(|next| next.kind);
            let is_count = index == 0
                && next == Some(Kind::Name)
                && (number > 1 || !self.line.text.trim_start().starts_with(char::is_uppercase));
            let is_before_figure = index > 0
                && is_figure(Some(index + 1))
                && self
                    .tokens
                    .get(index + 2)
                    .is_none_or(|after| matches!(after.kind, Kind::Word(_)));
            self.tokens[index].kind =
                if is_count || is_figure(index.checked_sub(1)) || is_before_figure {
                    Kind::Number(number)
                } else {
                    Kind::Name
                };
        }
    }

    /// Reads `hp 7` and `7 hp`. It goes from the right, which gives `7 hp 15 ac` its meaning too.
    fn figures(&mut self) -> Result<(), Problem> {
        let mut index = self.tokens.len();
        // Where the tokens that are already taken begin.
        let mut end = self.tokens.len();
        while index > 0 {
            index -= 1;
            let Kind::Word(key @ (Word::HitPoints | Word::Armour | Word::Initiative)) =
                self.tokens[index].kind
            else {
                continue;
            };
            let suits = |at: &usize| *at < end && takes(key, self.tokens[*at].kind);
            let has_colon = self
                .tokens
                .get(index + 1)
                .is_some_and(|next| next.kind == Kind::Colon);
            let after = index + 1 + usize::from(has_colon);
            let Some(at) = Some(after)
                .filter(suits)
                .or(index.checked_sub(1).filter(suits))
            else {
                // `Animated Armor` has a keyword in its name, and `init adv` needs none.
                if key == Word::Initiative
                    && after < end
                    && matches!(self.tokens[after].kind, Kind::Word(_))
                {
                    self.tokens.drain(index..after);
                    end = index;
                } else if key == Word::Armour && length(self.line.text_of(&self.tokens[index])) > 2
                {
                    self.tokens[index].kind = Kind::Name;
                }
                continue;
            };

            let mut last = at.max(index);
            self.figure(key, at, has_colon)?;
            if key == Word::HitPoints
                && self.tokens[at].kind == Kind::Sum
                && let Some(next) = self.tokens[..end]
                    .get(at + 1)
                    .filter(|next| next.kind == Kind::Signed)
            {
                self.creature.doubt = Some(Doubt::Bonus(self.line.text_of(next).to_owned()));
                last += 1;
            }
            index = at.min(index);
            self.tokens.drain(index..=last);
            end = index;
        }
        Ok(())
    }

    fn figure(&mut self, key: Word, at: usize, has_colon: bool) -> Result<(), Problem> {
        let token = self.tokens[at].clone();
        let text = self.line.text_of(&token);
        let is_equals = has_colon && self.line.text[..token.span.start].ends_with('=');
        let creature = &mut self.creature;
        let was_given = match (key, token.kind) {
            (_, Kind::Number(number) | Kind::Decimal(number, _) | Kind::Fraction(_, number))
                if number > LARGEST_NUMBER =>
            {
                return Err(Problem::NotUnderstood(text.into()));
            }
            (Word::Armour, Kind::Number(armour)) => creature.armour.replace(armour).is_some(),
            (Word::Initiative, Kind::Number(total)) => creature.initiative.replace(total).is_some(),
            (Word::Initiative, Kind::Decimal(total, millionths)) => {
                creature.tiebreak = millionths;
                creature.initiative.replace(total).is_some()
            }
            (_, Kind::Number(points)) => creature.hit_points.replace(points.to_string()).is_some(),
            // `init -1` is a modifier, so a total below 0 is written `init =-1`.
            (Word::Initiative, _) => match text.parse() {
                Ok(total @ ..0) if is_equals => creature.initiative.replace(total).is_some(),
                _ => !std::mem::replace(&mut creature.modifier, text.into()).is_empty(),
            },
            (_, Kind::Fraction(current, most)) if current <= most => {
                creature.most_hit_points = Some(most);
                creature.hit_points.replace(current.to_string()).is_some()
            }
            (_, Kind::Fraction(..)) => return Err(Problem::NotUnderstood(text.into())),
            _ => creature.hit_points.replace(text.into()).is_some(),
        };
        if was_given {
            return Err(Problem::Repeated(text.into()));
        }
        Ok(())
    }

    /// Reads what has no keyword: the count, the name, the modifier and the flags.
    fn rest(&mut self) -> Result<(), Problem> {
        let tokens = std::mem::take(&mut self.tokens);
        let is_name = |token: &Token| matches!(token.kind, Kind::Name | Kind::Mention(_));
        let mut name: Vec<Token> = Vec::new();
        let mut modifier = Vec::new();
        let mut is_after_colon = false;

        for (index, token) in tokens.iter().enumerate() {
            let text = self.line.text_of(token);
            let next_is_name = tokens.get(index + 1).is_some_and(is_name);
            let gap = name
                .last()
                .map(|last| &self.line.text[last.span.end..token.span.start]);
            let extends_name =
                gap.is_some_and(|gap| !gap.contains(char::is_alphanumeric) && !gap.contains(':'));
            match token.kind {
                Kind::Colon => is_after_colon = true,
                Kind::Word(Word::Hidden) => self.creature.is_hidden = Some(true),
                Kind::Word(Word::Visible) | Kind::Denied(Word::Hidden) => {
                    self.creature.is_hidden = Some(false)
                }
                Kind::Word(Word::Advantage) => modifier.push("adv"),
                Kind::Word(Word::Disadvantage) => modifier.push("dis"),
                Kind::Denied(_) => {}
                Kind::Times(count) => self.count(count, text)?,
                Kind::Number(count) if name.is_empty() && next_is_name => {
                    self.count(count, text)?
                }
                // A d20 is for its initiative.
                Kind::Sum if index == 0 && next_is_name && !text.contains("20") => {
                    self.creature.count_dice = Some(text.into())
                }
                Kind::Name if !name.is_empty() && (may_mean_hidden(text) || is_flag(text)) => {
                    return Err(Problem::NotUnderstood(text.into()));
                }
                Kind::Name | Kind::Mention(_) if name.is_empty() || extends_name => {
                    name.push(token.clone())
                }
                // After a count, another number before a word is more likely a second count.
                Kind::Number(_)
                    if extends_name && next_is_name && self.creature.count.is_none() =>
                {
                    name.push(token.clone())
                }
                Kind::Number(number)
                    if self.creature.doubt.is_none()
                        && number <= LARGEST_NUMBER
                        && (extends_name
                            || name.is_empty()
                            || (is_after_colon && modifier.is_empty())) =>
                {
                    self.creature.doubt = Some(Doubt::Number(number));
                }
                Kind::Signed
                    if gap == Some("")
                        && self.creature.doubt.is_none()
                        && let Ok(number @ ..0) = text.parse::<i32>() =>
                {
                    self.creature.doubt = Some(Doubt::Hyphen(-i64::from(number)));
                }
                Kind::Signed | Kind::Sum => modifier.push(text),
                Kind::Name if is_after_colon => modifier.push(text),
                _ => return Err(Problem::NotUnderstood(text.into())),
            }
        }

        let creature = &mut self.creature;
        creature.name = self.line.name(&name);
        if !creature.modifier.is_empty() {
            modifier.insert(0, &creature.modifier);
        }
        creature.modifier = modifier.join(" ");
        if creature.initiative.is_some() && !creature.modifier.is_empty() {
            return Err(Problem::Repeated(creature.modifier.clone()));
        }
        Ok(())
    }

    fn count(&mut self, count: i64, text: &str) -> Result<(), Problem> {
        let Ok(count @ 1..=MOST_OF_A_KIND) = usize::try_from(count) else {
            return Err(Problem::Count);
        };
        let follows_number = matches!(self.creature.doubt, Some(Doubt::Number(_)))
            && text.chars().all(char::is_numeric);
        if self.creature.count.replace(count).is_some() || follows_number {
            return Err(Problem::Repeated(text.into()));
        }
        Ok(())
    }
}

fn takes(key: Word, value: Kind) -> bool {
    matches!(
        (key, value),
        (_, Kind::Number(_))
            | (Word::HitPoints, Kind::Sum | Kind::Fraction(..))
            | (
                Word::Initiative,
                Kind::Sum | Kind::Signed | Kind::Decimal(..)
            )
    )
}

/// Such a word must not become part of a name, which would show the creature to the table.
fn may_mean_hidden(word: &str) -> bool {
    let word = fold(word);
    let could_be = |(phrase, meaning): &(String, Word)| {
        *meaning == Word::Hidden
            && length(&word) > 4
            && word.chars().next() == phrase.chars().next()
    };
    Word::Invisible.is(&word) || !slips(&word, WORDS.phrases().filter(could_be), 1).is_empty()
}

/// Another bot's flag, such as `-h` for hidden.
fn is_flag(word: &str) -> bool {
    word.strip_prefix('-')
        .is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}
