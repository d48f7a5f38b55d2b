//! What the title of a group roll says of its dice: `Hard Spot Hidden`, `Stealth with advantage (DC 14)`.

use tablewright_text::i18n::vocabulary::phrase_length;

use super::draft::{Draft, Piece, Rule, Term, Wording};
use super::effects::Scope;
use super::parser::Parser;
use super::reader::Reader;
use super::words::Word;
use crate::syntax::Condition;
use crate::systems::{Game, System};
use crate::{Error, Part};

pub struct Title {
    /// The group's dice, with any advantage or difficulty that the title gives them.
    pub dice: Part,
    pub target: Option<Condition>,
    /// Dice in the title, as they were typed.
    pub own_dice: Option<String>,
}

impl Reader<'_> {
    /// A title is prose, so only the few words that hold for everyone are rules in it.
    pub fn read_title(&self, text: &str, dice: &Part) -> Result<Title, Error> {
        let mut parser = Parser::new(text, self);
        let mut draft = Draft::after(dice);
        let (mut target, mut own_dice) = (None, None);
        while let Some(c) = parser.input.peek() {
            let start = parser.input.position;
            match parser.try_attempt(|parser| parser.title_piece(&draft))? {
                Some(Piece::Rule(Rule::Target(condition, _))) => {
                    target = target.or(Some(condition))
                }
                Some(Piece::Game(game, _)) => own_dice = Some(game.to_string()),
                Some(Piece::Term(_)) => {
                    own_dice = own_dice.or_else(|| Some(parser.input.typed(start).to_owned()))
                }
                Some(piece @ (Piece::Rule(_) | Piece::Argument(..))) => {
                    draft.push(piece, parser.input.since(start))
                }
                Some(Piece::Word(wording @ Wording::Denial)) => {
                    draft.push(Piece::Word(wording), parser.input.since(start))
                }
                Some(_) => {}
                None => {
                    parser.input.position += 1;
                    parser
                        .input
                        .skip_while(|next| c.is_alphanumeric() && next.is_alphanumeric());
                }
            }
        }
        parser.question_distant_denial(&draft)?;
        let with_rules = parser.build(&draft, &Scope::All)?;
        Ok(Title {
            dice: Part {
                label: None,
                ..with_rules
            },
            target,
            own_dice,
        })
    }
}

impl Parser<'_> {
    fn title_piece(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        if self.input.sees("\"") {
            return Ok(self.marked_label(draft).unwrap_or(None));
        }
        if let Some(piece) = self.attempt(|parser| parser.denial(draft).ok()?) {
            return Ok(Some(piece).filter(|piece| matches!(piece, Piece::Word(_))));
        }
        let is_notation = self.at_die()
            || self.input.at_digit()
                && self.next_is(|next| next.input.number().is_ok() && next.at_die());
        if is_notation && let Some(dice) = self.attempt(|parser| parser.dice().ok()?) {
            self.input
                .skip_while(|c| c.is_ascii_digit() || "+-d".contains(c));
            return Ok(Some(Piece::Term(Term::of(dice))));
        }
        if self.input.at_digit()
            && let Some(target) = self.try_attempt(Self::target_before_words)?
        {
            return Ok(Some(Piece::Rule(Rule::Target(target.0, target.1))));
        }
        let mut names = System::all()
            .iter()
            .flat_map(|system| system.names.iter().map(move |name| (system, name)));
        // A name of one word may be a creature's or a skill's.
        if draft.game().is_none()
            && let Some((system, length)) = names.find_map(|(system, name)| {
                Some((
                    system,
                    phrase_length(name.chars(), self.input.rest())
                        .filter(|_| name.contains(' '))?,
                ))
            })
        {
            self.input.position += length;
            return Ok(Some(Piece::Game(Game::new(system), Vec::new())));
        }
        let piece = match (self.word_here(), draft.game()) {
            (
                Some((
                    Word::Target
                    | Word::Difficulty
                    | Word::AtLeast
                    | Word::AtMost
                    | Word::Above
                    | Word::Below
                    | Word::Over
                    | Word::Under
                    | Word::RollOver
                    | Word::RollUnder,
                    _,
                )),
                _,
            ) => return Ok(self.target(&Draft::default())?.map(Piece::Rule)),
            // In `Stealth vs 3 guards`, the number is no target.
            (Some((Word::Versus, _)), _) => {
                let target = self.target(&Draft::default())?;
                return Ok(target
                    .filter(|_| {
                        !self.next_is(|next| next.input.peek().is_some_and(char::is_alphabetic))
                    })
                    .map(Piece::Rule));
            }
            (Some((Word::Advantage | Word::Disadvantage, _)), _) => {
                self.rule(draft)?.map(Piece::Rule)
            }
            (_, Some((_, game))) if self.input.peek().is_some_and(char::is_alphabetic) => self
                .parameter(game, draft)
                .unwrap_or(None)
                .filter(|piece| match piece {
                    Piece::Argument(index, _) => game.system.parameters[*index].is_shared,
                    _ => true,
                }),
            _ => None,
        };
        Ok(piece.map(|piece| self.unless_denied(piece)))
    }
}
