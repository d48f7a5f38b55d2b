//! Help by subject, for people who do not know the commands' names yet.

use std::sync::LazyLock;

use tablewright_text::i18n::vocabulary::Vocabulary;
use tablewright_text::i18n::{Text, msg};

use crate::features::Resources;
use crate::framework::{Context, Control};
use crate::reply::{Family, Reply};

/// A menu of topics.
pub(super) const CHOOSE: Control = Control::new("help.topic", &[]);

static NAMES: LazyLock<Vocabulary<Topic>> = LazyLock::new(|| Vocabulary::load("help"));

/// The keys of the `[help]` section of the vocabulary.
#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Topic {
    Dice,
    Dnd,
    Initiative,
    #[strum(to_string = "board games", serialize = "board_games")]
    BoardGames,
    Yahtzee,
    Minecraft,
}

impl Topic {
    const ALL: [Self; 6] = [
        Self::Dice,
        Self::Dnd,
        Self::Initiative,
        Self::BoardGames,
        Self::Yahtzee,
        Self::Minecraft,
    ];

    pub(super) fn offered(context: &Context) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(|topic| topic.is_offered(context))
    }

    pub(super) fn named(context: &Context, text: &str) -> Option<Self> {
        NAMES
            .meaning_of(text)
            .filter(|topic| topic.is_offered(context))
    }

    fn is_offered(self, context: &Context) -> bool {
        self.commands()
            .iter()
            .all(|command| Resources::of(context).offers(command))
    }

    /// What is typed after `/help`.
    pub(super) fn id(self) -> &'static str {
        self.into()
    }

    pub(super) fn name(self) -> Text {
        self.message()
    }

    pub(super) fn commands(self) -> &'static [&'static str] {
        match self {
            Self::Dice => &["roll", "odds", "range", "macro save", "panel"],
            Self::Dnd => &["roll", "character save", "check", "combat start", "odds"],
            Self::Initiative => &["combat start", "combat add", "combat join", "check"],
            Self::BoardGames => &["score add", "shuffle", "pick", "coin", "deck draw"],
            Self::Yahtzee => &["game start", "yacht", "advise"],
            Self::Minecraft => &["craft", "materials", "project new", "pack add"],
        }
    }

    pub(super) fn page(self, context: &Context) -> Reply {
        let mut reply = Reply::new(context.language, Family::General, self.name());
        reply.line(self.message().attribute("text"));
        let links = self.commands().iter().map(|name| context.link(name));
        reply.paragraph([Text::join(" ", links)]);
        reply
    }

    fn message(self) -> Text {
        match self {
            Self::Dice => msg!("help-topic-dice"),
            Self::Dnd => msg!("help-topic-dnd"),
            Self::Initiative => msg!("help-topic-initiative"),
            Self::BoardGames => msg!("help-topic-board-games"),
            Self::Yahtzee => msg!("help-topic-yahtzee"),
            Self::Minecraft => msg!("help-topic-minecraft"),
        }
    }
}
