//! Dice as they are called across a table: `three 3s and two 5s`, `4 sixes and a 2`.

use itertools::Itertools;
use tablewright_text::fold;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::vocabulary::number_in_word;

use super::Dice;

/// Five dice that are given as so many of each face, and the other words of the text.
pub(super) fn read_groups(text: &str, face_of: fn(&str) -> Option<u8>) -> Option<(Dice, String)> {
    let folded = fold(text).replace('\'', "");
    let words = folded
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty() && !Keyword::And.is(word))
        .collect_vec();
    let mut faces = Vec::new();
    let mut others = Vec::new();
    let mut rest = &words[..];
    while let [word, after @ ..] = rest {
        rest = after;
        if let [next, beyond @ ..] = after
            && let Some((count, face)) = count_of(word, next).zip(face_of(next))
        {
            faces.extend(std::iter::repeat_n(face, count));
            rest = beyond;
        } else {
            others.push(*word);
        }
    }
    let dice = Dice::new(faces.try_into().ok()?)?;
    // A stray die must not be taken for the name of a box.
    let has_stray_die = matches!(others.last(), Some(word) if number_in_word(word).is_some());
    (!has_stray_die).then(|| (dice, others.join(" ")))
}

/// How many dice `word` counts before the name of a face.
fn count_of(word: &str, face: &str) -> Option<usize> {
    if Keyword::Article.is(word) {
        return Some(1);
    }
    // `two three` is two dice, and `two threes` is a group.
    let is_plural = number_in_word(face).is_none();
    number_in_word(word).filter(|&count| match count {
        1 => is_plural || word != "1",
        2..=5 => is_plural,
        _ => false,
    })
}
