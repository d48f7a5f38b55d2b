//! The dice themselves: `2d6`, `two six-sided dice`, `d[-2,0,5]`.

use tablewright_text::i18n::msg;

use super::parser::Parser;
use super::words::{DIE_LETTERS, Word};
use crate::Error;
use crate::bounds::Bounds;
use crate::syntax::{Die, Expr, Pool};

const MOST_OWN_FACES: usize = 100;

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
            // A lone letter is a word in some languages.
            _ => {
                *letter == 'd'
                    || rest
                        .iter()
                        .find(|&&c| c != ' ')
                        .is_some_and(|c| c.is_ascii_digit() || *c == '%')
            }
        };
        DIE_LETTERS.contains(letter) && is_die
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
        let with_count = self.try_attempt(|parser| {
            let is_digits = parser.input.at_digit();
            let count = parser
                .number()?
                .or_else(|| parser.eat(Word::Article).then_some(1));
            let is_glued = is_digits
                && parser
                    .input
                    .peek()
                    .is_some_and(|c| DIE_LETTERS.contains(&c));
            let may_stand_apart = !parser.tight || !is_digits;
            parser.input.skip_while(|c| c == ' ' && may_stand_apart);
            let is_dice =
                count.is_some() && (is_glued || parser.at_die() || parser.at_spoken_die(true));
            Ok(count.filter(|_| is_dice))
        })?;

        Ok(with_count.or_else(|| (self.at_die() || self.at_spoken_die(false)).then_some(1)))
    }

    fn at_spoken_die(&mut self, has_count: bool) -> bool {
        !self.input.sees(" ") && self.next_is(|parser| parser.spoken_die(has_count).is_some())
    }

    /// The sides of `dee twenty`, `20-sided die`, `percentile`, or after a count just `dice`.
    fn spoken_die(&mut self, has_count: bool) -> Option<i64> {
        self.attempt(|parser| {
            match parser.eat_any(&[Word::Dice, Word::Percentile, Word::DieLetter]) {
                Some(Word::Dice) => return has_count.then_some(6),
                Some(Word::Percentile) => return Some(100),
                Some(_) => {
                    parser.input.skip_spaces();
                    return parser.number().ok()?;
                }
                None => {}
            }
            let sides = parser.number().ok()??;
            parser.input.eat("-");
            if !parser.eat(Word::Sided) {
                return None;
            }
            parser.eat(Word::Dice);
            Some(sides)
        })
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
        if self.input.sees("'") {
            self.input.eat_plural();
        }
        match sides {
            None => Err(self.input.invalid(sides_start, msg!("dice-sides-missing"))),
            Some(..=0) => Err(self.input.invalid(sides_start, msg!("dice-no-sides"))),
            Some(sides) => Ok(Die::sided(sides)),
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
        let sides = self.number()?;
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
            let last = if self.input.eat("..") {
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
