//! Group rolls, quick rulings, scores and a fight.

use super::Tour;
use crate::channel::result;

impl Tour {
    pub(super) fn group_rolls(&mut self) {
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

    pub(super) fn rulings(&mut self) {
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

    pub(super) fn scores(&mut self) {
        let board = self.say(1, "/score add Ann 5, me 2d6, <@2> 1");
        let board = self.answer(2, &board, "score.ask", "Anne 1");
        let board = self.press(2, &board, "score.one");
        self.press(2, &board, "score.undo");
        let question = self.say(1, "/score set Ann");
        self.press(1, &question, "/score.set");
        self.press_old("score.set Ann 1");
        let question = self.answer(1, &board, "score.ask", "Ann");
        self.press(1, &question, "~score.add");
        self.say_all(
            1,
            "/score set Ann 2\n/score remove Anne\n/score clear\n/score show",
        );
    }

    pub(super) fn fight(&mut self) {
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
        self.press(1, &question, "/combat.remove");
        self.say(1, "/combat undo");
        self.attacks();
        self.press_old("combat.remove A");
        self.press(1, &view, "combat.end");
        self.say_all(1, "/combat start Y\n/combat handover 2\n/combat end");
    }

    pub(super) fn second_chances(&mut self) {
        let list = self.say(1, "/houserule list");
        let saved = self.answer(1, &list, "houserule.ask", "A|B");
        self.press(1, &saved, "houserule.undo");
        let roll = self.say(1, "/roll sr 30");
        self.press(2, &roll, "roll.chance");
        self.press(1, &roll, "roll.chance");
        self.say(1, "/roll sanity 48 1/1d6");
    }

    fn attacks(&mut self) {
        self.say(4, "/character save Zia rolls:dex 10; hp 9; zap +30 1d1 fire; zup 2d1 dex dc 30; zzz 2/2 long rest");
        let sheet = self.say(4, "/character show");
        self.press(4, &sheet, "character.roll");
        self.press(4, &sheet, "character.rest");
        self.press(4, &sheet, "character.track");
        let sheet = self.answer(4, &sheet, "character.asktrack", "hp -1");
        self.press(4, &sheet, "character.undo");
        self.say_all(
            4,
            "/combat join init 99\n/combat condition conc to:me until:end",
        );
        self.say_all(1, "/combat edit A init 98 dex save +0\n/combat add E hp 9");
        let mut board = self.say(1, "/combat next");
        while result(&board)["turn"] != "Zia" {
            board = self.say(1, "/combat next");
        }
        let targets = self.press(4, &board, "combat.aim");
        self.press(4, &targets, "combat.aim");
        self.press(4, &targets, "combat.strike");

        let question = self.say(1, "/combat attack +30 1d1 to:E");
        self.answer(1, &question, "combat.askattack", "+30 1d1|E|12");
        self.answer(1, &board, "combat.askattack", "+30 1d1|E");
        let board = self.say(1, "/combat attack 9d1 dex dc 30 to:Zia players_roll:true");
        let board = self.press(4, &board, "combat.save");
        self.press(4, &board, "combat.save");
    }
}
