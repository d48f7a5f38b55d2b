//! The pieces of one roll, before they are put together.

use tablewright_text::read::Span;

use super::words::{VOCABULARY, Word};
use crate::Body;
use crate::notation::Part;
use crate::syntax::{Condition, Die, End, Expr, Modifier, Operator, Pattern, Pool};
use crate::systems::{Form, Game, System};

#[derive(Default, Clone)]
pub(super) struct Draft {
    pub clauses: Vec<Clause>,
    pub is_rival: bool,
    /// The `and` that joins it to the roll before.
    pub and: Option<Span>,
}

#[derive(Clone)]
pub(super) struct Clause {
    pub piece: Piece,
    pub span: Span,
}

#[derive(Clone)]
pub(super) enum Piece {
    Term(Term),
    /// A sign with words between it and its term, as in `+ sneak attack 3d6`.
    Sign(Operator),
    /// With the rolls of the macro that it came from, if it did.
    Game(Game, Vec<Part>),
    /// A value for the game's parameter at this index.
    Argument(usize, i64),
    Rule(Rule),
    Word(Wording),
    /// A label that is marked as one, by quotes, brackets or a `#`.
    Label(String),
    /// The totals that a question is about, as spans.
    Among(Vec<(i64, i64)>),
    /// A place where another roll may start.
    Break(Break),
}

#[derive(Clone)]
pub(super) struct Term {
    pub sign: Option<Operator>,
    pub first: Expr,
    pub factors: Vec<(Operator, Expr)>,
    /// The rolls of the macro that it starts with, whose label and target a roll can inherit.
    pub source: Vec<Part>,
    /// That macro is a bonus, such as `+3`.
    pub is_bonus: bool,
    /// It goes on an attack's roll to hit, wherever it stands.
    pub is_to_hit: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wording {
    Plain,
    DamageType,
    /// It is understood to change nothing, as `reach 10 ft` and `no crit` are.
    Remark,
    /// A `not` with no rule right after it.
    Denial,
    /// A game's name before dice that are not that game's.
    Game(&'static System),
    /// The terms before it are for the attack roll.
    ToHit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Break {
    Punctuation,
    And,
    Versus,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    Repeat(i64),
    /// So many, unless the text says how often.
    UsualRepeat(i64),
    Secret,
    Total,
    /// It changes each die of the roll's damage, or of all its dice.
    Each(Modifier),
    Explode(Option<Condition>),
    Select(Selection),
    /// The first dice are rolled twice, and the better counts.
    BestOfTwo,
    /// So many dice from one end are rolled again.
    RerollEnd(End, i64),
    /// The roll is a pattern of its dice, with a test. With no number, that is of all the dice.
    Pattern(Pattern, Option<Condition>),
    /// So many dice show these faces. It becomes targets.
    Count(Many, Faces),
    /// The repeats that meet the target are counted.
    CountRolls,
    /// The question is about missing the target.
    Failing,
    /// The dice are shown with this end first.
    Sort(End),
    /// Advantage counts 1, elven accuracy 2, and disadvantage -1.
    Edge(i64),
    CriticalFrom(i64),
    Scale(Scale),
    RoundUp,
    RoundDown,
    Target(Condition, Aim),
    /// The faces that cancel a success.
    Failure(Condition),
}

/// How many dice must show the faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Many {
    Bound(Condition),
    /// A number that may be the least, or exact.
    Bare(i64),
    /// The `a` of `a 6`, which may be the total too.
    Article,
    All,
    /// They are only counted.
    Unsaid,
}

/// The lowest and the highest of some faces in a row.
pub(super) type Faces = (i64, i64);

/// In the order that they apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scale {
    Critical,
    Half,
    Resistance,
    Vulnerability,
}

/// What a target applies to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Aim {
    EachDie,
    /// The total, or in an attack the roll to hit.
    Armour,
    /// Each die or the total, whichever leaves the result in doubt.
    Either,
    Total,
    /// The number of dice that succeed.
    Successes,
    /// The face of a lone d20.
    Natural,
}

impl Aim {
    pub(super) fn is_total(self) -> bool {
        !matches!(self, Self::EachDie | Self::Either)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Selection {
    Keep(End, i64),
    Drop(End, i64),
    Middle(i64),
}

impl Term {
    pub(super) fn of(first: Expr) -> Self {
        Self {
            sign: None,
            first,
            factors: Vec::new(),
            source: Vec::new(),
            is_bonus: false,
            is_to_hit: false,
        }
    }

    /// A roll that is made several times.
    pub(super) fn repeated(roll: Expr, repeats: i64) -> Self {
        let source = vec![Part {
            repeats,
            ..Part::new(Body::Plain(roll.clone()))
        }];
        Self {
            source,
            ..Self::of(roll)
        }
    }

    /// The term without its sign.
    pub(super) fn expr(&self) -> Expr {
        self.times_factors(self.first.clone())
    }

    /// The term at the start of a sum, where a minus binds first.
    pub(super) fn leading(&self) -> Expr {
        match self.sign {
            Some(Operator::Subtract) => self.times_factors(self.first.clone().negated()),
            _ => self.expr(),
        }
    }

    fn times_factors(&self, first: Expr) -> Expr {
        self.factors
            .iter()
            .fold(first, |product, (operator, factor)| {
                product.then(*operator, factor.clone())
            })
    }

    pub(super) fn has_dice(&self) -> bool {
        self.first.has_dice() || self.factors.iter().any(|(_, factor)| factor.has_dice())
    }

    /// The die of a blessing.
    pub(super) fn is_d4(&self) -> bool {
        self.first == Expr::Pool(Pool::plain(1, Die::sided(4)))
    }

    /// A number with no sign, which may be part of a label.
    pub(super) fn is_bare_number(&self) -> bool {
        self.sign.is_none() && self.source.is_empty() && !self.has_dice()
    }
}

pub(super) fn sum_of<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Expr {
    let mut terms = terms.into_iter();
    let first = terms.next().map_or(Expr::Number(0), Term::leading);
    terms.fold(first, |sum, term| {
        sum.then(term.sign.unwrap_or(Operator::Add), term.expr())
    })
}

impl Clause {
    pub(super) fn term(&self) -> Option<&Term> {
        match &self.piece {
            Piece::Term(term) => Some(term),
            _ => None,
        }
    }

    pub(super) fn is_word(&self) -> bool {
        matches!(
            self.piece,
            Piece::Word(_) | Piece::Label(_) | Piece::Break(Break::Versus)
        )
    }
}

impl Draft {
    /// Each term with its index among the clauses.
    pub(super) fn terms(&self) -> impl DoubleEndedIterator<Item = (usize, &Term)> {
        self.clauses
            .iter()
            .enumerate()
            .filter_map(|(index, clause)| Some((index, clause.term()?)))
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = (Rule, Span)> {
        self.clauses.iter().filter_map(|clause| match clause.piece {
            Piece::Rule(rule) => Some((rule, clause.span.clone())),
            _ => None,
        })
    }

    pub(super) fn game(&self) -> Option<(usize, &Game)> {
        self.clauses
            .iter()
            .enumerate()
            .find_map(|(index, clause)| match &clause.piece {
                Piece::Game(game, _) => Some((index, game)),
                _ => None,
            })
    }

    /// Its game, if the number after that one's name is a count of dice.
    pub(super) fn pool_game(&self) -> Option<&Game> {
        let (_, game) = self.game()?;
        (game.system.parameters[game.system.first()?].first == Some(Form::Pool)).then_some(game)
    }

    /// Whether it has anything to roll yet.
    pub(super) fn has_roll(&self) -> bool {
        self.game().is_some() || self.terms().any(|(_, term)| !term.is_bare_number())
    }

    pub(super) fn has_d20(&self) -> bool {
        self.terms().any(|(_, term)| term.first.has_d20())
    }

    /// Whether it is a d20 with its bonuses, or only bonuses.
    pub(super) fn is_check(&self) -> bool {
        self.game().is_none()
            && (self.has_d20()
                || self
                    .terms()
                    .next()
                    .is_some_and(|(_, first)| first.sign.is_some() || first.is_bonus))
    }

    /// Whether it has dice of which some could be kept.
    pub(super) fn could_select(&self) -> bool {
        self.terms()
            .flat_map(|(_, term)| term.first.pools())
            .any(|pool| pool.count > 1 && pool.is_bare())
    }

    pub(super) fn has_edge(&self) -> bool {
        self.rules().any(|(rule, _)| matches!(rule, Rule::Edge(_)))
    }

    pub(super) fn repeats(&self) -> i64 {
        let (mut said, mut usual) = (None, 1);
        for (rule, _) in self.rules() {
            match rule {
                Rule::Repeat(count) => said = Some(count.saturating_mul(said.unwrap_or(1))),
                Rule::UsualRepeat(count) => usual = count,
                _ => {}
            }
        }
        said.unwrap_or(usual)
    }

    pub(super) fn last(&self) -> Option<&Piece> {
        self.clauses.last().map(|clause| &clause.piece)
    }

    pub(super) fn push(&mut self, piece: Piece, span: Span) {
        self.clauses.push(Clause { piece, span });
    }

    /// Whether it is a game that has not had the number after its name.
    pub(super) fn awaits_number(&self) -> bool {
        let lacks = |game: &Game| {
            game.system
                .first()
                .map_or(game.system.takes_bonus, |first| {
                    game.arguments[first].is_none()
                })
        };
        self.game().is_some_and(|(_, game)| lacks(game)) && self.terms().next().is_none()
    }

    /// A draft that starts with a whole roll, as it does with a macro.
    pub(super) fn after(base: &Part) -> Self {
        let source = vec![base.clone()];
        let piece = match base.body.clone() {
            Body::Plain(expr) => Piece::Term(Term {
                source,
                ..Term::of(expr)
            }),
            Body::Game(game) => Piece::Game(game, source),
        };
        Self {
            clauses: vec![Clause { piece, span: 0..0 }],
            ..Self::default()
        }
    }

    pub(super) fn has_plain_words(&self) -> bool {
        self.clauses
            .iter()
            .any(|clause| matches!(clause.piece, Piece::Word(Wording::Plain)))
    }

    pub(super) fn span(&self) -> Span {
        let ends = self.clauses.first().zip(self.clauses.last());
        ends.map_or(0..0, |(first, last)| first.span.start..last.span.end)
    }

    /// The last break since anything that is rolled, with its index. A `vs` outranks later ones.
    pub(super) fn open_break(&self) -> Option<(usize, Break)> {
        let is_rolled = |clause: &Clause| {
            matches!(clause.piece, Piece::Game(..))
                || clause.term().is_some_and(|term| !term.is_bare_number())
        };
        let start = self
            .clauses
            .iter()
            .rposition(is_rolled)
            .or(self.terms().next().map(|(index, _)| index))?;
        let breaks =
            (start..)
                .zip(&self.clauses[start..])
                .filter_map(|(index, clause)| match clause.piece {
                    Piece::Break(kind) => Some((index, kind)),
                    _ => None,
                });
        breaks.max_by_key(|&(_, kind)| kind == Break::Versus)
    }

    /// A sign that has no term yet, with its index.
    pub(super) fn waiting_sign(&self) -> Option<(usize, Operator)> {
        self.clauses
            .iter()
            .enumerate()
            .find_map(|(index, clause)| match clause.piece {
                Piece::Sign(sign) => Some((index, sign)),
                _ => None,
            })
    }

    /// Whether a term with no sign has a place here.
    pub(super) fn awaits_term(&self) -> bool {
        let is_bare_game = self
            .game()
            .is_some_and(|(_, game)| *game == Game::new(game.system))
            && self.terms().next().is_none();
        is_bare_game || self.awaits_damage() || self.waiting_sign().is_some()
    }

    /// Whether it is a game that still waits for its damage.
    pub(super) fn awaits_damage(&self) -> bool {
        self.game()
            .is_some_and(|(_, game)| game.system.damage.is_some() && game.damage.is_none())
            && self.terms().skip(1).all(|(_, term)| term.sign.is_some())
            && self.terms().all(|(_, term)| !term.first.has_d20())
    }
    /// The rolls of the macro that it starts with.
    pub(super) fn source(&self) -> &[Part] {
        let first = self.clauses.iter().find_map(|clause| match &clause.piece {
            Piece::Game(_, source) | Piece::Term(Term { source, .. }) => Some(source),
            _ => None,
        });
        first.map_or(&[], Vec::as_slice)
    }

    /// That macro's first roll, if it is one to hit and the last is damage, as in `coc 45, 1d10`.
    pub(super) fn saved_to_hit(&self) -> Option<&Part> {
        let [first, last] = self.source() else {
            return None;
        };
        let is_damage = |part: &Part| part.plain().is_some_and(|expr| !expr.has_d20());
        (!is_damage(first) && is_damage(last)).then_some(first)
    }

    /// The game whose words count here.
    pub(super) fn speaking_game(&self) -> Option<&Game> {
        self.game()
            .map(|(_, game)| game)
            .or_else(|| self.saved_to_hit()?.game())
    }

    /// The type of damage in that macro's label.
    pub(super) fn inherited_type(&self) -> Option<&str> {
        self.source()
            .last()?
            .label
            .as_ref()?
            .rsplit([' ', ','])
            .find(|word| VOCABULARY.meaning_of(word) == Some(Word::DamageType))
    }

    pub(super) fn has_type(&self) -> bool {
        self.clauses
            .iter()
            .any(|clause| matches!(clause.piece, Piece::Word(Wording::DamageType)))
    }

    /// That type, if damage of another is added, as in `maul + 2d6 fire`.
    pub(super) fn type_to_keep(&self) -> Option<&str> {
        self.inherited_type()
            .filter(|_| self.has_type() && self.terms().any(|(_, term)| term.source.is_empty()))
    }
}
