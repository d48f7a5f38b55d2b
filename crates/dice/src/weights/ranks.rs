//! Keep and drop by dynamic programming: faces are dealt out in rank order, counting dice placed.

use std::ops::Range;

use super::budget::Budget;
use super::dense::Dense;
use super::weight::Weight;
use crate::Error;

pub(super) struct Face<W> {
    pub weight: W,
    /// What a kept die with this face adds to the total.
    pub worth: Dense<W>,
}

/// The total of the dice whose ascending ranks, among `count`, are in `kept`.
pub(super) fn distribution<W: Weight>(
    mut faces: Vec<Face<W>>,
    count: usize,
    mut kept: Range<usize>,
    budget: &mut Budget,
) -> Result<Dense<W>, Error> {
    let sides = faces.len() as f64;
    let size = kept.len() as f64;
    let by_kept_cost = sides.powi(2) * size.powi(3) / 12.0;
    let by_dropped_cost = sides.powi(3) * size.powi(2) / 6.0 + sides * (count as f64).powi(2) * 4.0;
    let one_sided = kept.start == 0 || kept.end == count;
    let by_dropped = one_sided
        && by_dropped_cost < by_kept_cost
        && faces.iter().all(|face| face.worth.weights.len() == 1);

    // Dealing from the top is dealing negated worths from the bottom, and tables then grow only at
    // their cheap end.
    let from_top = if by_dropped {
        kept.start == 0
    } else {
        count - kept.start < kept.end
    };
    if from_top {
        faces = faces
            .into_iter()
            .rev()
            .map(|face| Face {
                worth: face.worth.negated(),
                ..face
            })
            .collect();
        kept = count - kept.end..count - kept.start;
    }
    let total = if by_dropped {
        dropped_first(&faces, count, kept.start, budget)
    } else {
        kept_first(&faces, count, kept, budget)
    }?;
    Ok(if from_top { total.negated() } else { total })
}

/// For each face: the chances that a die which shows no earlier face shows this one, or a later
/// one.
fn conditional_chances<W: Weight>(
    faces: &[Face<W>],
    budget: &mut Budget,
) -> Result<Vec<(W, W)>, Error> {
    budget.spend::<W>(faces.len() as u64 * 250)?;
    let mut later = W::ZERO;
    let mut chances = Vec::with_capacity(faces.len());
    for face in faces.iter().rev() {
        let scale = (face.weight + later).reciprocal();
        chances.push((face.weight * scale, later * scale));
        later = later + face.weight;
    }
    chances.reverse();
    Ok(chances)
}

/// The chance of each number of hits among some dice. The last entry stands for that many or more.
struct Binomial<W> {
    hits: Vec<W>,
    chances: (W, W),
}

impl<W: Weight> Binomial<W> {
    fn new(chances: (W, W), most: usize, dice: usize) -> Self {
        let mut binomial = Self {
            hits: vec![W::ZERO; most + 1],
            chances,
        };
        binomial.hits[0] = W::ONE;
        for _ in 0..dice {
            binomial.add_die();
        }
        binomial
    }

    fn add_die(&mut self) {
        let (hit, miss) = self.chances;
        let most = self.hits.len() - 1;
        let mut carried = W::ZERO;
        for weight in &mut self.hits[..most] {
            let before = *weight;
            *weight = before * miss + carried;
            carried = before * hit;
        }
        self.hits[most] = self.hits[most] + carried;
    }
}

fn spend_on_binomials<W: Weight>(
    faces: usize,
    dice: usize,
    most: usize,
    budget: &mut Budget,
) -> Result<(), Error> {
    budget.spend::<W>(
        (faces as u64)
            .saturating_mul(dice as u64)
            .saturating_mul(most as u64 * 3 + 12),
    )
}

/// Keeps a table of totals for each number of dice placed, and stops at the last kept rank.
fn kept_first<W: Weight>(
    faces: &[Face<W>],
    count: usize,
    kept: Range<usize>,
    budget: &mut Budget,
) -> Result<Dense<W>, Error> {
    spend_on_binomials::<W>(faces.len(), count, kept.end, budget)?;
    let spread = faces
        .first()
        .zip(faces.last())
        .map_or(0, |(first, last)| first.worth.low.abs_diff(last.worth.low));
    let size = kept.len() as f64;
    budget
        .expect::<W>((faces.len() as f64 * spread as f64 * (size - 1.0).powi(3) / 24.0) as u64)?;

    let mut placed = vec![Dense::EMPTY; kept.end];
    placed[0] = Dense::point(0, W::ONE);
    let mut total = Dense::EMPTY;
    for (face, chances) in faces.iter().zip(conditional_chances(faces, budget)?) {
        let mut worths = vec![Dense::point(0, W::ONE)];
        for several in 0..kept.len() {
            worths.push(worths[several].plus(&face.worth, budget)?);
        }
        let mut binomial = Binomial::new(chances, kept.end, count - kept.end);
        // Downwards, so that each table is read before this face adds to it.
        for before in (0..kept.end).rev() {
            binomial.add_die();
            let totals = std::mem::replace(&mut placed[before], Dense::EMPTY);
            let worth = |after: usize| &worths[after.saturating_sub(before.max(kept.start))];
            for (after, table) in placed.iter_mut().enumerate().skip(before + 1) {
                table.add_sum(&totals, worth(after), binomial.hits[after - before], budget)?;
            }
            total.add_sum(
                &totals,
                worth(kept.end),
                W::sum(binomial.hits[kept.end - before..].iter().copied()),
                budget,
            )?;
            // No die shows this face. The table is scaled in place, to keep its allocation.
            budget.spend::<W>(totals.weights.len() as u64)?;
            placed[before] = totals.scaled(binomial.hits[0]);
        }
        // Only weights are held here, which take a quarter of a cell's room at most.
        budget.room(
            placed
                .iter()
                .map(|table| table.weights.len() as u64)
                .sum::<u64>()
                / 4,
        )?;
    }
    Ok(total)
}

/// For few dropped dice: once they are placed, the others are a plain sum of dice with later faces.
fn dropped_first<W: Weight>(
    faces: &[Face<W>],
    count: usize,
    dropped: usize,
    budget: &mut Budget,
) -> Result<Dense<W>, Error> {
    spend_on_binomials::<W>(faces.len(), count + dropped, count, budget)?;
    let mut placed = vec![W::ZERO; dropped];
    placed[0] = W::ONE;
    let mut total = Dense::EMPTY;
    for (index, (face, chances)) in faces
        .iter()
        .zip(conditional_chances(faces, budget)?)
        .enumerate()
    {
        let mut reached = vec![W::ZERO; count + 1];
        let mut binomial = Binomial::new(chances, count, count - dropped);
        for before in (0..dropped).rev() {
            binomial.add_die();
            for (sum, &hits) in reached[before..].iter_mut().zip(&binomial.hits) {
                *sum = *sum + placed[before] * hits;
            }
        }
        placed.copy_from_slice(&reached[..dropped]);

        let mut later = Dense::EMPTY;
        for face in &faces[index + 1..] {
            later.add(&face.worth, 0, face.weight, budget)?;
        }
        let later = later.normalised();
        // Horner's rule, over the number of kept dice that show this face.
        let mut sum = Dense::EMPTY;
        for (showing, &weight) in (0i64..).zip(&reached[dropped..]) {
            sum = sum.plus(&later, budget)?;
            sum.add_point(
                showing
                    .checked_mul(face.worth.low)
                    .ok_or_else(Error::overflow)?,
                weight,
                budget,
            )?;
        }
        total.add(&sum, 0, W::ONE, budget)?;
    }
    Ok(total)
}
