//! `/deck`: the channel's deck of cards.

mod controls;
mod stored;
mod view;

use tablewright_table::deck::{BuiltIn, Deck, MOST_CARDS, Source};
use tablewright_table::options;
use tablewright_table::random_table::{LONGEST_ENTRY, RandomTable};
use tablewright_table::words::Word;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{length, list, name_id};

use self::controls::{CARDS, COUNT, DRAW, HAND, REVEAL, SECRET, SHUFFLE};
use super::tables;
use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, DocumentKind, Feature, Refusal,
    Response, refuse,
};
use crate::reply::ChoiceDraft;

pub(crate) const FEATURE: Feature = Feature {
    group: Some("deck"),
    commands: &[
        CommandSpec::new("deck new", new)
            .options(&[CARDS.suggesting(suggest).spec])
            .examples(&["/deck new", "/deck new tarot"])
            .shared(),
        CommandSpec::new("deck draw", draw)
            .options(&[COUNT.spec, SECRET.spec])
            .examples(&["/deck draw", "/deck draw 5 secret:true"])
            .private_if(is_secret)
            .writes(),
        CommandSpec::new("deck shuffle", shuffle).examples(&["/deck shuffle"]),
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
    if let Some(old) = stored::load(context)?.filter(|old| !old.drawn.is_empty()) {
        context.caveat(msg!("deck-replaced", count = old.drawn.len()));
    }
    stored::save(context, &deck)?;
    let title = msg!(
        "deck-new",
        name = view::name(&deck),
        count = deck.cards.len()
    );
    Ok(Response::Message(view::deck(
        context,
        title,
        &deck,
        Vec::new(),
    )))
}

/// A saved table, a built-in deck, or a list of cards.
fn named(context: &mut Context, typed: &str) -> Result<Deck, CommandError> {
    let tables = tables::in_reach(context)?;
    if let Some(table) = tables.get(&name_id(typed)) {
        let cards = tables::expand(context, &tables, table, copies(table)?)?;
        return Ok(Deck::new(Source::Table(table.name.clone()), cards));
    }
    if let Some(kind) = BuiltIn::named(&typed.replace(',', " ")) {
        return Ok(Deck::built_in(kind));
    }
    if let Some(counted) = options::as_counted(typed).filter(|_| list::entries(typed).len() > 1) {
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
        return Err(refuse(
            Code::Ambiguous,
            msg!("ambiguous", typed = Text::quoted(typed)),
        )
        .with_corrections(corrections));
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
    let near = Text::did_you_mean(tables::near(&tables, typed));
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

fn open(context: &mut Context) -> Result<Deck, CommandError> {
    stored::load(context)?.ok_or_else(|| refuse(Code::Deck, msg!("deck-none")))
}

fn draw(context: &mut Context, args: &Args) -> Answer {
    let count = args.get(COUNT).unwrap_or(1);
    let mut deck = stored::load(context)?.unwrap_or_else(|| {
        context.caveat(msg!("deck-made"));
        Deck::built_in(BuiltIn::Standard)
    });
    let left = deck.left();
    if count > left {
        let rest = DRAW.id().with(COUNT, left).with(SECRET, is_secret(args));
        let rest = (left > 0).then(|| rest.button(msg!("deck-draw-rest", count = left)));
        let buttons = rest
            .into_iter()
            .chain([SHUFFLE.id().button(msg!("deck-shuffle"))]);
        return Err(Refusal::of(Code::Deck, msg!("deck-too-few", count = left))
            .with_buttons(buttons)
            .into());
    }

    let holder = is_secret(args).then_some(context.caller.user);
    let cards = deck.draw(count, holder, &mut context.random);
    stored::save(context, &deck)?;
    Ok(Response::Message(if holder.is_some() {
        let mut reply = view::hand(context, &deck, cards);
        reply.announce(
            &msg!(
                "deck-drew-secretly",
                name = &context.caller.name,
                count = count
            ),
            None,
        );
        reply
    } else {
        view::drawn(
            context,
            &deck,
            cards,
            msg!("deck-drawn-by", name = &context.caller.name),
        )
    }))
}

fn shuffle(context: &mut Context, _: &Args) -> Answer {
    let mut deck = open(context)?;
    deck.drawn.clear();
    stored::save(context, &deck)?;
    let mut reply = view::deck(
        context,
        msg!("deck-shuffled", count = deck.left()),
        &deck,
        Vec::new(),
    );
    reply.line(msg!("asked-by", name = &context.caller.name));
    Ok(Response::Message(reply))
}

fn show(context: &mut Context, _: &Args) -> Answer {
    let deck = open(context)?;
    let title = msg!(
        "deck-title",
        name = view::name(&deck),
        left = deck.left(),
        count = deck.cards.len()
    );
    Ok(Response::Message(view::deck(
        context,
        title,
        &deck,
        deck.face_up(),
    )))
}

fn hand(context: &mut Context, _: &Args) -> Answer {
    let deck = open(context)?;
    match deck.hand_of(context.caller.user) {
        cards if cards.is_empty() => Err(refuse(Code::Deck, msg!("deck-no-hand"))),
        cards => Ok(Response::Message(view::hand(context, &deck, cards))),
    }
}

fn reveal(context: &mut Context, _: &Args) -> Answer {
    let mut deck = open(context)?;
    let cards = deck.reveal(context.caller.user);
    if cards.is_empty() {
        return Err(refuse(Code::Deck, msg!("deck-no-hand")));
    }
    stored::save(context, &deck)?;
    let by = msg!("deck-shown-by", name = &context.caller.name);
    Ok(Response::Message(view::drawn(context, &deck, cards, by)))
}

fn suggest(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let built_in = [BuiltIn::Standard, BuiltIn::Jokers, BuiltIn::Tarot].map(BuiltIn::id);
    let mut choices = ChoiceDraft::matching(typed, built_in.map(String::from));
    choices.extend(tables::suggest(context, args, typed));
    choices
}
