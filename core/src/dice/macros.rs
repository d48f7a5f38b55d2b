//! Names that stand for dice.

use std::collections::BTreeMap;

use super::parse::words::is_keyword;
use super::syntax::{Body, Expr, Notation};
use super::{Error, ErrorKind, Range};
use crate::Limits;
use crate::i18n::{Text, msg};
use crate::text::{fold, name_key, nearest};

/// Replacing names can shrink an expression as well as grow it, so its length alone does not bound
/// the work.
const MOST_REPLACEMENTS: usize = 500;

/// Whether a macro could have this name, which must be folded.
pub(crate) fn is_free_name(name: &str, limits: &Limits) -> bool {
    let is_unknown =
        |error: Error| error.kind == ErrorKind::UnknownName && error.span == Some(0..name.len());
    !is_keyword(name) && Notation::parse(name, limits).is_err_and(is_unknown)
}

/// Whether an expression has this folded name among its words.
pub(crate) fn mentions(text: &str, name: &str) -> bool {
    fold(text)
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .any(|word| word == name)
}

/// Replaces each name in `text` by what it stands for. Mistakes in `text` itself are left for the
/// parser to find.
pub(crate) fn expand(
    text: &str,
    macros: &BTreeMap<String, String>,
    limits: &Limits,
) -> Result<String, Error> {
    Expander {
        macros,
        limits,
        path: Vec::new(),
        replacements: 0,
    }
    .expand(text)
}

struct Expander<'a> {
    macros: &'a BTreeMap<String, String>,
    limits: &'a Limits,
    /// The macros being expanded, the outermost first.
    path: Vec<String>,
    replacements: usize,
}

impl Expander<'_> {
    fn expand(&mut self, text: &str) -> Result<String, Error> {
        let mut text = text.to_owned();
        // The target and label of a macro that leads, which the whole roll takes unless it has its
        // own.
        let mut inherited = (None, None);
        loop {
            let span = match Notation::parse(&text, self.limits) {
                Err(Error {
                    kind: ErrorKind::UnknownName,
                    span: Some(span),
                    ..
                }) => span,
                Ok(mut notation) if inherited != (None, None) => {
                    if let Some(part) = notation.parts.last_mut() {
                        let (test, label) = inherited;
                        part.test = part.test.or(test);
                        part.label = part.label.take().or(label);
                    }
                    return Ok(notation.to_string());
                }
                _ => return Ok(text),
            };
            let body = self.body(&text[span.clone()])?;
            let mut notation = Notation::parse(&body, self.limits).map_err(|error| Error {
                span: None,
                readings: Vec::new(),
                ..error
            })?;
            let leads = span.start == 0;
            let is_single = notation.parts.len() == 1;
            if let Some(part) = notation.parts.last_mut() {
                let label = part.label.take();
                if leads && !text.contains(';') {
                    inherited = (part.test.take_if(|_| is_single), label);
                }
            }
            text.replace_range(span, &self.spelling(&notation, &body, leads));
        }
    }

    fn body(&mut self, typed: &str) -> Result<String, Error> {
        let name = fold(typed);
        let Some(body) = self.macros.get(&name) else {
            return Err(self.unknown(typed));
        };
        if let Some(start) = self.path.iter().position(|other| *other == name) {
            let links = self.path[start..].iter().rev();
            let chain = links.fold(Text::from(name), |rest, name| {
                msg!("dice-macro-uses", name = name, rest = rest)
            });
            return Err(Error::new(
                ErrorKind::Invalid,
                msg!("dice-macro-circle", chain = chain),
            ));
        }
        self.replacements += 1;
        let depth = self.limits.expression_depth;
        if self.path.len() >= depth || self.replacements > MOST_REPLACEMENTS {
            return Err(Error::new(
                ErrorKind::Limit,
                msg!(
                    "dice-too-many-macros",
                    most = MOST_REPLACEMENTS,
                    depth = depth
                ),
            ));
        }
        self.path.push(name);
        let expanded = self.expand(body);
        self.path.pop();
        expanded
    }

    fn unknown(&self, typed: &str) -> Error {
        let near = nearest(
            typed,
            self.macros.keys().map(|name| (name_key(name), name)),
            2,
        );
        let problem = match self.path.last() {
            Some(user) => msg!(
                "dice-unknown-macro-within",
                typed = Text::quoted(typed),
                user = user
            ),
            None => msg!("dice-unknown-macro", typed = Text::quoted(typed)),
        };
        let advice = Text::did_you_mean(near).unwrap_or_else(|| msg!("dice-example"));
        Error::new(ErrorKind::UnknownName, problem.then(advice))
    }

    /// The macro as one term, as far as it is one.
    fn spelling(&self, notation: &Notation, body: &str, leads: bool) -> String {
        // A bonus such as +3 is a d20 check where it leads, and a number anywhere else.
        let constant = Range::of(body, self.limits).ok().filter(|range| {
            range
                .notation
                .parts
                .iter()
                .all(|part| matches!(&part.body, Body::Plain(expr) if !expr.has_dice()))
        });
        if let Some(range) = constant {
            return if leads && fold(body).starts_with(['+', '-']) {
                format!("{:+}", range.min)
            } else {
                format!("({})", range.min)
            };
        }
        match notation.parts.as_slice() {
            [part]
                if part.repeats == 1
                    && part.test.is_none()
                    && matches!(
                        part.body,
                        Body::Plain(Expr::Chain(..) | Expr::Negative(_) | Expr::Tagged(..))
                    ) =>
            {
                format!("({part})")
            }
            _ => notation.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn expanded(text: &str) -> Result<String, Error> {
        let saved = [
            ("smite", "2d8+1 # radiant"),
            ("dex", "+3"),
            ("save", "1d20+5 dc 15"),
            ("sneak", "1d20+dex"),
            ("hit", "attack +dex 1d8"),
            ("ping", "pong"),
            ("pong", "1+ping"),
            ("stale", "gone"),
        ];
        let mut macros: BTreeMap<String, String> =
            saved.map(|(name, body)| (name.into(), body.into())).into();
        macros.extend((0..30).map(|level| {
            (
                format!("level{level}"),
                format!("level{0}+level{0}", level + 1),
            )
        }));
        macros.insert("level30".into(), "1".into());
        Ok(Notation::parse(
            &expand(text, &macros, &Limits::default())?,
            &Limits::default(),
        )?
        .to_string())
    }

    #[test]
    fn a_macro_is_one_term_anywhere() {
        let cases = [
            ("SMITE+4", "2d8+1+4 # radiant"),
            ("10-smite*2", "10-(2d8+1)*2"),
            ("dex", "1d20+3"),
            ("save+2", "1d20+5+2 >= 15"),
            ("sneak adv # hide", "2d20kh1+3 # hide"),
            ("2x hit ac 12", "2x attack +3 ac 12 1d8"),
        ];
        for (text, normal) in cases {
            assert_eq!(expanded(text).unwrap(), normal);
        }
    }

    #[test]
    fn cycles_bombs_and_missing_names_are_refused() {
        for (text, words) in [
            ("ping", "ping uses pong uses ping"),
            ("level0", "500 times"),
            ("stale", "the macro stale uses"),
            ("smiet", "mean smite?"),
        ] {
            let message = expanded(text).unwrap_err().message;
            assert!(message.contains(words), "{message}");
        }
    }

    #[test]
    fn a_name_cannot_read_as_notation() {
        let free = |name| is_free_name(name, &Limits::default());
        assert!(
            ["smite", "dagger", "fire_bolt2", "шар"]
                .into_iter()
                .all(free)
        );
        assert!(
            ![
                "d20", "df", "adv", "crit", "kh3", "stats", "max", "2x", "a b", "a+b", "w6", ""
            ]
            .into_iter()
            .any(free)
        );
    }
}
