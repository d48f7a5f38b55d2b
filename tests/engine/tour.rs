//! An evening that uses every command, every control and every kind of refusal.
//!
//! Tests that must hold for all of them read its steps. It ends with each command's own examples
//! and the controls under them, so only a control that those do not reach needs a step here.

use std::rc::Rc;

use tablewright_core::command::{Call, Click, Refusal, control_names, table};
use tablewright_core::reply::Reply;

use crate::channel::{Channel, call_for, controls, filled_in};
use crate::fixtures::zip;

const RECIPE: &str =
    r#"{"type":"crafting_shapeless","ingredients":["stick"],"result":{"id":"z:z"}}"#;

/// One call of the tour, and what came of it.
pub(crate) struct Step {
    /// The typed line, or the control's id.
    pub input: String,
    /// The click and the message that it was on, if a control was used.
    pub click: Option<(Click, Rc<Reply>)>,
    pub user: u64,
    pub call: Result<Call, Refusal>,
    pub file: Option<Vec<u8>>,
    pub before: Channel,
    pub reply: Rc<Reply>,
    pub refused: Option<&'static str>,
}

/// Plays the tour in a channel.
pub(crate) fn steps(channel: Channel) -> Vec<Step> {
    let mut tour = Tour {
        channel: channel.clone(),
        steps: Vec::new(),
    };
    tour.dice();
    tour.macros();
    tour.group_rolls();
    tour.yacht();
    tour.games();
    tour.game_with_real_dice();
    tour.plans();
    tour.setups();
    tour.projects();
    tour.mistakes();
    tour.rulings();
    tour.scores();
    tour.characters();
    tour.fight();
    tour.privacy_and_help();
    tour.channel = channel;
    tour.examples();
    tour.steps
}

#[test]
fn the_tour_uses_every_command_and_control() {
    let steps = steps(Channel::default());
    let answered = steps.iter().filter(|step| step.refused.is_none());
    let used: Vec<&str> = answered
        .filter_map(|step| step.call.as_ref().ok())
        .map(Call::name)
        .collect();
    let all = table().map(|command| command.name).chain(control_names());
    assert_eq!(
        all.filter(|name| !used.contains(name)).collect::<Vec<_>>(),
        [""; 0]
    );
}

/// The name that a control's id starts with.
pub(crate) fn control_name(id: &str) -> &str {
    id.split([' ', '^', '@']).next().unwrap()
}

struct Tour {
    channel: Channel,
    steps: Vec<Step>,
}

impl Tour {
    fn record(
        &mut self,
        user: u64,
        input: &str,
        click: Option<(Click, Rc<Reply>)>,
        file: Option<&[u8]>,
    ) -> Rc<Reply> {
        let call = match &click {
            Some((click, message)) => call_for(message, click),
            None => Call::from_line(input),
        };
        let before = self.channel.clone();
        let reply = Rc::new(self.channel.run(user, call.clone(), file));
        self.steps.push(Step {
            input: input.into(),
            click,
            user,
            call,
            file: file.map(Vec::from),
            before,
            reply: reply.clone(),
            refused: self.channel.refused,
        });
        reply
    }

    fn say(&mut self, user: u64, line: &str) -> Rc<Reply> {
        self.record(user, line, None, None)
    }

    /// Says each line of the text.
    fn say_all(&mut self, user: u64, lines: &str) {
        for line in lines.lines() {
            self.say(user, line.trim());
        }
    }

    fn upload(&mut self, line: &str, file: &[u8]) -> Rc<Reply> {
        self.record(1, line, None, Some(file))
    }

    fn click(&mut self, user: u64, message: &Rc<Reply>, click: Click) -> Rc<Reply> {
        self.record(
            user,
            &click.id.clone(),
            Some((click, message.clone())),
            None,
        )
    }

    /// Uses the message's first button or menu entry of that control.
    fn press(&mut self, user: u64, message: &Rc<Reply>, control: &str) -> Rc<Reply> {
        let found = controls(message)
            .into_iter()
            .find(|(_, click)| control_name(&click.id) == control);
        let (_, click) =
            found.unwrap_or_else(|| panic!("no {control} under {:?}", message.description));
        self.click(user, message, click)
    }

    /// Opens the control's form, and answers it.
    fn answer(&mut self, user: u64, message: &Rc<Reply>, control: &str, answer: &str) -> Rc<Reply> {
        let form = self.press(user, message, control).form.clone().unwrap();
        self.click(user, message, filled_in(form, answer))
    }

    fn examples(&mut self) {
        let pack = zip(&[("data/z/recipe/a.json", RECIPE)]);
        for example in table().flat_map(|command| command.examples) {
            let call = Call::from_line(example).unwrap();
            let file = call.file().map(|name| match name.rsplit('.').next() {
                Some("zip") => &pack[..],
                _ => b"Item,Total\nStone Stairs,12",
            });
            let reply = self.record(1, example, None, file);
            self.use_new_controls(&reply);
        }
    }

    /// Uses the message's controls that have not been used yet, and then those that they lead to.
    fn use_new_controls(&mut self, message: &Rc<Reply>) {
        for (_, click) in controls(message) {
            let name = control_name(&click.id);
            if self
                .steps
                .iter()
                .any(|step| control_name(&step.input) == name)
            {
                continue;
            }
            let mut reply = self.click(1, message, click);
            if let Some(form) = reply.form.clone() {
                let examples = form.questions.iter().map(|question| &*question.example);
                let answers = examples.collect::<Vec<_>>().join("|");
                reply = self.click(1, message, filled_in(form, &answers));
            }
            self.use_new_controls(&reply);
        }
    }

    fn dice(&mut self) {
        let range = self.say(1, "/range 1d20-1d4+3");
        self.press(1, &range, "roll.again");
        self.press(1, &range, "odds.show");
        for terms in [14, 40] {
            let long = self.say(1, &format!("/roll {}", vec!["1d6[x]"; terms].join(" + ")));
            self.press(1, &long, "roll.again");
        }
        let long = self.say(1, &format!("/range {}", vec!["1d6"; 90].join("+")));
        self.press(1, &long, "odds.show");
        for (line, control) in [
            ("/macro save zap_9 2d6 gwf", "macro.save"),
            ("/roll 4d6r1 secret:true", "roll.again"),
            ("/roll 4d6r1 gm:2", "roll.again"),
            ("/odds 4d6r1 target:9 versus:2d6", "odds.show"),
        ] {
            let question = self.say(1, line);
            self.press(1, &question, control);
        }
        let blind = self.say(1, "/roll 1d20 gm:2");
        self.press(1, &blind, "roll.peek");
        self.press(2, &blind, "roll.peek");
        self.press(2, &blind, "roll.reveal");
        self.say_all(
            1,
            "/roll 1d20+5 adv dc 15 # x
            /roll 3x 4d6mi6 <= 9; 1d1 = 1
            /roll 3x 2d6 dc 7
            /roll stats
            /roll 900d6
            /roll 6d6cs>=5
            /roll 9x attack +7 ac 15 2d6+4
            /roll coc 50 bonus; 9x sw d8; 9x sr 2; pbta +1; blades 3; fate +2
            /odds 2d6 target:12
            /odds 1d20 <= 4
            /odds 1d20 = 4
            /odds 1d6!-1d6!
            /odds 3x 100d6! target:9000
            /odds 1d6 versus:1d8
            /odds attack +7 ac 15 2d6+4
            /odds pbta +1
            /odds blades 3
            /odds sw d8
            /odds sr 6
            /odds coc 50 bonus
            /odds fate +2
            /roll genesys 2 green 1 purple; vtm 5 hunger 2 dc 3; daggerheart +1
            /odds 1d6 zorp vs 1d8 vs 2d4 vs 1d10 target:4
            /odds 2x attack +7 2d6+4 total",
        );
    }

    fn macros(&mut self) {
        self.say_all(1, "/macro delete zap_9\n/macro list");
        for number in 1..=21 {
            self.say(1, &format!("/macro save zap_{number} 2d6"));
        }
        self.say_all(
            1,
            "/macro save zip 1d4 server:true
            /macro save zap_1 zap_2+zip
            /macro delete zap_2
            /macro save zap_2 1d8
            /macro list server:true",
        );
        let list = self.say(1, "/macro list");
        self.press(1, &list, "macro.page");
        self.press(1, &list, "macro.roll");
        let question = self.say(1, "/range zipp+1");
        self.press(1, &question, "range.show");
    }

    fn group_rolls(&mut self) {
        let check = self.say(1, "/check X target:12");
        self.answer(1, &check, "check.roll", "+30");
        self.answer(1, &check, "check.roll", "+3");
        self.answer(2, &check, "check.roll", "-30");
        for line in ["/check X dice:coc", "/check X dice:1d100 under:true"] {
            let check = self.say(1, line);
            self.answer(3, &check, "check.roll", "45");
        }
        let order = self.say(1, "/check Y");
        let order = self.answer(1, &order, "check.add", "A +2\nB +12d6");
        self.press(1, &order, "check.step");
        self.channel.now += 31 * 24 * 60 * 60;
        self.answer(2, &order, "check.roll", "");
    }

    fn yacht(&mut self) {
        self.say_all(
            1,
            "/yacht 44446 10
            /yacht 33355 9
            /yacht 12346 7
            /yacht 12345 11
            /yacht 33355 rules:yahtzee
            /advise 44551
            /advise 66666 open:6",
        );
    }

    fn games(&mut self) {
        let lobby = self.say(1, "/game start generala computer:easy guests:A, B");
        self.press(2, &lobby, "game.join");
        let board = self.press(1, &lobby, "game.begin");
        self.press(2, &board, "game.roll");
        let board = self.press(1, &board, "game.roll");
        self.press(1, &board, "game.hold");
        self.press(1, &board, "game.hint");
        self.press(2, &board, "game.nudge");
        self.channel.now += 600;
        let board = self.press(2, &board, "game.nudge");
        self.channel.now += 600;
        let mut board = self.press(2, &board, "game.drop");
        for _ in 0..10 {
            board = self.press(2, &board, "game.roll");
            board = self.press(2, &board, "game.score");
        }
        self.press(2, &board, "game.rematch");
        self.say_all(2, "/game stats\n/game show\n/game start");
        let which = self.say(2, "/game show");
        self.press(2, &which, "game.show");
        let which = self.say(2, "/game leave");
        self.press(2, &which, "game.leave");
        self.say(2, "/game leave");
    }

    fn game_with_real_dice(&mut self) {
        let lobby = self.say(1, "/game start yahtzee real_dice:true");
        let board = self.press(1, &lobby, "game.begin");
        let board = self.answer(1, &board, "game.type", "44444 11");
        let board = self.answer(1, &board, "game.type", "44444");
        let board = self.press(1, &board, "game.score");
        self.press(1, &board, "game.undo");
    }

    fn plans(&mut self) {
        let plan = self.say(1, "/craft stick 4");
        self.press(1, &plan, "craft.use");
        let plan = self.say(
            1,
            "/craft stone_stairs 9, torch have:coal 1 use:stick=bamboo stonecutter:true",
        );
        self.press(1, &plan, "craft.use");
        self.say_all(
            1,
            "/craft cake, crossbow, glass 5000\n/craft stone_stairs 3\n/craft bed\n/craft sand",
        );
        let plan = self.upload("/materials a.csv", b"Item,Total\nStick,2\nZzz,3\nTotal,5");
        self.press(1, &plan, "craft.use");
        let released = Click {
            id: r#"craft.use stick 2 unknown:"{""Zzz"":3}""#.into(),
            choice: Some("stick=bamboo".into()),
            ..Click::default()
        };
        self.click(1, &plan, released);
        let plan = self.upload(
            "/materials a.csv",
            b"Item,Stacks,Have,Zzz\nStone Stairs,2,1,1",
        );
        for control in ["craft.stock", "craft.cut"] {
            self.press(1, &plan, control);
        }
        let plan = self.say(1, "/craft how much iron for a hopper");
        let diagram = self.press(1, &plan, "craft.draw");
        self.press(1, &diagram, "craft.page");
        let refusal = self.say(1, "/craft 2 pistn wood:spruce fuel:charcoal");
        self.press(1, &refusal, "/craft");
    }

    fn setups(&mut self) {
        self.say_all(
            1,
            "/recipe show piston
            /recipe add Zzz = 2 Yyy @ Xxx game:Www
            /craft zzz game:Www
            /recipe remove zzz
            /settings craft raw:paper stonecutter:true
            /craft book
            /settings craft raw:none stonecutter:false
            /settings show",
        );

        let pack = zip(&[
            ("data/z/recipe/a.json", RECIPE),
            ("data/z/recipe/b.json", r#"{"type":"z:pot"}"#),
            (
                "data/z/recipe/c.json",
                r#"{"type":"smelting","conditions":[{"type":"forge:false"}]}"#,
            ),
            (
                "data/z/recipe/d.json",
                r#"{"type":"crafting_special_armordye"}"#,
            ),
            ("data/z/recipe/e.json", &" ".repeat(2 << 20)),
            ("data/z/recipe/f.json", "{"),
            ("data/z/recipe/g.json", &RECIPE.replace("stick", "#z:none")),
            ("data/z/tags/item/h.json", "{"),
        ]);
        self.upload("/pack add z.zip", &pack);
        self.say_all(1, "/pack list\n/pack remove y\n/pack remove z\n/pack list");
    }

    fn projects(&mut self) {
        let items: Vec<&str> = include_str!("../../config/recipes/items.tsv")
            .lines()
            .filter_map(|line| line.split('\t').next())
            .filter(|id| id.ends_with("_stairs"))
            .collect();
        let plan = self.say(1, &format!("/craft {}", items.join(", ")));
        let board = self.answer(1, &plan, "project.ask", "X");
        let page = self.press(2, &board, "project.list");
        self.press(2, &page, "project.page");
        self.answer(2, &page, "project.claim", "");
        self.answer(2, &page, "project.give", "1");
        self.say_all(1, "/project close\n/project give stone 1");

        let board = self.say(1, "/project new Y items:book 9");
        self.answer(2, &board, "project.claim", "3");
        self.answer(2, &board, "project.give", "1");
        self.press(2, &board, "project.refresh");
        self.press(2, &board, "project.mine");
        let receipt = self.say(2, "/project give sugar_cane 9");
        self.press(2, &receipt, "project.board");
        let receipt = self.say(2, "/project give leather 900");
        self.press(2, &receipt, "project.undo");
        let board = self.say(1, "/project add glass 8");
        self.press(1, &board, "project.revert");
        self.say_all(
            1,
            "/project claim book 2
            /project mine
            /project release book 1
            /project made paper 3
            /project undo
            /project add lectern
            /project remove lectern
            /project edit raw:paper
            /project give paper 30, leather 9
            /project show
            /project take paper 1
            /project recount paper 30
            /project close
            /project reopen Y
            /project show item:paper
            /project export
            /project list",
        );
        let history = self.say(1, "/project history");
        self.press(1, &history, "project.history");
    }

    fn mistakes(&mut self) {
        self.say_all(
            2,
            "/rool 1d6
            /range
            /range 2d0
            /range 4d6kh3
            /roll 1000000d6
            /macro delete zap
            /macro save zap 1d6 server:true
            /yacht 123
            /game leave
            /craft bok
            /craft book 0
            /craft stick use:stick=sand
            /project show project:Z
            /character use Zap
            /deck new zap
            /score remove Zap
            /combat next",
        );
        self.upload("/materials a.csv", b"");
        self.click(
            1,
            &Rc::default(),
            Click {
                id: "zap.zap".into(),
                ..Click::default()
            },
        );
        self.channel.is_direct = true;
        self.say(1, "/project list");
        self.channel.is_direct = false;
    }

    fn rulings(&mut self) {
        for (line, control) in [
            ("/pick A, B, C count:2", "pick.again"),
            ("/shuffle A, B, C teams:2", "shuffle.again"),
            ("/table save zip entries:1-3 A; 4 {2d6} B", "pick.again"),
            ("/table list", "table.show"),
            ("/deck new tarot", "deck.draw"),
            ("/deck draw 78", "deck.shuffle"),
            ("/deck draw 70 secret:true", "deck.reveal"),
            ("/deck draw secret:true", "deck.draw"),
            ("/deck show", "deck.hand"),
        ] {
            let reply = self.say(1, line);
            self.press(1, &reply, control);
        }
        let refusal = self.say(1, "/table save zap entries:1-3 A; 5-6 B");
        self.answer(1, &refusal, "table.ask", "{zip}\n{zzz}");
        let long = self.upload("/table save zop file:a.txt", "A\n".repeat(30).as_bytes());
        self.press(1, &long, "table.page");
        self.say_all(
            1,
            "/table show zip\n/deck new zip\n/deck shuffle\n/table delete zip\n/pick zap",
        );
    }

    fn scores(&mut self) {
        let board = self.say(1, "/score add Ann 5, me 2d6, <@2> 1");
        let board = self.answer(2, &board, "score.ask", "Anne 1");
        let board = self.press(2, &board, "score.one");
        self.press(2, &board, "score.undo");
        let question = self.say(1, "/score set Ann");
        self.press(1, &question, "score.set");
        self.say_all(
            1,
            "/score set Ann 2\n/score remove Anne\n/score clear\n/score show",
        );
    }

    fn characters(&mut self) {
        self.say(3, "/character save Zed rolls:init +1");
        let saved = self.say(3, "/character save Zoe rolls:init +3; hp 31; zap 1d4");
        self.answer(3, &saved, "character.ask", "init +3; hp 31");
        self.press(3, &saved, "panel.post");
        self.press(3, &saved, "character.use");
        self.say_all(
            3,
            "/character use Zoe\n/character delete Zed\n/character list\n/panel d20; Zap = 8d6",
        );
    }

    fn fight(&mut self) {
        let order = self.say(1, "/check Z");
        let order = self.answer(1, &order, "check.add", "2 Zap hp 7");
        let board = self.press(1, &order, "check.fight");
        self.answer(
            1,
            &board,
            "combat.askadd",
            "A init 30 hp 9 ac 11; B init 0 hidden",
        );
        self.answer(3, &board, "combat.askjoin", "");
        self.say_all(2, "/combat join C init 0");
        self.say_all(
            1,
            "/combat add D hp 5\n/combat edit D hp 4\n/combat remove zaps",
        );

        let board = self.press(1, &board, "combat.next");
        self.answer(2, &board, "combat.askdamage", "2d1|A");
        self.answer(2, &board, "combat.askhit", "3");
        self.answer(2, &board, "combat.askheal", "1");
        let board = self.answer(2, &board, "combat.askcondition", "zap|A|2");
        let board = self.press(2, &board, "combat.off");
        self.press(2, &board, "combat.undo");
        self.say_all(1, "/combat damage 9 to:D\n/combat heal 1 to:D\n/combat condition zap to:C\n/combat next\n/combat undo\n/combat show");

        let view = self.press(1, &board, "combat.gm");
        self.answer(1, &view, "combat.askedit", "");
        self.press(1, &view, "combat.reveal");
        self.press(1, &view, "combat.show");
        let question = self.say(1, "/combat remove zzz");
        self.press(1, &question, "combat.remove");
        self.press(1, &view, "combat.end");
        self.say_all(1, "/combat start Y\n/combat handover 2\n/combat end");
    }

    fn privacy_and_help(&mut self) {
        // Before targets were entries, a project could have a creator who was no member.
        let stored = include_str!("../data/project_documents_1.txt").lines();
        for project in stored.filter(|line| line.starts_with("project/")) {
            self.channel.restore(project, 1, &[1]);
        }
        let chosen = self.say(1, "/language auto");
        self.press(1, &chosen, "language.choose");
        let help = self.say(1, "/help");
        self.press(1, &help, "help.topic");
        self.say_all(
            1,
            "/help dnd\n/help initiative\n/help board games\n/help yahtzee\n/help minecraft",
        );
        self.say_all(1, "/privacy show\n/help\n/help game\n/help craft");
        self.say_all(2, "/privacy show\n/privacy delete true\n/privacy show");
        self.say_all(1, "/project show\n/project export");
    }
}
