//! `/rule` and `/houserule`: the table's question, answered in a few lines.

mod answer;
mod controls;
mod house;
mod spell;
mod stored;

use self::controls::{ASK_RULE, CAST, FILE, SAVE_RULE, SHOW, TEXT, TITLE, TOPIC, UNDO};
use self::stored::HouseRules;
use crate::framework::{CommandSpec, DocumentKind, Feature};

pub(crate) const RULE: Feature = Feature {
    commands: &[CommandSpec::new("rule", answer::run)
        .options(&[TOPIC.suggesting(answer::suggest).spec])
        .examples(&[
            "/rule prone",
            "/rule how does half cover work?",
            "/rule exhaustion 2014",
            "/rule fireball",
        ])],
    controls: &[SHOW.handled_by(answer::show), CAST.handled_by(spell::cast)],
    result: &[(
        "topic source edition text",
        "The topic in lower case, `built_in` or `house`, the edition of D&D or null, and the rule",
    )],
    ..Feature::EMPTY
};

pub(crate) const HOUSE_RULES: Feature = Feature {
    group: Some("houserule"),
    commands: &[
        CommandSpec::new("houserule save", house::save)
            .options(&[TITLE.suggesting(house::suggest).spec, TEXT.spec, FILE.spec])
            .examples(&["/houserule save potions text:Drinking one is a bonus action."])
            .writes(),
        CommandSpec::new("houserule list", house::list).examples(&["/houserule list"]),
        CommandSpec::new("houserule delete", house::delete)
            .options(&[TITLE.required().suggesting(house::suggest).spec])
            .examples(&["/houserule delete potions"])
            .writes(),
    ],
    controls: &[
        ASK_RULE.handled_by(house::ask),
        SAVE_RULE.handled_by(house::save).writes(),
        UNDO.handled_by(house::undo).writes(),
    ],
    documents: &[DocumentKind::of::<HouseRules>()],
    result: &[("topics", "The titles of the server's rules")],
    is_server_only: true,
};
