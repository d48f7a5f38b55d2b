//! An action that hurts: an attack against armour, or damage against a saving throw.

use std::fmt::{self, Display};

use tablewright_dice::parse::Reader;
use tablewright_dice::systems::{Game, System};
use tablewright_dice::{Body, Notation, Offer, Part};
use tablewright_text::fold;
use tablewright_text::i18n::Language;
use tablewright_text::read::{Scanner, Style};

use crate::modifier::is_dice;
use crate::stat::{Stat, TERMS, Term};

const HIGHEST_DC: i64 = 1_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Strike {
    Attacks(Vec<Attack>),
    Save(Save, Option<Box<Part>>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attack {
    /// It has the number of attacks, and any armour class that was named.
    pub to_hit: Part,
    pub damage: Option<Part>,
}

/// It displays as it is typed: `dex dc 15 half`.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Save {
    /// The id of its [`Stat`].
    pub id: String,
    pub dc: i64,
    pub on_success: OnSuccess,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OnSuccess {
    #[default]
    Nothing,
    Half,
    /// Pathfinder's four degrees.
    Basic,
}

/// Why some dice are no strike.
#[derive(Debug, PartialEq, Eq)]
pub enum Problem {
    NoAbility,
    NoDifficulty,
    OnlyDamage,
    NotOne,
}

/// What a text says of a saving throw.
#[derive(Default)]
pub struct SaveWords {
    stat: Option<Stat>,
    dc: Option<i64>,
    on_success: Option<OnSuccess>,
    says_save: bool,
    /// The text without them.
    pub rest: String,
}

impl SaveWords {
    /// The save that a person has typed, as in `8d6 dex dc 15 half`. `None` if the text has none, or is
    /// a stat block's action, whose save is read with its dice.
    pub fn typed(text: &str, reader: &Reader) -> Option<Self> {
        let is_block = || reader.action_name(text).is_some() && reader.read(text).is_ok();
        Some(Self::read(text, reader.language())).filter(|words| words.is_save() && !is_block())
    }

    pub fn read(text: &str, language: Language) -> Self {
        let mut words = Self::default();
        let mut scanner = Scanner::new(text, language);
        while let Some(c) = scanner.peek() {
            let start = scanner.position;
            // After a sign, `dex` is a macro.
            let is_added = words.rest.trim_end().ends_with(['+', '-', '*']);
            if !c.is_alphabetic() || is_added || scanner.attempt(|next| words.eat(next)).is_none() {
                scanner.position += 1;
                scanner.skip_while(|next| {
                    c.is_alphanumeric() && (next.is_alphanumeric() || next == '_')
                });
                words.rest += scanner.typed(start);
            }
        }
        words.rest = words.rest.trim_matches([' ', ',']).into();
        words
    }

    fn eat(&mut self, scanner: &mut Scanner) -> Option<()> {
        if let Some(stat) =
            scanner.attempt(|next| Stat::eat(next).filter(|stat| stat.as_save().is_some()))
        {
            self.says_save |= stat.is_save;
            if stat.is_save && self.dc.is_none() {
                // The 13 of `dex save 13`.
                self.dc = scanner.attempt(|next| {
                    difficulty(next).filter(|_| matches!(next.peek(), None | Some(' ' | ',')))
                });
            }
            return self.stat.replace(stat.as_save()?).is_none().then_some(());
        }
        if let Some((_, true)) = scanner.attempt(|next| {
            next.eat_statement(&TERMS, |term| term == Term::Half)
                .filter(|&(_, is_denied)| is_denied)
        }) {
            self.on_success = Some(OnSuccess::Nothing);
            return Some(());
        }
        match scanner.eat_phrase(&TERMS, |_| true)? {
            Term::Save => self.says_save = true,
            Term::Half if self.on_success.is_none() => self.on_success = Some(OnSuccess::Half),
            Term::Nothing => self.on_success = Some(OnSuccess::Nothing),
            Term::Basic => self.on_success = Some(OnSuccess::Basic),

            Term::Difficulty if self.dc.is_none() => self.dc = Some(difficulty(scanner)?),
            _ => return None,
        }
        Some(())
    }

    /// Whether they are surely about a save, and not an attack's target or a halved roll.
    fn is_save(&self) -> bool {
        self.says_save || (self.dc.is_some() && (self.stat.is_some() || self.on_success.is_some()))
    }

    pub fn save(&self) -> Result<Save, Problem> {
        Ok(Save {
            id: self.stat.ok_or(Problem::NoAbility)?.to_string(),
            dc: self.dc.ok_or(Problem::NoDifficulty)?,
            on_success: self.on_success.unwrap_or_default(),
        })
    }
}

fn difficulty(scanner: &mut Scanner) -> Option<i64> {
    scanner.skip_while(|c| matches!(c, ' ' | ':'));
    let dc = scanner.eat_number(Style::Listed)?.whole()?;
    (dc <= HIGHEST_DC && !scanner.sees("+") && !scanner.sees("-")).then_some(dc)
}

/// What a bonus and some damage go on from, so that they are an attack.
pub fn bare_attack() -> Part {
    Part::new(Body::Game(Game::new(System::attack())))
}

/// `coc 60 1d4` as the two rolls `coc 60, 1d4`. `None` unless it starts with a game that has no damage of its own.
pub fn with_damage_apart(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    System::named(&fold(words.first()?)).filter(|system| system.damage.is_none())?;
    let is_damage =
        |&at: &usize| is_dice(&fold(words[at])) && !words[at - 1].ends_with(['+', '-', ',']);
    Some((2..words.len()).find(is_damage).map_or(text.into(), |at| {
        format!("{}, {}", words[..at].join(" "), words[at..].join(" "))
    }))
}

fn is_to_hit(part: &Part) -> bool {
    part.plain().is_none_or(|expr| expr.has_d20())
}

impl Strike {
    /// Damage, if there is any, against a save.
    pub fn against(save: Save, dice: Option<Notation>) -> Result<Self, Problem> {
        match dice.as_ref().map_or(&[][..], |dice| &dice.parts) {
            [] => Ok(Self::Save(save, None)),
            [part] if !is_to_hit(part) && part.repeats == 1 && part.test.is_none() => {
                Ok(Self::Save(save, Some(part.clone().into())))
            }
            _ => Err(Problem::NotOne),
        }
    }

    /// The attacks among some rolls, or else the save that their label names.
    pub fn of(dice: Notation) -> Result<Self, Problem> {
        if let [part] = &dice.parts[..]
            && !is_to_hit(part)
        {
            let words =
                SaveWords::read(part.label.as_deref().unwrap_or_default(), Language::ENGLISH);
            if !words.is_save() {
                return Err(Problem::OnlyDamage);
            }
            let mut save = words.save()?;
            if part.offers.contains(&Offer::Half) && save.on_success == OnSuccess::Nothing {
                save.on_success = if save.id.ends_with("_save") {
                    OnSuccess::Half
                } else {
                    OnSuccess::Basic
                };
            }
            let label = Some(
                words
                    .rest
                    .split(',')
                    .map(str::trim)
                    .filter(|words| !words.is_empty())
                    .collect::<Vec<_>>()
                    .join(", "),
            )
            .filter(|label| !label.is_empty());
            return Self::against(
                save,
                Some(
                    Part {
                        label,
                        ..part.clone()
                    }
                    .into(),
                ),
            );
        }
        let mut attacks: Vec<Attack> = Vec::new();
        for part in dice.parts {
            match attacks.last_mut() {
                _ if part.is_rival || part.is_summed => return Err(Problem::NotOne),
                _ if is_to_hit(&part) => {
                    let own = part.game().and_then(|game| game.damage.clone());
                    attacks.push(Attack {
                        damage: own.map(|expr| Part {
                            label: part.label.clone(),
                            ..Part::new(Body::Plain(expr))
                        }),
                        to_hit: part,
                    });
                }
                Some(Attack {
                    damage: damage @ None,
                    ..
                }) if part.test.is_none() => *damage = Some(Part { repeats: 1, ..part }),
                _ => return Err(Problem::NotOne),
            }
        }
        Ok(Self::Attacks(attacks))
    }

    pub fn deals_damage(&self) -> bool {
        match self {
            Self::Save(_, damage) => damage.is_some(),
            Self::Attacks(attacks) => attacks.iter().all(|attack| attack.damage.is_some()),
        }
    }

    /// Its rolls.
    pub fn parts(&self) -> Vec<&Part> {
        match self {
            Self::Save(_, damage) => damage.as_deref().into_iter().collect(),
            Self::Attacks(attacks) => attacks
                .iter()
                .flat_map(|attack| {
                    let is_apart = attack
                        .to_hit
                        .game()
                        .is_none_or(|game| game.damage.is_none());
                    [&attack.to_hit]
                        .into_iter()
                        .chain(attack.damage.iter().filter(move |_| is_apart))
                })
                .collect(),
        }
    }
}

impl Attack {
    /// Whether it is rolled against armour. In Call of Cthulhu, it is rolled against a skill.
    pub fn needs_armour(&self) -> bool {
        match self.to_hit.game() {
            Some(game) => game
                .target()
                .is_some_and(|index| game.arguments[index].is_none()),
            None => self.to_hit.test.is_none(),
        }
    }
}

impl Save {
    /// Whether a roll saves, and how many halves of the damage it leaves.
    pub fn result(&self, total: i64, d20: Option<i64>) -> (bool, i64) {
        let margin = total.saturating_sub(self.dc);
        match self.on_success {
            OnSuccess::Basic => {
                let degree = [-9, 0, 10].iter().filter(|&&least| margin >= least).count()
                    + usize::from(d20 == Some(20));
                let degree = degree.saturating_sub(usize::from(d20 == Some(1))).min(3);
                (degree > 1, [4, 2, 1, 0][degree])
            }
            _ if margin < 0 => (false, 2),
            on_success => (true, i64::from(on_success == OnSuccess::Half)),
        }
    }
}

impl Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let on_success = match self.on_success {
            OnSuccess::Nothing => "",
            OnSuccess::Half => " half",
            OnSuccess::Basic => " basic",
        };
        write!(
            f,
            "{} dc {}{on_success}",
            self.id.trim_end_matches("_save"),
            self.dc
        )
    }
}

/// With dice, it is also notation that rolls them.
impl Display for Strike {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dice = Notation {
            parts: self.parts().into_iter().cloned().collect(),
        };
        match self {
            Self::Attacks(_) => write!(f, "{dice}"),
            Self::Save(save, None) => write!(f, "{save}"),
            Self::Save(save, Some(part)) if part.label.is_none() => write!(f, "{dice} # {save}"),
            Self::Save(save, Some(_)) => write!(f, "{dice}, {save}"),
        }
    }
}
