//! A game system, ready to be rolled or weighed.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use indexmap::IndexMap;

use super::Critical;
use super::file::{Fold, Formulas, GroupFile, Parameter, Role, SystemFile, Unit};
use super::formula::{Formula, Values, compile};
use super::second_chance::SecondChance;
use crate::syntax::{Condition, Die, End, Modifier, Pool};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/systems");
static SYSTEMS: LazyLock<Vec<System>> = LazyLock::new(|| {
    let files = FILES.files().filter(|file| {
        file.path()
            .extension()
            .is_some_and(|extension| extension == "toml")
    });
    let read = |file: &include_dir::File| {
        System::new(toml::from_slice(file.contents()).expect("a system's file is valid"))
    };
    files.map(read).collect()
});

pub(crate) const MOST_TALLIES: usize = 6;
/// Variables come in this order: the tallies, these three, the parameters, the symbols, the values.
const BONUS: usize = MOST_TALLIES;
const FACE: usize = BONUS + 1;
const SECOND: usize = FACE + 1;
const FIRST_PARAMETER: usize = SECOND + 1;

/// What the dice have added up to so far.
pub(crate) type Tallies = [i64; MOST_TALLIES];

#[derive(Debug)]
pub struct System {
    pub game: String,
    /// The first is its id.
    pub names: Vec<String>,
    /// Names that are also creatures', and so count only before the game's own numbers.
    pub plain_names: Vec<String>,
    /// Those of its names that are everyday words too.
    pub(crate) everyday_names: Vec<String>,
    /// Words by which a roll gives this game away without naming it.
    pub(crate) telltales: Vec<String>,
    /// Words that change its roll in a way that the bot does not carry out.
    pub unsupported: Vec<String>,
    /// Words that only say what the signed number beside them is for.
    pub(crate) bonus_names: Vec<String>,
    /// Armour is taken off its damage, and is not rolled against.
    pub armour_absorbs: bool,
    pub critical: Option<Critical>,
    pub chances: Vec<SecondChance>,
    /// The counter from which a roll such as `1/1d6` takes its loss.
    pub loss: Option<String>,
    /// If a bonus after its other numbers is not for the first, the parameter that it is for, if any.
    pub(crate) bonus_to: Option<Option<usize>>,
    /// What is compared in an opposed roll, if that is not its total.
    pub(crate) opposed: Option<Formula>,
    pub example: String,
    pub unit: Unit,
    pub takes_bonus: bool,
    /// Risk's rounds, which need a loop, stand in for its dice.
    pub is_battle: bool,
    pub parameters: Vec<Parameter>,
    /// Patterns such as `{pool}cod`, each with what it adds to the parameters.
    pub spellings: IndexMap<String, IndexMap<String, i64>>,
    pub groups: Vec<Group>,
    pub(crate) total: Formula,
    /// The number that the total is held against.
    pub against: Option<Formula>,
    /// How many times a roll's damage dice count: 0, 1 or 2.
    pub damage: Option<Formula>,
    /// From the worst. The first that holds is the result.
    pub(crate) outcomes: Vec<(String, Formula)>,
    /// The first outcome that is a success.
    pub success: Option<usize>,
    /// That outcome is only a partial success.
    pub is_partial: bool,
    /// Each is shown beside the result if it holds, with the value of the same name.
    pub notes: Vec<(String, Formula)>,
    variables: Vec<String>,
    folds: [Fold; MOST_TALLIES],
    symbols: IndexMap<char, String>,
    values: Vec<Formula>,
}

/// Dice of one kind.
#[derive(Debug)]
pub struct Group {
    pub label: Option<String>,
    count: Formula,
    sides: Option<Formula>,
    lowest_face: i64,
    faces: Vec<i64>,
    /// The letters on each face, if it is a die of symbols.
    pub symbols: Vec<String>,
    keep: Option<Formula>,
    reroll: Option<Formula>,
    explode: Option<Formula>,
    /// The tally that takes the group's total, unless its dice are tallied one by one.
    pub total: Option<usize>,
    tallies: Vec<(usize, Formula)>,
    pub(crate) marked: Option<Formula>,
    pub(crate) dropped: Option<Formula>,
    pub(crate) shown: Option<Formula>,
}

impl PartialEq for System {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
    }
}

impl Eq for System {}

impl System {
    pub fn all() -> &'static [Self] {
        &SYSTEMS
    }

    pub fn id(&self) -> &str {
        &self.names[0]
    }

    /// The index of the parameter that follows the system's name.
    pub fn first(&self) -> Option<usize> {
        self.parameters
            .iter()
            .position(|parameter| parameter.first.is_some())
    }

    pub(crate) fn with_role(&self, role: Role) -> Option<usize> {
        self.parameters
            .iter()
            .position(|parameter| parameter.role == Some(role))
    }

    /// The system that has this folded name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all()
            .iter()
            .find(|system| system.names.iter().any(|own| own == name))
    }

    /// The names that can mean nothing else, wherever they stand.
    pub fn sure_names(&self) -> impl Iterator<Item = &String> {
        self.names
            .iter()
            .filter(|name| !self.everyday_names.contains(name))
    }

    /// The attack of D&D, which is the one system that rolls damage.
    pub fn attack() -> &'static Self {
        Self::named("attack").expect("its file is built in")
    }

    pub(crate) fn parameter_named(&self, name: &str) -> Option<usize> {
        self.variables[FIRST_PARAMETER..]
            .iter()
            .position(|variable| variable == name)
    }

    pub fn parameter_name(&self, index: usize) -> &str {
        &self.variables[FIRST_PARAMETER + index]
    }

    /// The names of the symbols on a face.
    pub fn symbols_on(&self, letters: &str) -> impl Iterator<Item = &str> {
        letters
            .chars()
            .filter_map(|letter| Some(self.symbols.get(&letter)?.as_str()))
    }

    /// The variables before any die is rolled.
    pub(super) fn start(&self, arguments: impl Iterator<Item = Option<i64>>) -> Vec<Option<i64>> {
        let mut values = vec![None; FIRST_PARAMETER];
        values[SECOND] = Some(0);
        values.extend(arguments);
        values.resize(self.variables.len(), None);
        self.set_tallies(&mut values, self.no_dice());
        values
    }

    pub(crate) fn no_dice(&self) -> Tallies {
        self.folds.map(Fold::start)
    }

    /// Marks the variables as those of a second chance.
    pub(crate) fn set_second(values: &mut Values) {
        values[SECOND] = Some(1);
    }

    /// Tallies of which only one has a value.
    pub fn only(&self, index: usize, value: i64) -> Tallies {
        let mut tallies = self.no_dice();
        tallies[index] = value;
        tallies
    }

    pub(crate) fn set_tallies(&self, values: &mut Values, tallies: Tallies) {
        values[..MOST_TALLIES].copy_from_slice(&tallies.map(Some));
    }

    pub fn together(&self, a: Tallies, b: Tallies) -> Tallies {
        std::array::from_fn(|index| self.folds[index].apply(a[index], b[index]))
    }

    /// Points the variables at one face of a die.
    pub(crate) fn set_face(&self, values: &mut Values, group: &Group, face: i64) {
        values[FACE] = Some(face);
        let letters = group.letters_on(face);
        let counts = &mut values[FIRST_PARAMETER + self.parameters.len()..];
        for (count, &letter) in counts.iter_mut().zip(self.symbols.keys()) {
            *count = Some(letters.matches(letter).count() as i64);
        }
    }

    /// What one die adds to the tallies.
    pub(crate) fn of_face(&self, values: &mut Values, group: &Group, face: i64) -> Tallies {
        self.set_face(values, group, face);
        let mut tallies = self.no_dice();
        for (index, formula) in &group.tallies {
            tallies[*index] = formula.value(values).unwrap_or(tallies[*index]);
        }
        tallies
    }

    /// Works out the named values, once the dice and the bonus are known.
    pub fn finish(&self, values: &mut Values, tallies: Tallies, bonus: i64) {
        self.set_tallies(values, tallies);
        values[BONUS] = Some(bonus);
        for (index, formula) in (values.len() - self.values.len()..).zip(&self.values) {
            values[index] = formula.value(values);
        }
    }

    /// The index of the outcome. `None` if it depends on something that was not given.
    pub fn outcome(&self, values: &Values) -> Option<usize> {
        for (index, (_, formula)) in self.outcomes.iter().enumerate() {
            if formula.holds(values)? {
                return Some(index);
            }
        }
        None
    }

    pub(crate) fn value_named(&self, values: &Values, name: &str) -> Option<i64> {
        values[self
            .variables
            .iter()
            .position(|variable| variable == name)?]
    }

    /// Whether the odds still need a tally, once this many groups have been rolled.
    pub fn needs(&self, tally: usize, groups_rolled: usize) -> bool {
        let counts = self.groups[groups_rolled..]
            .iter()
            .map(|group| &group.count);
        let named = self
            .outcomes
            .iter()
            .chain(&self.notes)
            .map(|(_, formula)| formula);
        let mut formulas = counts
            .chain(named)
            .chain(&self.values)
            .chain(&self.damage)
            .chain([&self.total]);
        formulas.any(|formula| formula.uses(tally))
    }

    fn new(file: SystemFile) -> Self {
        let tallies = tally_names(&file);
        assert!(
            tallies.len() <= MOST_TALLIES,
            "{}: too many tallies",
            file.game
        );
        let mut variables: Vec<String> = tallies.keys().cloned().collect();
        variables.resize(MOST_TALLIES, String::new());
        variables.extend(["bonus", "face", "second"].map(String::from));
        variables.extend(
            file.parameters
                .keys()
                .chain(file.symbols.values())
                .chain(file.values.keys())
                .cloned(),
        );
        let named = |formulas: &Formulas| {
            formulas
                .iter()
                .map(|(name, text)| (name.clone(), compile(text, &variables)))
                .collect()
        };
        Self {
            groups: file
                .dice
                .into_iter()
                .map(|group| Group::new(group, &file.every_die, &variables))
                .collect(),
            total: compile(&file.total, &variables),
            against: file.against.map(|text| compile(&text, &variables)),
            damage: file.damage.map(|text| compile(&text, &variables)),
            outcomes: named(&file.outcomes),
            notes: named(&file.notes),
            values: file
                .values
                .values()
                .map(|text| compile(text, &variables))
                .collect(),
            success: file.success.map(|id| {
                file.outcomes
                    .get_index_of(&id)
                    .expect("success is an outcome")
            }),
            folds: std::array::from_fn(|index| {
                tallies
                    .get_index(index)
                    .map_or(Fold::Sum, |(_, &fold)| fold)
            }),
            bonus_to: file
                .bonus_to
                .map(|name| file.parameters.get_index_of(&name)),
            opposed: file.opposed.map(|text| compile(&text, &variables)),
            plain_names: file.plain_names,
            everyday_names: file.everyday_names,
            telltales: file.telltales,
            unsupported: file.unsupported,
            bonus_names: file.bonus_names,
            armour_absorbs: file.armour_absorbs,
            critical: file.critical,
            loss: file.loss,
            chances: file
                .chances
                .into_iter()
                .map(|(id, chance)| SecondChance::new(id, chance, &variables))
                .collect(),
            parameters: file.parameters.into_values().collect(),
            game: file.game,
            names: file.names,
            example: file.example,
            unit: file.unit,
            takes_bonus: file.bonus,
            is_battle: file.battle,
            is_partial: file.partial,
            spellings: file.spellings,
            symbols: file.symbols,
            variables,
        }
    }
}

fn per_die<'a>(
    group: &'a GroupFile,
    every_die: &'a IndexMap<Fold, Formulas>,
) -> impl Iterator<Item = (Fold, &'a String, &'a String)> {
    let own = [
        (Fold::Sum, &group.sum),
        (Fold::Highest, &group.highest),
        (Fold::Lowest, &group.lowest),
    ];
    let shared = every_die.iter().map(|(&fold, formulas)| (fold, formulas));
    own.into_iter()
        .chain(shared)
        .flat_map(|(fold, formulas)| formulas.iter().map(move |(name, text)| (fold, name, text)))
}

fn tally_names(file: &SystemFile) -> IndexMap<String, Fold> {
    let mut names = IndexMap::new();
    if file.battle {
        names.extend(["attackers_left", "defenders_left"].map(|name| (name.into(), Fold::Sum)));
    }
    for group in &file.dice {
        names.extend(group.total.clone().map(|name| (name, Fold::Sum)));
        names.extend(group.best.clone().map(|name| (name, Fold::Highest)));
        names.extend(per_die(group, &file.every_die).map(|(fold, name, _)| (name.clone(), fold)));
    }
    names
}

impl Group {
    fn new(file: GroupFile, every_die: &IndexMap<Fold, Formulas>, variables: &[String]) -> Self {
        let index = |name: &String| {
            variables
                .iter()
                .position(|variable| variable == name)
                .unwrap_or_default()
        };
        let compiled = |text: &Option<String>| text.as_ref().map(|text| compile(text, variables));
        Self {
            count: compiled(&file.count).unwrap_or(Formula::Number(1)),
            sides: compiled(&file.sides),
            keep: compiled(&file.keep),
            reroll: compiled(&file.reroll),
            explode: compiled(&file.explode),
            total: file.total.as_ref().or(file.best.as_ref()).map(index),
            tallies: per_die(&file, every_die)
                .map(|(_, name, text)| (index(name), compile(text, variables)))
                .collect(),
            marked: compiled(&file.marked),
            dropped: compiled(&file.dropped),
            shown: compiled(&file.shown),
            lowest_face: file.from.unwrap_or(1),
            label: file.label,
            faces: file.faces,
            symbols: file.symbols,
        }
    }

    /// How many dice it has, which may depend on the dice before it.
    pub fn count(&self, values: &Values) -> i64 {
        self.count.value(values).unwrap_or(0).max(0)
    }

    /// The group as ordinary dice. Those with symbols have their faces numbered from 1.
    pub(crate) fn pool_of(&self, count: i64, values: &Values) -> Pool {
        let of =
            |formula: &Option<Formula>| formula.as_ref()?.value(values).filter(|&value| value != 0);
        let die = match of(&self.sides) {
            Some(sides) => Die::spanning(self.lowest_face, self.lowest_face + sides - 1),
            None if self.faces.is_empty() => Die::sided(self.symbols.len() as i64),
            None => Die::with_faces(self.faces.clone()),
        };
        let mut pool = Pool::plain(count, die);
        let exploding = |from| {
            if from == pool.die.high {
                Condition::Equal(from)
            } else {
                Condition::AtLeast(from)
            }
        };
        let keeping = |kept: i64| {
            Modifier::Keep(
                if kept > 0 { End::Highest } else { End::Lowest },
                kept.abs(),
            )
        };
        let modifiers = [
            of(&self.reroll).map(|up_to| Modifier::RerollOnce(Condition::AtMost(up_to))),
            of(&self.explode).map(|from| Modifier::Explode(exploding(from))),
            of(&self.keep)
                .filter(|kept| kept.abs() < pool.count)
                .map(keeping),
        ];
        pool.modifiers.extend(modifiers.into_iter().flatten());
        pool
    }

    /// The letters of the symbols on a face. A die of numbers has none.
    pub(crate) fn letters_on(&self, face: i64) -> &str {
        usize::try_from(face - 1)
            .ok()
            .and_then(|index| self.symbols.get(index))
            .map_or("", String::as_str)
    }
}
