//! Reads `Ann 5, Bo -2, Team Red +2d6`, with or without commas, and with either part first.

use itertools::Itertools;
use tablewright_text::i18n::Language;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::vocabulary::stems;
use tablewright_text::list;

use super::sheet::{ScoreSheet, Who};
use crate::tokens::{Kind, Line, Token};
use crate::words::Word;

const KEYWORDS: [Word; 5] = [
    Word::And,
    Word::ShortAnd,
    Word::To,
    Word::From,
    Word::Points,
];

/// A name with its amount. Either may have been left out.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub who: Option<Who>,
    /// A number or dice, with any sign.
    pub amount: Option<String>,
}

/// `me` is the caller. The sheet's own names settle whether `Team 1` is a name.
pub fn read(text: &str, sheet: &ScoreSheet, me: &Who, language: Language) -> Vec<Entry> {
    let mut entries = Vec::new();
    for piece in list::lines(text).into_iter().flat_map(list::at_commas) {
        let reader = Reader {
            line: Line::new(piece, &KEYWORDS, language),
            sheet,
            me,
        };
        entries.extend(reader.entries());
    }
    entries
}

struct Reader<'a> {
    line: Line,
    sheet: &'a ScoreSheet,
    me: &'a Who,
}

fn is_amount(token: &Token) -> bool {
    matches!(
        token.kind,
        Kind::Number(_)
            | Kind::Decimal(..)
            | Kind::Signed
            | Kind::Sum
            | Kind::Fraction(..)
            | Kind::Times(_)
    )
}

fn is_name(token: &Token) -> bool {
    matches!(token.kind, Kind::Name | Kind::Mention(_))
}

impl Reader<'_> {
    fn entries(&self) -> Vec<Entry> {
        let tokens = self.with_numbered_names();
        let mut runs: Vec<&[Token]> = tokens
            .chunk_by(|a, b| is_amount(a) == is_amount(b))
            .filter(|run| run.iter().any(|token| is_amount(token) || is_name(token)))
            .collect();

        // In `I give 2 to Bo`, the points are not mine.
        if let [giver, _, [to, names @ ..]] = runs[..]
            && Word::Me.is(&self.line.name(trimmed(giver)))
            && to.kind == Kind::Word(Word::To)
            && names
                .split(stands_between)
                .all(|name| self.is_known(trimmed(name)))
        {
            runs.remove(0);
        }
        let mut entries: Vec<Entry> = Vec::new();
        for pair in runs.chunks(2) {
            if let [last] = pair
                && let Some(([], spared)) = self.at_except(last)
                && !entries.is_empty()
            {
                entries.retain(|entry| {
                    entry
                        .who
                        .as_ref()
                        .is_none_or(|who| !self.is_among(who, spared))
                });
                continue;
            }
            // `Ann 2 for longest road` ends in a reason.
            if let [reason] = pair
                && !entries.is_empty()
                && reason[0].kind == Kind::Word(Word::To)
                && !self.is_known(trimmed(reason))
            {
                continue;
            }
            let amount = pair.iter().find(|run| is_amount(&run[0]));
            let Some(names) = pair.iter().find(|run| !is_amount(&run[0])) else {
                entries.push(Entry {
                    who: None,
                    amount: amount.map(|run| self.amount(run, false)),
                });
                continue;
            };
            let is_taken = is_taken(&tokens, pair, names);
            let follows_entry = !entries.is_empty();
            entries.extend(self.people(names).into_iter().map(|who| Entry {
                who: Some(if follows_entry {
                    self.without_and(who)
                } else {
                    who
                }),
                amount: amount.map(|run| self.amount(run, is_taken)),
            }));
        }
        entries
    }

    /// The tokens, with each number that belongs to the name before it made part of that name.
    fn with_numbered_names(&self) -> Vec<Token> {
        let mut tokens = self.line.tokens.clone();
        let has_digits = tokens.iter().any(is_amount);
        for index in 0..tokens.len() {
            let start = index
                - tokens[..index]
                    .iter()
                    .rev()
                    .take_while(|token| is_name(token))
                    .count();
            let is_in_name = (index + 1..=tokens.len().min(index + 3))
                .any(|end| self.is_known(&tokens[start..end]));
            let is_counted = tokens
                .get(index + 1)
                .is_some_and(|next| next.kind == Kind::Word(Word::Points));
            let is_inside = index > 0 && index + 1 < tokens.len();
            tokens[index].kind = match tokens[index].kind {
                Kind::Spoken(number) if (!has_digits || is_counted) && !is_in_name => {
                    Kind::Number(number)
                }
                // As a capital, it is someone's initial.
                Kind::Word(Word::ShortAnd)
                    if is_inside
                        && !self
                            .line
                            .text_of(&tokens[index])
                            .starts_with(char::is_uppercase) =>
                {
                    Kind::Word(Word::And)
                }
                Kind::Name
                    if is_inside
                        && !is_in_name
                        && is_amount(&tokens[index - 1])
                        && is_name(&tokens[index + 1])
                        && means_off(self.line.text_of(&tokens[index])) =>
                {
                    Kind::Word(Word::From)
                }
                Kind::Name
                    if is_inside
                        && is_name(&tokens[index - 1])
                        && Keyword::Each.is(self.line.text_of(&tokens[index])) =>
                {
                    Kind::Word(Word::Points)
                }
                Kind::Name if !is_in_name && self.leads_to_name(&tokens[index..]) => {
                    Kind::Word(Word::To)
                }
                Kind::Spoken(_) | Kind::Word(Word::ShortAnd) => Kind::Name,
                kind => kind,
            };
        }
        for index in 1..tokens.len() {
            let words = tokens[..index]
                .iter()
                .rev()
                .take_while(|token| is_name(token));
            let start = index - words.count();
            if start == index || !matches!(tokens[index].kind, Kind::Number(_)) {
                continue;
            }
            let is_followed = tokens
                .get(index + 1)
                .is_some_and(|next| is_amount(next) || next.kind == Kind::Colon);
            let is_last_after_amount = index + 1 == tokens.len() && is_amount(&tokens[0]);
            if self.is_known(&tokens[start..=index])
                || (!self.is_known(&tokens[start..index]) && (is_followed || is_last_after_amount))
            {
                tokens[index].kind = Kind::Name;
            }
        }
        tokens
    }

    /// Whether the tokens start like the `a Ana` of `3 a Ana`.
    fn leads_to_name(&self, tokens: &[Token]) -> bool {
        let word = self.line.text_of(&tokens[0]);
        (Word::BeforeName.is(word) || Word::Of.is(word))
            && !word.starts_with(char::is_uppercase)
            && (2..=tokens.len().min(4)).any(|end| self.is_known(&tokens[1..end]))
    }

    fn is_known(&self, tokens: &[Token]) -> bool {
        self.sheet.find(&self.who(tokens)).is_some()
    }

    /// What stands before an `except`, and the names after it, if the sheet has them all.
    fn at_except<'t>(&self, run: &'t [Token]) -> Option<(&'t [Token], &'t [Token])> {
        let at = run
            .iter()
            .position(|token| Word::Except.is(self.line.text_of(token)))?;
        let spared = &run[at + 1..];
        let is_known = !spared.is_empty()
            && spared
                .split(stands_between)
                .all(|name| self.is_known(trimmed(name)));
        is_known.then_some((&run[..at], spared))
    }

    fn is_among(&self, who: &Who, names: &[Token]) -> bool {
        !names.is_empty()
            && names
                .split(stands_between)
                .any(|name| self.sheet.find(&self.who(trimmed(name))) == self.sheet.find(who))
    }

    /// `Ann and Bo` are two, unless the sheet has them as one.
    fn people(&self, run: &[Token]) -> Vec<Who> {
        let whole = trimmed(run);
        if self.is_known(whole) {
            return vec![self.who(whole)];
        }
        let (named, spared) = self.at_except(whole).unwrap_or((whole, &[]));
        if Word::All.is(&self.line.name(named)) && !self.sheet.counters.is_empty() {
            return self
                .sheet
                .counters
                .iter()
                .map(|counter| counter.who.clone())
                .filter(|who| !self.is_among(who, spared))
                .collect();
        }
        whole
            .chunk_by(|a, b| ![a, b].iter().any(|token| stands_alone(token)))
            .map(trimmed)
            .filter(|name| !name.is_empty())
            .map(|name| self.who(name))
            .collect()
    }

    fn who(&self, tokens: &[Token]) -> Who {
        let name = self.line.name(tokens);
        match tokens {
            [
                Token {
                    kind: Kind::Mention(user),
                    ..
                },
            ] if Some(*user) != self.me.user => Who {
                name: format!("<@{user}>"),
                user: Some(*user),
            },
            [
                Token {
                    kind: Kind::Mention(_),
                    ..
                },
            ] => self.me.clone(),
            _ if Word::Me.is(&name) => self.me.clone(),
            // Arabic joins "to" and "and" to the name.
            _ => {
                let known = [name.as_str()]
                    .into_iter()
                    .chain(stems(&name))
                    .map(Who::named)
                    .find(|who| self.sheet.find(who).is_some());
                known.unwrap_or_else(|| Who::named(name))
            }
        }
    }

    /// A new name without the `and` that Arabic has joined to it.
    fn without_and(&self, who: Who) -> Who {
        let is_own = self.sheet.find(&who).is_some()
            || who.name.split(' ').next().is_some_and(|name| {
                Word::NameWithWaw.is(name) && !stems(name).any(|stem| Word::NameWithWaw.is(stem))
            });
        who.name
            .strip_prefix('و')
            .filter(|name| !is_own && name.chars().count() > 2)
            .map_or(who.clone(), Who::named)
    }

    fn amount(&self, run: &[Token], is_taken: bool) -> String {
        let written = |token: &Token| match (token.kind, self.line.text_of(token)) {
            (Kind::Number(number), words) if words.contains(char::is_alphabetic) => {
                number.to_string()
            }
            (_, text) => text.to_owned(),
        };
        let parts: Vec<String> = run.iter().map(written).collect();
        let amount = parts.join(" ");
        match run {
            [only] if is_taken && matches!(only.kind, Kind::Number(0..)) => format!("-{amount}"),
            [first, ..] if is_taken && first.kind != Kind::Signed => format!("-({amount})"),
            _ => amount,
        }
    }
}

/// Whether a word for taking away goes with a pair of names and amount, in either order.
fn is_taken(tokens: &[Token], pair: &[&[Token]], names: &[Token]) -> bool {
    let is_small = |token: &&Token| matches!(token.kind, Kind::Word(_));
    let (start, end) = (
        pair[0][0].span.start,
        pair.iter()
            .copied()
            .flatten()
            .last()
            .map_or(0, |last| last.span.end),
    );
    // Inside a name, as in `Team from Mars`, the word takes nothing away.
    let mut small = names
        .iter()
        .take_while(|token| !is_name(token))
        .collect_vec();
    if is_amount(&pair[0][0]) {
        // In `take 3 off Bo`, it stands before the amount.
        small.extend(
            tokens
                .iter()
                .rev()
                .skip_while(|token| token.span.start >= start)
                .take_while(is_small),
        );
    } else {
        small.extend(names.iter().rev().take_while(|token| !is_name(token)));
    }
    // German and Persian end on their verb.
    if tokens
        .iter()
        .skip_while(|token| token.span.start < end)
        .all(|token| is_small(&token))
    {
        small.extend(tokens.last());
    }
    small
        .iter()
        .any(|token| token.kind == Kind::Word(Word::From))
}

fn stands_alone(token: &Token) -> bool {
    matches!(token.kind, Kind::Word(Word::And) | Kind::Mention(_))
}

/// The tokens without the small words at their ends.
fn trimmed(tokens: &[Token]) -> &[Token] {
    match (
        tokens.iter().position(is_name),
        tokens.iter().rposition(is_name),
    ) {
        (Some(first), Some(last)) => &tokens[first..=last],
        _ => &[],
    }
}

/// The `off` of `3 off Bo`.
fn means_off(word: &str) -> bool {
    Word::NoLonger.is(word) && !Keyword::Instead.is(word) && !word.starts_with(char::is_uppercase)
}

fn stands_between(token: &Token) -> bool {
    token.kind == Kind::Word(Word::And)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn scores_are_read_in_any_order() {
        let mut sheet = ScoreSheet::default();
        for name in ["Ann", "Team 1", "Salt and Pepper"] {
            sheet.change(&Who::named(name), |_| 0).unwrap();
        }
        let me = Who {
            name: "Mo".into(),
            user: Some(1),
        };
        let lines = [
            ("Ann 5, Bo -2, Team Red +2d6", "Ann=5|Bo=-2|Team Red=+2d6"),
            ("Ann +5 Bo−۳", "Ann=+5|Bo=-3"),
            ("Ann: 1,000; me 3*4", "Ann=1,000|Mo=3*4"),
            ("5 points to Ann and Bo", "Ann=5|Bo=5"),
            ("2 from Ann", "Ann=-2"),
            ("Ann loses 3, Men from Mars 1", "Ann=-3|Men from Mars=1"),
            ("everyone 1", "Ann=1|Team 1=1|Salt and Pepper=1"),
            (
                "Player 2 5, Player 3: 1, +4 Team 2",
                "Player 2=5|Player 3=1|Team 2=+4",
            ),
            ("Ann 5 +3", "Ann=5 +3"),
            ("Team 1", "Team 1=?"),
            ("Ann twenty five and Bo minus two", "Ann=25|Bo=-2"),
            ("Ann 2 thousand, Player Two 3", "Ann=2000|Player Two=3"),
            ("Bia 5 e João menos 2", "Bia=5|João=-2"),
            ("salt and pepper 1", "salt and pepper=1"),
            ("<@7> <@1> 2", "<@7>=2|Mo=2"),
            ("\"Catch 22\" 1, 5", "Catch 22=1|?=5"),
        ];
        for (text, expected) in lines {
            let shown = |entry: Entry| {
                let name = entry.who.map_or("?".into(), |who| who.name);
                format!("{name}={}", entry.amount.unwrap_or("?".into()))
            };
            assert_eq!(
                read(text, &sheet, &me, Language::ENGLISH)
                    .into_iter()
                    .map(shown)
                    .join("|"),
                expected
            );
        }
    }
}
