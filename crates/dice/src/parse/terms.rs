//! A term of a roll with its sign, and the signs that only look like one.

use tablewright_text::i18n::{Text, msg};

use super::draft::{Break, Clause, Draft, Piece, Rule, Term, Wording};
use super::parser::Parser;
use super::reader::Grammar;
use super::words::Word;
use crate::notation::{Body, Part};
use crate::syntax::{Condition, Die, End, Expr, Modifier, Operator, Pool};
use crate::{Error, ErrorKind};

const ABILITY_SCORES: i64 = 6;

impl Parser<'_> {
    pub(super) fn term(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        let start = self.input.position;
        if let Some(piece) = self.dash(draft) {
            return Ok(Some(piece));
        }
        self.question_signed_dice(draft)?;
        self.refuse_flag()?;
        if !draft.has_roll()
            && self.input.sees("-")
            && let Some((low, high)) = self.span_of_numbers()
        {
            return Ok(Some(Piece::Term(Term::of(Expr::spanning(low, high)))));
        }
        // After a group's dice, a number is added to them.
        let follows_base = matches!(&draft.clauses[..], [Clause { piece: Piece::Term(_), span }] if span.is_empty());
        // `8 slashing 4 fire` is one blow.
        let follows_type = self.grammar() == Grammar::Amount
            && matches!(draft.last(), Some(Piece::Word(Wording::DamageType)));
        let sign = self.sign().or_else(|| {
            ((follows_base || follows_type) && self.at_term(true)).then_some(Operator::Add)
        });
        self.input.skip_spaces();
        let leads = sign.is_none() && (!draft.has_roll() || draft.open_break().is_some());
        if let Some(sign) = sign {
            if self.input.peek().is_some_and(char::is_alphabetic) && !self.at_term(true) {
                let is_rider = sign == Operator::Add && draft.has_roll() && self.eat(Word::Rider);
                return Ok(Some(if is_rider {
                    Piece::Word(Wording::Remark)
                } else {
                    Piece::Sign(sign)
                }));
            }
        } else if leads && let Some(term) = self.named_roll() {
            return Ok(Some(Piece::Term(term)));
        } else if leads && self.eat(Word::Stats) {
            self.beyond_sums(start, msg!("dice-sum-no-games"))?;
            return Ok(Some(if self.at_dice() {
                Piece::Rule(Rule::UsualRepeat(ABILITY_SCORES))
            } else {
                Piece::Term(ability_scores())
            }));
        } else {
            let takes_spoken = self.takes_spoken_number(draft);
            if !self.at_term(takes_spoken) {
                return Ok(None);
            }
        }
        let is_first_bonus = sign.is_some() && draft.terms().all(|(_, term)| term.sign.is_some());
        self.tight = is_first_bonus || (draft.awaits_damage() && draft.terms().next().is_none());
        let piece = self.unsigned_term(draft, sign.is_none(), leads);
        self.tight = false;
        Ok(piece?.map(|piece| match piece {
            Piece::Term(term) => Piece::Term(Term { sign, ..term }),
            other => other,
        }))
    }

    /// A roll whose name says its dice and its target, in a text that has no numbers of its own.
    fn named_roll(&mut self) -> Option<Term> {
        let start = self.input.position;
        (!self.input.characters.iter().any(char::is_ascii_digit)).then_some(())?;
        let two_dice = || Pool::plain(2, Die::sided(6));
        let (dice, test) = match self.eat_any(&[Word::DeathSave, Word::SnakeEyes, Word::Boxcars])? {
            Word::DeathSave => (Pool::plain(1, Die::D20), Condition::AtLeast(10)),
            Word::SnakeEyes => (two_dice(), Condition::Equal(2)),
            _ => (two_dice(), Condition::Equal(12)),
        };
        let dice = Expr::Pool(dice);
        let part = Part {
            test: Some(test),
            label: (self.grammar() != Grammar::Question).then(|| self.input.typed(start).into()),
            ..Part::new(Body::Plain(dice.clone()))
        };
        Some(Term {
            source: vec![part],
            ..Term::of(dice)
        })
    }

    /// Whether a number in words is a term here although it has no sign, as in `blades two`. Among
    /// other words it then weighs what its digits would, but `one` is too often no number.
    fn takes_spoken_number(&mut self, draft: &Draft) -> bool {
        let follows_name = draft.awaits_number()
            && matches!(draft.last(), Some(Piece::Game(game, _)) if game.system.first().is_some());
        if self.grammar() == Grammar::Amount {
            return follows_name
                || (draft.terms().next().is_none()
                    && !self.input.rest().iter().any(char::is_ascii_digit));
        }
        follows_name
            || (!self.is_strict()
                && self.word_here().is_none()
                && self.next_is(|next| {
                    next.spoken().is_some_and(|number| number > 1)
                        && !next.input.sees("-")
                        && !next.eat_unit()
                }))
    }

    fn unsigned_term(
        &mut self,
        draft: &Draft,
        is_unsigned: bool,
        leads: bool,
    ) -> Result<Option<Piece>, Error> {
        let mut term = if self.macro_here().is_none() {
            Term::of(self.signed()?)
        } else if leads {
            let (source, bonus) = self.resolve()?;
            match source.last().map(|part| part.body.clone()) {
                Some(Body::Plain(expr)) => Term {
                    is_bonus: bonus.is_some(),
                    source,
                    ..Term::of(self.after_macro(bonus.unwrap_or(expr))?)
                },
                Some(Body::Game(game)) => return Ok(Some(Piece::Game(game, source))),
                None => return Ok(None),
            }
        } else if is_unsigned && !draft.awaits_term() {
            // It follows the dice with no sign, so it is asked about as a word.
            return Ok(None);
        } else {
            Term::of(self.signed()?)
        };
        term.factors = self.factors()?;
        Ok(Some(Piece::Term(term)))
    }

    /// A dash with a space on each side that sets words apart, as in `d20+5 - stealth`.
    fn dash(&mut self, draft: &Draft) -> Option<Piece> {
        self.attempt(|parser| {
            let is_strict = parser.is_strict();
            let after_words =
                !draft.has_roll() && draft.clauses.last().is_some_and(Clause::is_word);
            if !parser.input.after_space() || !parser.input.eat("- ") {
                return None;
            }
            let before_words = parser.next_is(|next| {
                next.input.peek().is_some_and(char::is_alphabetic) && !next.at_term(true)
            });
            let before_dice = parser.next_is(|next| next.at_dice() || next.input.sees("+"));
            ((before_words && !is_strict) || (after_words && before_dice))
                .then_some(Piece::Break(Break::Punctuation))
        })
    }

    /// Avrae's `-b 1d4` adds a bonus, and would here subtract it.
    fn refuse_flag(&mut self) -> Result<(), Error> {
        let start = self.input.position;
        let is_flag = self.input.after_space() && self.input.eat("-") && !self.at_term(true) && {
            self.input.skip_while(|c| c.is_ascii_alphabetic());
            (2..=3).contains(&(self.input.position - start))
                && matches!(self.input.peek(), None | Some(' '))
        };
        if is_flag {
            let flag = Text::quoted(self.input.typed(start));
            let bonus = (self.input.typed(start) == "-b")
                .then(|| (msg!("dice-reading-add-to-roll"), "+".into()));
            return Err(Error {
                kind: ErrorKind::Invalid,
                ..self
                    .input
                    .ambiguous(start, bonus)
                    .reworded(msg!("dice-flag", flag = flag))
            });
        }
        self.input.position = start;
        Ok(())
    }

    /// `+d20` is advantage to Dice Maiden.
    fn question_signed_dice(&mut self, draft: &Draft) -> Result<(), Error> {
        let start = self.input.position;
        if draft.terms().next().is_some() || draft.game().is_some() {
            return Ok(());
        }
        let Some(typed) = ["+d20", "-d20", "+d%", "-d%"]
            .into_iter()
            .find(|typed| self.input.sees(typed))
        else {
            return Ok(());
        };
        if self
            .input
            .ahead(typed.len())
            .is_some_and(|next| next.is_ascii_digit())
        {
            return Ok(());
        }
        self.input.position += typed.len();
        let (edge, edged) = match typed {
            "+d20" => (msg!("dice-reading-advantage"), "2d20kh1"),
            "-d20" => (msg!("dice-reading-disadvantage"), "2d20kl1"),
            "+d%" => (msg!("dice-reading-bonus-die"), "coc bonus"),
            _ => (msg!("dice-reading-penalty-die"), "coc penalty"),
        };
        let plain = match typed.split_at(1) {
            ("+", die) => (msg!("dice-reading-one-die"), format!("1{die}")),
            (_, die) => (msg!("dice-reading-negative-die"), format!("-1{die}")),
        };
        Err(self.input.ambiguous(start, [(edge, edged.into()), plain]))
    }

    /// Takes a modifier or a factor that stands apart from its term, as in `4d6+2 kh3`.
    pub(super) fn more_for_last_term(&mut self, draft: &mut Draft) -> Result<bool, Error> {
        let start = self.input.position;
        let mut terms: Vec<&mut Term> = draft
            .clauses
            .iter_mut()
            .filter_map(|clause| match &mut clause.piece {
                Piece::Term(term) => Some(term),
                _ => None,
            })
            .collect();
        if terms.is_empty() {
            return Ok(false);
        }
        let factors = self.factors()?;
        if !factors.is_empty() {
            let [only] = &mut terms[..] else {
                return Err(self.input.invalid(start, msg!("dice-factor-too-late")));
            };
            only.factors.extend(factors);
        } else if self.at_short_modifier() {
            let mut pools: Vec<&mut Pool> = terms
                .iter_mut()
                .flat_map(|term| term.first.pools_mut())
                .collect();
            if let [only] = &mut pools[..] {
                self.modifiers(only)?;
            }
        }
        Ok(self.input.position > start)
    }
}

fn ability_scores() -> Term {
    let dice = Expr::Pool(Pool {
        modifiers: vec![Modifier::Keep(End::Highest, 3)],
        ..Pool::plain(4, Die::sided(6))
    });
    Term::repeated(dice, ABILITY_SCORES)
}
