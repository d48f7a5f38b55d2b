//! From a question to its topic. Where that is not plain, it gives the nearest ones and no guess.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use tablewright_dice::systems::{Outcome, System};
use tablewright_text::i18n::vocabulary::{Vocabulary, stems};
use tablewright_text::{fold, is_one_slip, length, name_key, nearest, singulars, slips, work};

use super::spell::{SPELLS, Spell};
use super::summary::{SUMMARIES, Summary};

static WORDS: LazyLock<Vocabulary<Word>> = LazyLock::new(|| Vocabulary::load("rulings"));
static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let summaries = SUMMARIES.iter().flat_map(|(id, summary)| {
        [id].into_iter()
            .chain(summary.names.values().flatten())
            .map(move |name| (name.as_str(), Topic::Summary(id, summary)))
    });
    let spells = SPELLS.iter().flat_map(|spell| {
        [spell.name]
            .into_iter()
            .chain(spell.translations.iter().copied())
            .map(move |name| (name, Topic::Spell(spell)))
    });
    let systems = System::all().iter().flat_map(|system| {
        system
            .names
            .iter()
            .chain(&system.plain_names)
            .chain([&system.game])
            .map(move |name| (name.as_str(), Topic::System(system)))
    });
    let boxes = SUMMARIES.iter().flat_map(|(id, summary)| {
        summary.boxes.values().flatten().map(move |name| Name {
            words: words(name),
            topic: Topic::Summary(id, summary),
            is_box: true,
        })
    });
    summaries
        .chain(spells)
        .chain(systems)
        .chain(own_outcomes())
        .map(|(name, topic)| Name {
            words: words(name),
            topic,
            is_box: false,
        })
        .chain(boxes)
        .filter(|name| !name.words.is_empty())
        .collect()
});

/// The outcomes of several words that only one game has, such as a messy critical. A critical hit is
/// anyone's.
fn own_outcomes() -> impl Iterator<Item = (&'static str, Topic)> {
    let all = || System::all().iter().flat_map(Outcome::all_of);
    let games = all().counts_by(Outcome::id);
    all()
        .filter(move |outcome| {
            outcome.id().contains('_')
                && !outcome.id().starts_with("critical")
                && games[outcome.id()] == 1
        })
        .map(|outcome| (outcome.id(), Topic::System(outcome.system)))
}

/// These names of rules and games are everyday words too.
const EVERYDAY: [&str; 11] = [
    "help",
    "ready",
    "attack",
    "alien",
    "blades",
    "exalted",
    "fate",
    "lancer",
    "mothership",
    "risk",
    "traveller",
];
/// The shortest words of a name that may be misspelt inside a sentence.
const SLIP_IN_PHRASE: usize = 6;
const SLIP_ALONE: usize = 10;
const MOST_WORDS: usize = 40;
const MOST_OFFERED: usize = 5;

/// The keys of the `[rulings]` section of the vocabulary.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
enum Word {
    Filler,
    Spell,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// With its id.
    Summary(&'static str, &'static Summary),
    Spell(&'static Spell),
    System(&'static System),
    /// By its place among the table's own.
    House(usize),
}

pub enum Found {
    /// The answer, and then the others of the same name.
    One(Topic, Vec<Topic>),
    /// The question names these, or is only near them.
    Unclear(Vec<Topic>),
}

struct Name {
    words: Vec<String>,
    topic: Topic,
    /// It is a box of Yacht, which every dice game has.
    is_box: bool,
}

fn words(text: &str) -> Vec<String> {
    fold(text)
        .replace('\'', "")
        .split(|c: char| !c.is_alphanumeric())
        .map(name_key)
        .filter(|word| !word.is_empty())
        .take(MOST_WORDS)
        .collect()
}

impl Name {
    /// One word such as `light` or `fate` names its topic only in a question that says nothing else.
    fn is_weak(&self) -> bool {
        let [only] = &self.words[..] else {
            return false;
        };
        let is_everyday = EVERYDAY.iter().any(|word| name_key(word) == *only);
        match self.topic {
            Topic::Summary(..) => is_everyday,
            Topic::System(system) => {
                is_everyday || length(only) < 4 || system.plain_names.contains(only)
            }
            Topic::House(_) => false,
            Topic::Spell(_) => true,
        }
    }

    fn is_general(&self) -> bool {
        self.is_box || matches!(self.topic, Topic::Summary(_, summary) if summary.is_general)
    }
}

/// A name, and the words of the question that it stands in.
type Mention<'a> = (&'a Name, Range<usize>);

struct Question<'a> {
    typed: Vec<&'a str>,
    /// The titles of the table's own rules.
    own: Vec<Name>,
}

/// `house` has the titles of the table's own rules, which win over built-in ones of their name.
/// `dice_game` is the id of the one that it plays.
pub fn find(question: &str, house: &[&str], dice_game: Option<&str>) -> Found {
    let folded = fold(question).replace('\'', "");
    let typed = folded
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !name_key(word).is_empty());
    let question = Question {
        typed: typed.take(MOST_WORDS).collect(),
        own: own_names(house),
    };
    let mut found = question.mentions();
    // `a crit on the paralysed` is about paralysis, unless the table has its own rule for crits.
    let gives_way = |name: &Name| name.is_general() && question.house_rule(name.topic).is_none();
    found.sort_by_key(|(name, _)| gives_way(name));
    let Some((name, span)) = found.first() else {
        return question.misspelt();
    };

    let played = dice_game
        .and_then(|id| SUMMARIES.get_key_value(id))
        .map(|(id, summary)| Topic::Summary(id, summary));
    let ruled = |name: &Name| {
        question
            .house_rule(name.topic)
            .or(played.filter(|_| name.is_box))
    };
    let topics = found
        .iter()
        .flat_map(|(name, _)| ruled(name).into_iter().chain([name.topic]));
    let mut topics = distinct(topics, usize::MAX);
    let firsts = found
        .iter()
        .filter(|(other, _)| gives_way(name) || !gives_way(other))
        .unique_by(|(_, span)| span.clone())
        .map(|(name, _)| ruled(name).unwrap_or(name.topic));
    let is_said = |at: &usize| {
        span.contains(at)
            || found
                .iter()
                .any(|(other, span)| gives_way(other) && span.contains(at))
    };
    let is_alone = (0..question.typed.len()).all(|at| is_said(&at) || question.is_idle(at));
    match firsts.dedup().exactly_one() {
        Ok(topic) if !name.is_weak() || is_alone => {
            topics.retain(|other| *other != topic);
            Found::One(topic, topics)
        }
        _ => Found::Unclear(distinct(topics, MOST_OFFERED)),
    }
}

impl Question<'_> {
    fn names(&self) -> impl Iterator<Item = &Name> {
        self.own.iter().chain(NAMES.iter())
    }

    fn is_idle(&self, at: usize) -> bool {
        WORDS.meaning_of(self.typed[at]).is_some()
            || self.typed[at].starts_with(|c: char| c.is_ascii_digit())
    }

    /// The table's own rule that has a name of this topic.
    fn house_rule(&self, topic: Topic) -> Option<Topic> {
        let names = NAMES
            .iter()
            .filter(|name| name.topic == topic)
            .collect_vec();
        let rule = self
            .own
            .iter()
            .find(|rule| names.iter().any(|name| name.words == rule.words))?;
        Some(rule.topic)
    }

    /// Leaves out a name that is a part of a longer one.
    fn mentions(&self) -> Vec<Mention<'_>> {
        let forms_of = |word: &str| {
            let forms = [word.to_owned(), format!("{word}s")]
                .into_iter()
                .chain(singulars(word))
                .chain(stems(word).map(String::from));
            forms.map(|form| name_key(&form)).collect_vec()
        };
        let forms = self.typed.iter().map(|word| forms_of(word)).collect_vec();
        work::spend(20 * NAMES.len() * forms.len().max(1));
        let place = |name: &Name| {
            // A slip is safe to pass over in a long word, or where the name's other words agree.
            let shortest = if name.words.len() > 1 {
                SLIP_IN_PHRASE
            } else {
                SLIP_ALONE
            };
            let is_slip = |typed: &String, word: &String| {
                length(word) >= shortest
                    && typed.chars().next() == word.chars().next()
                    && is_one_slip(typed, word)
            };
            let fits = |run: &[Vec<String>]| {
                run.iter().zip(&name.words).all(|(forms, word)| {
                    forms.contains(word) || forms.first().is_some_and(|typed| is_slip(typed, word))
                })
            };
            let start = forms.windows(name.words.len()).position(fits)?;
            Some(start..start + name.words.len())
        };
        let all = self
            .names()
            .filter_map(|name| Some((name, place(name)?)))
            .collect_vec();

        let is_inside = |inner: &Range<usize>| {
            all.iter().any(|(_, outer)| {
                outer.start <= inner.start && inner.end <= outer.end && inner.len() < outer.len()
            })
        };
        // The `heal` of `how much does cure wounds heal` is no second spell.
        let says_more = all
            .iter()
            .any(|(_, span)| !span.clone().all(|at| self.is_idle(at)));
        let is_incidental =
            |(name, span): &Mention| says_more && name.is_weak() && self.is_idle(span.start);
        let mut found = all
            .iter()
            .filter(|mention| !is_inside(&mention.1) && !is_incidental(mention))
            .cloned()
            .collect_vec();
        if self
            .typed
            .iter()
            .any(|word| WORDS.meaning_of(word) == Some(Word::Spell))
        {
            found.sort_by_key(|(name, _)| !matches!(name.topic, Topic::Spell(_)));
        }
        found
    }

    /// For a question that has no name in it.
    fn misspelt(&self) -> Found {
        let asked = (0..self.typed.len())
            .filter(|&at| !self.is_idle(at))
            .map(|at| self.typed[at])
            .collect_vec();
        let whole = asked.concat();
        let keys = || self.names().map(|name| (name.words.concat(), name.topic));
        if let [only] = slips(&whole, keys(), 2)[..]
            && length(&whole) > 5
        {
            return match self.house_rule(only) {
                Some(rule) => Found::One(rule, vec![only]),
                None => Found::One(only, Vec::new()),
            };
        }
        let long = asked
            .iter()
            .filter(|word| length(word) > 3)
            .take(MOST_OFFERED);
        let slipped = long.clone().flat_map(|word| slips(word, keys(), 1));
        let by_word =
            slipped.chain(long.flat_map(|word| starting(word, self.names()).into_iter().take(2)));
        Found::Unclear(distinct(
            nearest(&whole, keys(), 3).into_iter().chain(by_word),
            MOST_OFFERED,
        ))
    }
}

fn own_names(house: &[&str]) -> Vec<Name> {
    let names = house.iter().enumerate().map(|(index, title)| Name {
        words: words(title),
        topic: Topic::House(index),
        is_box: false,
    });
    names.filter(|name| !name.words.is_empty()).collect()
}

fn distinct(topics: impl IntoIterator<Item = Topic>, most: usize) -> Vec<Topic> {
    let mut kept = Vec::new();
    for topic in topics {
        if kept.len() < most && !kept.contains(&topic) {
            kept.push(topic);
        }
    }
    kept
}

/// The topics with a name in which each typed word starts a word, the shortest first.
fn starting<'a>(typed: &str, names: impl Iterator<Item = &'a Name>) -> Vec<Topic> {
    let typed = words(typed);
    let fitting = names.filter(|name| {
        typed
            .iter()
            .all(|start| name.words.iter().any(|word| word.starts_with(start)))
    });
    let by_length = fitting.sorted_by_key(|name| {
        if typed.is_empty() {
            0
        } else {
            name.words.concat().len()
        }
    });
    distinct(by_length.map(|name| name.topic), 25)
}

pub fn completions(typed: &str, house: &[&str]) -> Vec<Topic> {
    starting(typed, own_names(house).iter().chain(NAMES.iter()))
}

impl Topic {
    /// What tells a built-in one from all others, as `spell.Light` does.
    pub fn key(self) -> Option<String> {
        match self {
            Self::Summary(id, _) => Some(format!("rule.{id}")),
            Self::Spell(spell) => Some(format!("spell.{}", spell.name)),
            Self::System(system) => Some(format!("system.{}", system.id())),
            Self::House(_) => None,
        }
    }

    pub fn with_key(key: &str) -> Option<Self> {
        match key.split_once('.')? {
            ("rule", id) => SUMMARIES
                .get_key_value(id)
                .map(|(id, summary)| Self::Summary(id, summary)),
            ("spell", name) => SPELLS
                .iter()
                .find(|spell| spell.name == name)
                .map(Self::Spell),
            (_, id) => System::named(id).map(Self::System),
        }
    }
}
