//! Plans, packs and projects.

use tablewright_core::command::Click;

use super::{RECIPE, Tour};
use crate::BUILT_IN_PACK;
use crate::fixtures::zip;

impl Tour {
    pub(super) fn plans(&mut self) {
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

    pub(super) fn setups(&mut self) {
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

    pub(super) fn projects(&mut self) {
        let items: Vec<&str> = BUILT_IN_PACK
            .items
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
}
