//! A hosted game as it is stored.

use serde::{Deserialize, Serialize};
use tablewright_text::i18n::Language;
use tablewright_yacht::computer::Skill;
use tablewright_yacht::game::{Game, Mistake, Player, Turn, Typed};
use tablewright_yacht::hosted::{Session, Stage};
use tablewright_yacht::position::Entry;
use tablewright_yacht::solver::Move;
use tablewright_yacht::{Category, Dice, Rules};

use crate::framework::{ANONYMOUS, DAY, Document, Key};

pub(super) const DAYS_KEPT: i64 = 30;

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredGame {
    pub id: String,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    rules: String,
    real_dice: bool,
    stage: StoredStage,
    moves: i64,
    mentioned: Option<i64>,
    has_rematch: bool,
    game: StoredCards,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredStage {
    Lobby,
    Playing,
    Over,
}

#[derive(Serialize, Deserialize)]
struct StoredCards {
    players: Vec<StoredPlayer>,
    turn: StoredTurn,
}

#[derive(Serialize, Deserialize)]
struct StoredPlayer {
    name: String,
    user: Option<u64>,
    is_guest: bool,
    computer: Option<StoredSkill>,
    has_left: bool,
    hints: u32,
    seen: i64,
    card: Vec<(StoredTurn, StoredEntry)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredSkill {
    Easy,
    Perfect,
}

#[derive(Serialize, Deserialize)]
struct StoredTurn {
    rolls: Vec<(Dice, [bool; 5])>,
    typed: Option<StoredTyped>,
    #[serde(rename = "slips")]
    mistakes: Vec<StoredMistake>,
}

#[derive(Serialize, Deserialize)]
struct StoredTyped {
    first_roll: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredMistake {
    dice: Dice,
    played: StoredMove,
    better: StoredMove,
    cost: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredMove {
    Keep(Vec<u8>),
    Score(StoredEntry),
}

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    category: Category,
    points: u32,
    extra: u32,
}

#[derive(Serialize)]
struct PersonalData<'a> {
    rules: &'a str,
    stage: StoredStage,
    players: Vec<&'a StoredPlayer>,
}

impl Document for StoredGame {
    const KIND: &str = "game";
    const LIFETIME: Option<i64> = Some(DAYS_KEPT * DAY);

    fn people(&self) -> Vec<u64> {
        self.game
            .players
            .iter()
            .filter_map(|player| player.user)
            .collect()
    }

    fn personal_data(&self, user: u64) -> impl Serialize {
        let players = self
            .game
            .players
            .iter()
            .filter(|player| player.user == Some(user))
            .collect();
        PersonalData {
            rules: &self.rules,
            stage: self.stage,
            players,
        }
    }

    fn without(self, user: u64) -> Option<Self> {
        let (id, language) = (self.id.clone(), self.language);
        let mut session = Session::from(self);
        session.remove(user);
        for player in session
            .game
            .players
            .iter_mut()
            .filter(|player| player.user == Some(user))
        {
            player.user = None;
            player.name = ANONYMOUS.into();
            player.seen = 0;
        }
        (!session.is_deserted()).then(|| Self::new(id, session, language))
    }
}

impl StoredGame {
    /// Games in play are in their channel's folder, and finished ones apart, so that listing a
    /// channel stays cheap.
    pub(crate) fn folder(channel: u64, is_over: bool) -> Key<Self> {
        let in_play = Key::root().join(channel);
        if is_over {
            in_play.join("over")
        } else {
            in_play
        }
    }

    pub(crate) fn new(id: String, session: Session, language: Language) -> Self {
        Self {
            id,
            language,
            rules: session.rules.id.into(),
            real_dice: session.real_dice,
            stage: match session.stage {
                Stage::Lobby => StoredStage::Lobby,
                Stage::Playing => StoredStage::Playing,
                Stage::Over => StoredStage::Over,
            },
            moves: session.moves,
            mentioned: session.mentioned,
            has_rematch: session.has_rematch,
            game: StoredCards {
                players: convert(session.game.players),
                turn: session.game.turn.into(),
            },
        }
    }
}

impl From<StoredGame> for Session {
    fn from(stored: StoredGame) -> Self {
        Self {
            rules: Rules::with_id(&stored.rules).unwrap_or(Rules::YACHT),
            real_dice: stored.real_dice,
            stage: match stored.stage {
                StoredStage::Lobby => Stage::Lobby,
                StoredStage::Playing => Stage::Playing,
                StoredStage::Over => Stage::Over,
            },
            moves: stored.moves,
            mentioned: stored.mentioned,
            has_rematch: stored.has_rematch,
            game: Game {
                players: convert(stored.game.players),
                turn: stored.game.turn.into(),
            },
        }
    }
}

fn convert<A, B: From<A>>(list: Vec<A>) -> Vec<B> {
    list.into_iter().map(B::from).collect()
}

impl From<Player> for StoredPlayer {
    fn from(player: Player) -> Self {
        Self {
            name: player.name,
            user: player.user,
            is_guest: player.is_guest,
            computer: player.computer.map(|skill| match skill {
                Skill::Easy => StoredSkill::Easy,
                Skill::Perfect => StoredSkill::Perfect,
            }),
            has_left: player.has_left,
            hints: player.hints,
            seen: player.seen,
            card: player
                .card
                .into_iter()
                .map(|(turn, entry)| (turn.into(), entry.into()))
                .collect(),
        }
    }
}

impl From<StoredPlayer> for Player {
    fn from(stored: StoredPlayer) -> Self {
        Self {
            name: stored.name,
            user: stored.user,
            is_guest: stored.is_guest,
            computer: stored.computer.map(|skill| match skill {
                StoredSkill::Easy => Skill::Easy,
                StoredSkill::Perfect => Skill::Perfect,
            }),
            has_left: stored.has_left,
            hints: stored.hints,
            seen: stored.seen,
            card: stored
                .card
                .into_iter()
                .map(|(turn, entry)| (turn.into(), entry.into()))
                .collect(),
        }
    }
}

impl From<Turn> for StoredTurn {
    fn from(turn: Turn) -> Self {
        let mistake = |mistake: Mistake| StoredMistake {
            dice: mistake.dice,
            played: mistake.played.into(),
            better: mistake.better.into(),
            cost: mistake.cost,
        };
        Self {
            rolls: turn.rolls,
            typed: turn
                .typed
                .map(|Typed { first_roll }| StoredTyped { first_roll }),
            mistakes: turn.mistakes.into_iter().map(mistake).collect(),
        }
    }
}

impl From<StoredTurn> for Turn {
    fn from(stored: StoredTurn) -> Self {
        let mistake = |stored: StoredMistake| Mistake {
            dice: stored.dice,
            played: stored.played.into(),
            better: stored.better.into(),
            cost: stored.cost,
        };
        Self {
            rolls: stored.rolls,
            typed: stored
                .typed
                .map(|StoredTyped { first_roll }| Typed { first_roll }),
            mistakes: stored.mistakes.into_iter().map(mistake).collect(),
        }
    }
}

impl From<Move> for StoredMove {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Keep(faces) => Self::Keep(faces),
            Move::Score(entry) => Self::Score(entry.into()),
        }
    }
}

impl From<StoredMove> for Move {
    fn from(stored: StoredMove) -> Self {
        match stored {
            StoredMove::Keep(faces) => Self::Keep(faces),
            StoredMove::Score(entry) => Self::Score(entry.into()),
        }
    }
}

impl From<Entry> for StoredEntry {
    fn from(
        Entry {
            category,
            points,
            extra,
        }: Entry,
    ) -> Self {
        Self {
            category,
            points,
            extra,
        }
    }
}

impl From<StoredEntry> for Entry {
    fn from(
        StoredEntry {
            category,
            points,
            extra,
        }: StoredEntry,
    ) -> Self {
        Self {
            category,
            points,
            extra,
        }
    }
}
