//! `/deck`: the channel's deck of cards.

mod board;
mod controls;
mod stored;
mod view;

use std::collections::BTreeSet;

use tablewright_table::deck::{BuiltIn, Deck, MOST_CARDS, Source};
use tablewright_table::options;
use tablewright_table::random_table::{LONGEST_ENTRY, RandomTable};
use tablewright_table::words::Word;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{length, list};

use self::board::{DeckBoard, News};
use self::controls::{CARDS, COUNT, DRAW, HAND, REVEAL, SECRET, SHUFFLE};
use super::tables;
use crate::framework::board::{At, Board, show as show_board, update};
use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, CONFIRM, Code, CommandError, CommandSpec, Context, DocumentKind, Feature, Reach,
    Response, ask, refuse,
};
use crate::reply::ChoiceDraft;

pub(crate) const FEATURE: Feature = Feature {
    group: Some("deck"),
    commands: &[
        CommandSpec::new("deck new", new)
            .options(&[CARDS.suggesting(suggest).spec, CONFIRM.spec])
            .examples(&["/deck new", "/deck new tarot"])
            .shared(),
        CommandSpec::new("deck draw", draw)
            .options(&[COUNT.spec, SECRET.spec])
            .examples(&["/deck draw", "/deck draw 5 secret:true"])
            .private_if(is_secret)
            .writes(),
        CommandSpec::new("deck shuffle", shuffle)
            .options(&[CONFIRM.spec])
            .examples(&["/deck shuffle"]),
        CommandSpec::new("deck show", show).examples(&["/deck show"]),
    ],
    controls: &[
        DRAW.handled_by(draw).private_if(is_secret).writes(),
        SHUFFLE.handled_by(shuffle),
        HAND.handled_by(hand).private(),
        REVEAL.handled_by(reveal).writes(),
    ],
    documents: &[DocumentKind::of::<Deck>()],
    result: &[(
        "cards left",
        "The cards, such as `10♥`, `red_joker`, `ace_of_cups` or a table's entry, and how \
             many are left",
    )],
    ..Feature::EMPTY
};

fn is_secret(args: &Args) -> bool {
    args.flag(SECRET)
}

fn new(context: &mut Context, args: &Args) -> Answer {
    let deck = match args.get(CARDS) {
        Some(cards) => named(context, &cards)?,
        None => Deck::built_in(BuiltIn::Standard),
    };
    update(context, At::channel(args), |context, DeckBoard(held)| {
        if let Some(old) = held {
            require_no_other_hands(context, args, old, msg!("deck-replace"))?;
        }
        if let Some(old) = held.replace(deck).filter(|old| !old.drawn.is_empty()) {
            context.caveat(msg!("deck-replaced", count = old.drawn.len()));
        }
        Ok(News::New)
    })
}

/// Asks before the cards that other people hold are taken from them.
fn require_no_other_hands(
    context: &Context,
    args: &Args,
    deck: &Deck,
    go_on: Text,
) -> Result<(), CommandError> {
    let holders = deck.drawn.iter().filter_map(|drawn| drawn.holder);
    let others: BTreeSet<u64> = holders
        .filter(|&holder| holder != context.caller.user)
        .collect();
    if others.is_empty() || args.flag(CONFIRM) {
        return Ok(());
    }
    Err(ask(
        msg!("deck-others-hold", count = others.len()),
        [Correction::confirming(go_on)],
    ))
}

/// A saved table, a built-in deck, or a list of cards.
fn named(context: &mut Context, typed: &str) -> Result<Deck, CommandError> {
    let shelf = tables::Shelf::load(context)?;
    if let Some(found @ (table, _)) = shelf.find(typed, Reach::OwnFirst) {
        let cards = tables::expand(context, &shelf, found, copies(table)?)?;
        return Ok(Deck::new(Source::Table(table.name.clone()), cards));
    }
    if let Some(kind) = BuiltIn::named(&typed.replace(',', " ")) {
        return Ok(Deck::built_in(kind));
    }
    let counted = options::as_counted(typed).filter(|_| list::entries(typed).len() > 1);
    let sure = counted
        .clone()
        .filter(|_| options::are_surely_counts(typed));
    let typed = sure.as_deref().unwrap_or(typed);
    if let Some(counted) = counted.filter(|_| sure.is_none()) {
        let quoted: Vec<_> = list::entries(typed)
            .iter()
            .map(|card| format!("\"{card}\""))
            .collect();
        let readings = [
            (msg!("deck-numbers-count"), counted),
            (msg!("deck-numbers-name"), quoted.join("; ")),
        ];
        let corrections =
            readings.map(|(label, cards)| Correction::setting(label, CARDS.name(), cards));
        return Err(ask(
            msg!("ambiguous", typed = Text::quoted(typed)),
            corrections,
        ));
    }

    let cards: Vec<String> = options::read(typed, Word::And)
        .into_iter()
        .flat_map(options::copies)
        .take(options::MOST_OPTIONS + 1)
        .collect();
    let is_list = list::entries(typed).len() > 1 || !typed.contains(char::is_alphabetic);
    if cards.len() > options::MOST_OPTIONS || cards.iter().any(|card| length(card) > LONGEST_ENTRY)
    {
        return Err(refuse(
            Code::Limit,
            msg!(
                "deck-list-too-long",
                most = options::MOST_OPTIONS,
                length = LONGEST_ENTRY
            ),
        ));
    }
    if is_list && cards.len() > 1 {
        return Ok(Deck::new(Source::List, cards));
    }
    let near = Text::did_you_mean(shelf.near(typed));
    Err(refuse(
        Code::Deck,
        msg!("deck-unknown", name = Text::quoted(typed)).then(near),
    ))
}

/// Each entry, as many times as its range is wide.
fn copies(table: &RandomTable) -> Result<Vec<&str>, CommandError> {
    if table.total_weight() > MOST_CARDS as u64 {
        return Err(refuse(
            Code::Limit,
            msg!("deck-too-large", most = MOST_CARDS),
        ));
    }
    let rows = table.rows.iter();
    Ok(rows
        .flat_map(|row| vec![row.text.as_str(); row.weight as usize])
        .collect())
}

fn draw(context: &mut Context, args: &Args) -> Answer {
    let count = args.get(COUNT).unwrap_or(1);
    update(context, At::channel(args), |context, DeckBoard(deck)| {
        let deck = deck.get_or_insert_with(|| {
            context.caveat(msg!("deck-made"));
            Deck::built_in(BuiltIn::Standard)
        });
        let left = deck.left();
        if count > left {
            let rest = Correction::setting(
                msg!("deck-draw-rest", count = left),
                COUNT.name(),
                left.to_string(),
            );
            return Err(refuse(Code::Deck, msg!("deck-too-few", count = left))
                .with_corrections((left > 0).then_some(rest))
                .with_button(SHUFFLE.id().button(msg!("deck-shuffle"))));
        }
        let holder = is_secret(args).then_some(context.caller.user);
        let cards = deck.draw(count, holder, &mut context.random);
        Ok(match holder {
            Some(_) => News::DrawnSecretly(cards),
            None => News::FaceUp(cards, msg!("deck-drawn-by", name = &context.caller.name)),
        })
    })
}

fn shuffle(context: &mut Context, args: &Args) -> Answer {
    update(
        context,
        At::channel(args),
        |context, board: &mut DeckBoard| {
            let deck = board.deck()?;
            require_no_other_hands(context, args, deck, msg!("deck-shuffle"))?;
            deck.drawn.clear();
            Ok(News::Shuffled)
        },
    )
}

fn show(context: &mut Context, args: &Args) -> Answer {
    show_board::<DeckBoard>(context, At::channel(args))
}

fn hand(context: &mut Context, _: &Args) -> Answer {
    let mut board = DeckBoard::load(context, &())?;
    let deck = board.deck()?;
    match deck.hand_of(context.caller.user) {
        cards if cards.is_empty() => Err(refuse(Code::Deck, msg!("deck-no-hand"))),
        cards => Ok(Response::Message(view::hand(context, deck, cards))),
    }
}

fn reveal(context: &mut Context, args: &Args) -> Answer {
    update(
        context,
        At::channel(args),
        |context, board: &mut DeckBoard| {
            let cards = board.deck()?.reveal(context.caller.user);
            if cards.is_empty() {
                return Err(refuse(Code::Deck, msg!("deck-no-hand")));
            }
            Ok(News::FaceUp(
                cards,
                msg!("deck-shown-by", name = &context.caller.name),
            ))
        },
    )
}

fn suggest(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let built_in = [BuiltIn::Standard, BuiltIn::Jokers, BuiltIn::Tarot].map(BuiltIn::id);
    let mut choices = ChoiceDraft::matching(typed, built_in.map(String::from));
    choices.extend(tables::suggest(context, args, typed));
    choices
}
