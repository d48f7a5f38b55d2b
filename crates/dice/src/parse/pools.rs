//! The dice themselves: `2d6`, `two six-sided dice`, `d[-2,0,5]`.

use tablewright_text::i18n::msg;
use tablewright_text::read::Common;

use super::parser::Parser;
use super::words::{DIE_LETTERS, VOCABULARY, Word};
use crate::bounds::Bounds;
use crate::syntax::{Die, Expr, Pool};
use crate::{Error, ErrorKind};

const MOST_OWN_FACES: usize = 100;
const USUAL_SIDES: [i64; 7] = [4, 6, 8, 10, 12, 20, 100];

impl Parser<'_> {
    /// Whether a die with no count starts here, as opposed to a word such as `dagger`.
    pub(super) fn at_die(&self) -> bool {
        let [letter, rest @ ..] = self.input.rest() else {
            return false;
        };
        let is_die = match rest {
            ['f', 'r', 'o' | 'r', ..] => true,
            ['f', after @ ..] => !after.first().is_some_and(|c| c.is_alphabetic()),
            [next, ..] if next.is_alphabetic() || matches!(next, '_' | '/' | '&' | '\'') => false,
            // A lone letter is a word in some languages, and the end of `I'd`.
            _ => {
                (*letter == 'd' && self.input.behind() != Some('\''))
                    || rest
                        .iter()
                        .find(|&&c| c != ' ')
                        .is_some_and(|c| c.is_ascii_digit() || *c == '%')
            }
        };
        DIE_LETTERS.contains(letter) && is_die
    }

    /// Nobody rolls a die with one side, so in `2d20+5 d1` the lowest is dropped.
    pub(super) fn at_drop_one(&self) -> bool {
        self.input.after_space()
            && self.input.sees("d1")
            && !self.input.ahead(2).is_some_and(char::is_alphanumeric)
    }

    /// Whether dice start here, with or without a count.
    pub(super) fn at_dice(&mut self) -> bool {
        self.next_is(|parser| matches!(parser.count_of_dice(), Ok(Some(_))))
    }

    pub(super) fn dice(&mut self) -> Result<Option<Expr>, Error> {
        let start = self.input.position;
        match self.count_of_dice()? {
            Some(count) => self.pool(count, start).map(|pool| Some(Expr::Pool(pool))),
            None => Ok(None),
        }
    }

    /// Reads up to the die, if one follows.
    fn count_of_dice(&mut self) -> Result<Option<i64>, Error> {
        let is_digits = self.input.at_digit();
        let at_dice = |parser: &mut Self| {
            let is_glued = is_digits
                && parser
                    .input
                    .peek()
                    .is_some_and(|c| DIE_LETTERS.contains(&c));
            let may_stand_apart = !parser.tight || !is_digits;
            if !is_glued && may_stand_apart {
                parser.input.eat_common(&[Common::Counter]);
                parser.input.skip_spaces();
            }
            is_glued || (parser.at_die() && !parser.at_drop_one()) || parser.at_spoken_die(true)
        };
        if is_digits {
            let count =
                self.try_attempt(|parser| Ok(parser.number()?.filter(|_| at_dice(parser))))?;
            return Ok(count.or_else(|| self.at_spoken_die(false).then_some(1)));
        }
        if self.at_die() {
            return Ok(Some(1));
        }
        if !self.input.peek().is_some_and(char::is_alphabetic) || self.macro_here().is_some() {
            return Ok(None);
        }
        // `twenty six-sided dice` are not one die of twenty-six.
        let mut counts = self.input.spoken_readings();
        match self.word_here() {
            Some((Word::Article, length)) => counts.push((1, length)),
            Some((Word::TwoDice, _)) => return Ok(Some(2)),
            _ => {}
        }
        let count = counts.into_iter().find_map(|(count, length)| {
            self.attempt(|parser| {
                parser.input.position += length;
                let ends_word = parser.input.sees(" ")
                    || matches!(parser.input.common(), Some((Common::Counter, _)));
                (ends_word && at_dice(parser)).then_some(count)
            })
        });
        Ok(count.or_else(|| self.at_spoken_die(false).then_some(1)))
    }

    fn at_spoken_die(&mut self, has_count: bool) -> bool {
        !self.input.sees(" ")
            && self.next_is(|parser| {
                (has_count && parser.eat(Word::FateDice)) || parser.spoken_die(has_count).is_some()
            })
    }

    /// The sides of `dee twenty`, `20-sided die`, `dice with 8 sides`, `percentile`, or after a count just `dice`.
    fn spoken_die(&mut self, has_count: bool) -> Option<i64> {
        self.attempt(|parser| {
            let is_sized = matches!(
                VOCABULARY.at(parser.input.rest()),
                Some((Word::SizedDice, _))
            );
            match parser.eat_any(&[Word::Dice, Word::TwoDice, Word::Percentile, Word::DieLetter]) {
                Some(Word::Percentile) => Some(100),
                Some(Word::DieLetter) => parser.attempt(Self::sided).or_else(|| {
                    parser.input.skip_spaces();
                    parser.short_number().ok()?
                }),
                Some(_) => {
                    let bare = |parser: &mut Self| {
                        parser.argument().ok()?.filter(|sides| {
                            is_sized
                                && USUAL_SIDES.contains(sides)
                                && parser.input.behind() != Some('+')
                                && !parser.next_is(|next| {
                                    next.eat_any(&[Word::OrMore, Word::OrLess]).is_some()
                                })
                        })
                    };
                    parser
                        .attempt(Self::sided)
                        .or_else(|| parser.attempt(bare))
                        .or(has_count.then_some(6))
                }
                None => parser.sided().inspect(|_| _ = parser.eat(Word::Dice)),
            }
        })
    }

    /// `20-sided`, `sechsseitig`, or `with 8 sides`.
    fn sided(&mut self) -> Option<i64> {
        // After the word for dice, a small word may lead to it.
        if self.input.sees(" ") && !self.eat(Word::Of) {
            self.input.eat_common(&[Common::Link]);
        }
        self.input.skip_spaces();
        if self.eat(Word::SixSided) {
            return Some(6);
        }
        if !self.input.at_digit() {
            return self
                .input
                .eat_compound(&VOCABULARY, |word| word == Word::Sided);
        }
        let sides = self.input.number().ok()??;
        self.input.eat("-");
        self.eat(Word::Sided).then_some(sides)
    }

    /// Reads the rest of a pool, with the cursor on its die.
    fn pool(&mut self, count: i64, start: usize) -> Result<Pool, Error> {
        if count == 0 {
            return Err(self.input.invalid(start, msg!("dice-no-dice")));
        }
        let mut pool = Pool::plain(count, self.die(count, start)?);
        self.modifiers(&mut pool)?;
        Ok(pool)
    }

    /// Dice whose count is the bracket before them, as in `(1+2)d8` or `(1d4)d6`.
    pub(super) fn counted(&mut self, count: Expr, start: usize) -> Result<Expr, Error> {
        let Bounds {
            min: Some(0..),
            max: Some(most),
        } = Bounds::of(&count)?
        else {
            return Err(self.input.invalid(start, msg!("dice-count-unbounded")));
        };
        self.input.within_limit(most, start)?;
        let pool = self.pool(most, start)?;
        if !count.has_dice() {
            return Ok(Expr::Pool(pool));
        }
        self.beyond_sums(start, msg!("dice-sum-no-multiply"))?;
        Ok(Expr::Counted(Box::new(count), pool))
    }

    fn die(&mut self, count: i64, start: usize) -> Result<Die, Error> {
        if self.eat(Word::FateDice) {
            return Ok(Die::FATE);
        }
        let mut sides_start = self.input.position;
        let sides = if let Some(sides) = self.spoken_die(true) {
            Some(sides)
        } else {
            self.input.position += 1;
            if self.input.eat("f") {
                return Ok(Die::FATE);
            }
            if self.input.sees("[") || self.input.sees("{") {
                return self.own_faces();
            }
            self.input.skip_spaces();
            sides_start = self.input.position;
            self.sides(count, start)?
        };
        // Glued to its count, a die's `s` is Roll20's sorting.
        if self.input.sees("'") || self.input.typed(start).contains(' ') {
            self.input.eat_plural();
        }
        match sides {
            None => Err(self.question_sides(count, sides_start)),
            Some(..=0) => Err(self.input.invalid(sides_start, msg!("dice-no-sides"))),
            Some(sides) => Ok(Die::sided(sides)),
        }
    }

    /// GURPS writes `3d+1` and `6dx2` for six-sided dice, but it may be a slip.
    fn question_sides(&mut self, count: i64, start: usize) -> Error {
        let sides = if self.input.eat("x") {
            "6*"
        } else if self.input.after_space() {
            "6 "
        } else {
            "6"
        };
        let question = self.input.ambiguous(
            start,
            [(
                msg!("dice-reading-roll", dice = format!("{count}d6")),
                sides.into(),
            )],
        );
        Error {
            kind: ErrorKind::Invalid,
            ..question.reworded(msg!("dice-sides-missing"))
        }
    }

    fn sides(&mut self, count: i64, start: usize) -> Result<Option<i64>, Error> {
        let sides_start = self.input.position;
        if self.input.eat("%") {
            return Ok(Some(100));
        }
        if self.input.eat("(") {
            let sides = self.choices(sides_start, ")")?;
            return match &sides[..] {
                [sides] if !sides.has_dice() => Bounds::of(sides)?
                    .min
                    .map(|sides| self.input.within_limit(sides, sides_start))
                    .transpose(),
                _ => Err(self.input.invalid(sides_start, msg!("dice-sides-rolled"))),
            };
        }
        let sides = self.short_number()?;
        let digits = match sides {
            Some(0) if self.input.typed(sides_start).chars().count() == 2 => return Ok(Some(100)),
            Some(66) => "1d6*10+1d6",
            Some(666) => "1d6*100+1d6*10+1d6",
            _ => return Ok(sides),
        };
        let repeats = if count > 1 {
            format!("{count}x ")
        } else {
            String::new()
        };
        let literal = Pool::plain(count, Die::sided(sides.unwrap_or_default()));
        let readings = [
            (msg!("dice-reading-digits"), format!("{repeats}({digits})")),
            (msg!("dice-reading-many-sides"), literal.to_string()),
        ];
        Err(self.input.ambiguous(start, readings))
    }

    fn own_faces(&mut self) -> Result<Die, Error> {
        let start = self.input.position;
        let close = if self.input.sees("[") { "]" } else { "}" };
        self.input.position += 1;
        let mut faces = Vec::new();
        while let Some(face) = self.input.signed_number()? {
            let last = if self.input.eat("..") || self.input.eat("-") {
                self.input.signed_number()?
            } else {
                None
            };
            faces.extend((face..=last.unwrap_or(face)).take(MOST_OWN_FACES + 1));
            self.input.skip_spaces();
            if !self.input.eat(",") && !self.input.eat("/") {
                break;
            }
        }
        if !self.input.eat(close) || !(1..=MOST_OWN_FACES).contains(&faces.len()) {
            return Err(self
                .input
                .invalid(start, msg!("dice-bad-faces", most = MOST_OWN_FACES)));
        }
        self.beyond_sums(start, msg!("dice-sum-no-faces"))?;
        Ok(Die::with_faces(faces))
    }
}
