//! The part of Discord's markdown that replies use, as terminal styles.

use anstyle::{AnsiColor, Effects, Style};
use tablewright_core::{Language, msg};

/// The text without the control characters that could drive a terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub(super) fn render(language: Language, markdown: &str, base: Style) -> String {
    let mut in_block = false;
    let mut lines = Vec::new();
    for line in markdown.lines().map(printable) {
        if line.starts_with("```") {
            in_block = !in_block;
        } else {
            lines.push(if in_block {
                line
            } else {
                inline(language, &line, base)
            });
        }
    }
    lines.join("\n")
}

fn inline(language: Language, line: &str, base: Style) -> String {
    let mut text = base.to_string();
    let mut style = base;
    let mut rest = line;
    while let Some(c) = rest.chars().next() {
        let after = &rest[c.len_utf8()..];
        if c == '\\'
            && let Some(escaped) = after.chars().next()
        {
            text.push(escaped);
            rest = &after[escaped.len_utf8()..];
        } else if let Some((_, after)) = rest
            .strip_prefix("<t:")
            .and_then(|time| time.split_once(":R>"))
        {
            // Replies give only the time of their drawing, which in a terminal is the time of
            // reading.
            text += &language.plain(&msg!("console-now"));
            rest = after;
        } else if c == '`'
            && let Some((code, after)) = after.split_once('`')
        {
            text += &format!(
                "{}{code}{}{style}",
                AnsiColor::Cyan.on_default(),
                anstyle::Reset
            );
            rest = after;
        } else if let Some((mark, effect)) = [("**", Effects::BOLD), ("~~", Effects::STRIKETHROUGH)]
            .into_iter()
            .find(|(mark, _)| rest.starts_with(mark))
        {
            let effects = style.get_effects();
            style = style.effects(effects.set(effect, !effects.contains(effect)));
            // Without colour, a struck-out die must still differ from one that counts.
            text += &format!(
                "{}{}{style}",
                if mark == "~~" { "~" } else { "" },
                anstyle::Reset
            );
            rest = &rest[mark.len()..];
        } else {
            text.push(c);
            rest = after;
        }
    }
    if style == Style::new() {
        text
    } else {
        format!("{text}{style:#}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_goes_and_escaped_text_stays() {
        let rendered = render(
            Language::ENGLISH,
            "**2**\\*3 ~~1~~ `a_b` \u{1b}\n```\n**x**\n```",
            Style::new(),
        );
        assert_eq!(
            anstream::adapter::strip_str(&rendered).to_string(),
            "2*3 ~1~ a_b  \n**x**"
        );
    }
}
