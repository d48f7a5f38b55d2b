//! Cards and decks as replies.

use serde::Serialize;
use tablewright_table::deck::{Deck, JOKERS, Source, TAROT_RANKS, TAROT_SUITS, TRUMPS};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::length;

use super::controls::{COUNT, DRAW, HAND, REVEAL, SECRET, SHUFFLE};
use crate::framework::Context;
use crate::reply::{ButtonDraft, Family, Reply, Style};

const LONGEST_IN_TITLE: usize = 100;

#[derive(Serialize)]
struct DeckResult {
    cards: Vec<String>,
    left: usize,
}

pub(super) fn name(deck: &Deck) -> Text {
    match &deck.source {
        Source::BuiltIn(kind) => msg!("deck-kind"[kind.id()]),
        Source::Table(name) => name.into(),
        Source::List => msg!("deck-own"),
    }
}

/// The deck, with the cards that are out if any are given.
pub(super) fn deck(context: &Context, title: Text, deck: &Deck, out: Vec<String>) -> Reply {
    let mut reply = Reply::new(context.language, Family::Table, title);
    if !out.is_empty() {
        reply.line(msg!("deck-out", cards = cards(deck, &out)));
    }
    let held = deck.drawn.iter().filter(|drawn| drawn.is_secret).count();
    reply.lines((held > 0).then(|| msg!("deck-held", count = held)));

    let mut buttons = draw_buttons(deck, 1);
    buttons.extend((held > 0).then(|| HAND.id().button(msg!("deck-hand"))));
    buttons.extend((!deck.drawn.is_empty()).then(|| SHUFFLE.id().button(msg!("deck-shuffle"))));
    reply.buttons(buttons);
    reply.with_result(DeckResult {
        cards: out,
        left: deck.left(),
    })
}

pub(super) fn drawn(context: &Context, deck: &Deck, drawn: Vec<String>, by: Text) -> Reply {
    let mut buttons = draw_buttons(deck, drawn.len());
    buttons.extend((deck.left() == 0).then(|| SHUFFLE.id().button(msg!("deck-shuffle"))));
    let mut reply = with_cards(context, deck, drawn);
    reply.line(by);
    reply.buttons(buttons);
    reply
}

/// Cards that only the caller sees, with the rest of their hand.
pub(super) fn hand(context: &Context, deck: &Deck, drawn: Vec<String>) -> Reply {
    let hand = deck.hand_of(context.caller.user);
    let has_more = hand.len() > drawn.len();
    let mut reply = with_cards(context, deck, drawn);
    reply.lines(has_more.then(|| msg!("deck-whole-hand", cards = cards(deck, &hand))));
    reply.buttons([secret_draw(deck), REVEAL.id().button(msg!("deck-reveal"))]);
    reply
}

fn with_cards(context: &Context, deck: &Deck, drawn: Vec<String>) -> Reply {
    let names = cards(deck, &drawn);
    let mut reply = if length(&context.language.markdown(&names)) <= LONGEST_IN_TITLE {
        Reply::new(context.language, Family::Table, names)
    } else {
        let mut reply = Reply::new(
            context.language,
            Family::Table,
            msg!("deck-count", count = drawn.len()),
        );
        reply.line(names);
        reply
    };
    reply.footnote(msg!("deck-left", count = deck.left()));
    reply.with_result(DeckResult {
        cards: drawn,
        left: deck.left(),
    })
}

fn draw_buttons(deck: &Deck, last_count: usize) -> Vec<ButtonDraft> {
    let draw = |count: usize| {
        let button = DRAW
            .id()
            .with(COUNT, count)
            .button(msg!("deck-draw", count = count));
        button.enabled(count <= deck.left())
    };
    let mut buttons = vec![draw(1).style(Style::Primary)];
    buttons.extend((2..=100).contains(&last_count).then(|| draw(last_count)));
    buttons.push(secret_draw(deck));
    buttons
}

fn secret_draw(deck: &Deck) -> ButtonDraft {
    DRAW.id()
        .with(SECRET, true)
        .button(msg!("deck-draw-secretly"))
        .enabled(deck.left() > 0)
}

fn cards(deck: &Deck, ids: &[String]) -> Text {
    let name = |id: &String| match deck.source {
        Source::BuiltIn(_) => built_in_name(id),
        Source::Table(_) | Source::List => id.into(),
    };
    Text::join(" · ", ids.iter().map(name))
}

fn built_in_name(id: &str) -> Text {
    let among = |ids: &[&'static str], id: &str| ids.iter().copied().find(|known| *known == id);
    if let Some(id) = among(&TRUMPS, id).or(among(&JOKERS, id)) {
        msg!("deck-card"[id])
    } else if let Some((rank, suit)) = id.split_once("_of_")
        && let Some((rank, suit)) = among(&TAROT_RANKS, rank).zip(among(&TAROT_SUITS, suit))
    {
        msg!(
            "deck-tarot-card"[suit],
            rank = msg!("deck-tarot-rank"[rank])
        )
    } else {
        id.into()
    }
}
