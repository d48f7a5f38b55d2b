//! A rule that is denied is not applied: `no advantage`, `don't explode`, `کریت نشد`.

use tablewright_text::i18n::Text;
use tablewright_text::read::Common;

use super::Grammar;
use super::draft::{Draft, Piece, Rule, Wording};
use super::parser::Parser;
use super::targets::in_words;
use super::words::Word;
use crate::Error;
use crate::syntax::Condition;

impl Parser<'_> {
    /// A denial, with what it denies.
    pub(super) fn denial(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        let start = self.input.position;
        let Some((kind @ (Common::Without | Common::Not), length)) = self.input.common() else {
            return Ok(None);
        };
        if self.macro_here().is_some()
            || self.word_here().is_some_and(|(_, longer)| longer > length)
        {
            return Ok(None);
        }
        self.input.eat_denial();
        if self.grammar() == Grammar::Question && self.eat(Word::Passing) {
            return Ok(Some(Piece::Rule(Rule::Failing)));
        }
        if let Some(argument) = draft
            .speaking_game()
            .and_then(|game| self.denied_parameter(game.system))
        {
            return Ok(Some(argument));
        }
        if kind == Common::Without
            && let Some(selection) = self.left_out()?
        {
            return Ok(Some(Piece::Rule(Rule::Select(selection))));
        }
        if !self.skip_denied(draft, start)? {
            self.input.position = start + length;
            return Ok(Some(Piece::Word(if kind == Common::Not {
                Wording::Denial
            } else {
                Wording::Plain
            })));
        }
        let also = |parser: &mut Self| {
            let is_or = parser.eat(Word::Or);
            parser.input.skip_spaces();
            Ok((is_or && parser.skip_denied(draft, start)?).then_some(()))
        };
        while self.try_attempt(also)?.is_some() {}
        Ok(Some(Piece::Word(Wording::Remark)))
    }

    /// The piece that has just been read, or only its words if a denial follows it.
    pub(super) fn unless_denied(&mut self, piece: Piece) -> Piece {
        let is_deniable = matches!(piece, Piece::Rule(_) | Piece::Argument(..))
            && !matches!(piece, Piece::Rule(Rule::Target(..)));
        if is_deniable && self.input.eat_later_denial() {
            Piece::Word(Wording::Remark)
        } else {
            piece
        }
    }

    /// Takes whatever stands here that would have changed the roll.
    fn skip_denied(&mut self, draft: &Draft, denial: usize) -> Result<bool, Error> {
        let start = self.input.position;
        if let Some(game) = draft.speaking_game()
            && self.parameter(game, draft)?.is_some()
        {
            return Ok(true);
        }
        match self.rule(draft) {
            Ok(Some(Rule::Target(condition, _))) => {
                return Err(self.question_denied_target(condition, denial));
            }
            Ok(None) => {}
            // What the rule would have asked no longer matters.
            _ => return Ok(self.input.position > start),
        }
        // `ignore 1s` may be a reroll, or dice that do not count.
        if self.plural_face().is_some() {
            self.ask(self.not_supported(self.input.since(denial)))?;
            return Ok(true);
        }
        self.input.position += match (self.macro_here(), self.word_here()) {
            (Some((.., length)), _) => length,
            (
                _,
                Some((
                    Word::Unsupported
                    | Word::HalflingLuck
                    | Word::ReliableTalent
                    | Word::Extreme
                    | Word::Average
                    | Word::Reroll
                    | Word::GameMaster
                    | Word::AddsD4
                    | Word::SubtractsD4
                    | Word::CriticalRange,
                    length,
                )),
            ) => length,
            _ => draft
                .game()
                .and_then(|(_, game)| self.unsupported_length(game.system))
                .unwrap_or(0),
        };
        Ok(self.input.position > start)
    }

    fn question_denied_target(&self, denied: Condition, start: usize) -> Error {
        let opposite = denied.opposite().map(|condition| in_words(condition, ""));
        self.input.ambiguous(
            start,
            opposite
                .into_iter()
                .chain([self.as_label(self.input.since(start))]),
        )
    }

    /// In `I don't think it's a crit`, the denial may reach the rule.
    pub(super) fn question_distant_denial(&self, draft: &Draft) -> Result<(), Error> {
        let mut is_denied = false;
        for clause in &draft.clauses {
            match clause.piece {
                Piece::Word(Wording::Denial) => is_denied = true,
                Piece::Break(_) | Piece::Term(_) => is_denied = false,
                Piece::Rule(Rule::Target(..) | Rule::Repeat(_) | Rule::Secret) => {}
                Piece::Rule(_) | Piece::Argument(..) if is_denied => {
                    let typed = self.input.text(clause.span.clone());
                    let readings = [
                        self.as_label(clause.span.clone()),
                        (Text::from(typed), format!(", {typed}")),
                    ];
                    return Err(self.input.ambiguous_at(clause.span.clone(), readings));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
