//! Makes markdown shorter or plainer, and keeps as much of its sense as it can.

use itertools::Itertools;
use tablewright_text::{clip, length};

/// A line is dropped sooner than cut to less than this.
const SHORTEST_LINE: usize = 40;
const FENCE: &str = "```";

/// At most so many characters. The longest lines give way first, and then the last ones.
pub(super) fn shorten(markdown: &str, most: usize) -> String {
    if length(markdown) <= most {
        return markdown.to_owned();
    }
    let room = most.saturating_sub(FENCE.len() + 1);
    let lengths = markdown.lines().map(length).collect_vec();
    let fits = |longest: &usize| {
        lengths
            .iter()
            .map(|length| length.min(longest) + 1)
            .sum::<usize>()
            <= room
    };
    let longest = SHORTEST_LINE
        + (SHORTEST_LINE + 1..room)
            .collect_vec()
            .partition_point(fits);
    let text = clip(
        &markdown.lines().map(|line| clip(line, longest)).join("\n"),
        room,
    );
    if text.matches(FENCE).count() % 2 == 1 {
        format!("{text}\n{FENCE}")
    } else {
        text
    }
}

/// Each mark that opens or closes an element, with its byte. A tag such as a mention has only one.
fn marks(markdown: &str) -> Vec<(usize, &'static str)> {
    let mut marks = Vec::new();
    let mut code = None;
    let mut at = 0;
    while let Some(found) = markdown
        .get(at..)
        .and_then(|rest| rest.find(['\\', '`', '*', '~', '_', '|', '<']))
    {
        at += found;
        let rest = &markdown[at..];
        let mark = [FENCE, "`", "**", "~~", "__", "||", "*", "<"]
            .into_iter()
            .find(|mark| rest.starts_with(mark));
        match mark {
            Some(mark) if code.is_none_or(|open| open == mark) => {
                marks.push((at, mark));
                code = Some(mark).filter(|mark| code.is_none() && mark.starts_with('`'));
                at += mark.len();
            }
            None if code.is_none() && rest.starts_with('\\') => {
                at += rest.chars().take(2).map(char::len_utf8).sum::<usize>()
            }
            _ => at += 1,
        }
    }
    marks
}

pub(super) fn elements(markdown: &str) -> usize {
    let halves = marks(markdown)
        .into_iter()
        .map(|(_, mark)| if mark == "<" { 2 } else { 1 });
    halves.sum::<usize>().div_ceil(2)
}

/// Bold is the one kind of element that can go without a loss of meaning.
pub(super) fn without_bold(markdown: &str) -> String {
    let mut plain = markdown.to_owned();
    for (at, mark) in marks(markdown)
        .into_iter()
        .rev()
        .filter(|(_, mark)| *mark == "**")
    {
        plain.replace_range(at..at + mark.len(), "");
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lines_are_shortened_and_none_is_dropped() {
        let text = format!("{}\nshort\n{}\nlast", "a".repeat(500), "b".repeat(300));
        let short = shorten(&text, 200);
        assert!((190..=200).contains(&length(&short)));
        assert_eq!(
            short.lines().map(|line| &line[..4]).collect_vec(),
            ["aaaa", "shor", "bbbb", "last"]
        );
    }

    #[test]
    fn elements_are_counted_outside_code_and_escapes() {
        let text = "**a** ~~b~~ <@1> `**c**` \\*\\*d \\<";
        assert_eq!(elements(text), 4);
        assert_eq!(without_bold(text), "a ~~b~~ <@1> `**c**` \\*\\*d \\<");
    }
}
