//! The channel's deck as a board. Each change is a new message, which shows the cards concerned.

use tablewright_table::deck::Deck;
use tablewright_text::i18n::{Text, msg};

use super::view;
use crate::framework::board::Board;
use crate::framework::{Code, CommandError, Context, refuse};
use crate::reply::Reply;

/// `None` until the channel has a deck.
pub(super) struct DeckBoard(pub Option<Deck>);

#[derive(Default)]
pub(super) enum News {
    #[default]
    None,
    New,
    Shuffled,
    /// Cards for all to see, with a line that says who drew or showed them.
    FaceUp(Vec<String>, Text),
    DrawnSecretly(Vec<String>),
}

impl DeckBoard {
    pub(super) fn deck(&mut self) -> Result<&mut Deck, CommandError> {
        self.0.as_mut().ok_or_else(no_deck)
    }
}

fn no_deck() -> CommandError {
    refuse(Code::Deck, msg!("deck-none"))
}

impl Board for DeckBoard {
    type Id = ();
    type News = News;

    fn load(context: &mut Context, (): &()) -> Result<Self, CommandError> {
        context.store.load(&context.channel_key()).map(Self)
    }

    fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        context
            .store
            .save(&context.channel_key(), self.0.as_ref().ok_or_else(no_deck)?)
    }

    fn draw(&self, context: &Context, news: News) -> Result<Reply, CommandError> {
        let deck = self.0.as_ref().ok_or_else(no_deck)?;
        let (name, count, caller) = (view::name(deck), deck.cards.len(), &context.caller.name);
        Ok(match news {
            News::None => {
                let title = msg!("deck-title", name = name, left = deck.left(), count = count);
                view::deck(context, title, deck, deck.face_up())
            }
            News::New => view::deck(
                context,
                msg!("deck-new", name = name, count = count),
                deck,
                Vec::new(),
            ),
            News::Shuffled => {
                let mut reply = view::deck(
                    context,
                    msg!("deck-shuffled", count = count),
                    deck,
                    Vec::new(),
                );
                reply.line(msg!("asked-by", name = caller));
                reply
            }
            News::FaceUp(cards, by) => view::drawn(context, deck, cards, by),
            News::DrawnSecretly(cards) => {
                let notice = msg!("deck-drew-secretly", name = caller, count = cards.len());
                let mut reply = view::hand(context, deck, cards);
                reply.announce(&notice, None);
                reply
            }
        })
    }
}
