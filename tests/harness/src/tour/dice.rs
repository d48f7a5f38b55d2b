//! Dice, macros and characters.

use super::Tour;

impl Tour {
    pub(super) fn dice(&mut self) {
        let range = self.say(1, "/range 1d20-1d4+3");
        self.press(1, &range, "roll.again");
        self.press(1, &range, "odds.show");
        for terms in [14, 40] {
            let long = self.say(1, &format!("/roll {}", vec!["1d6[x]"; terms].join(" + ")));
            self.press(1, &long, "roll.again");
        }
        let long = self.say(1, &format!("/range {}", vec!["1d6"; 90].join("+")));
        self.press(1, &long, "odds.show");
        for (line, retry, old) in [
            (
                "/macro save zap_9 2d6 gwf",
                "/macro.save",
                "macro.save zap_9 expression:2d6 gwf 2014 server:false",
            ),
            (
                "/roll 4d6r1 secret:true",
                "/roll",
                "roll.again 4d6ro1 secret:true",
            ),
            ("/roll 4d6r1 gm:2", "/roll", "roll.again 4d6ro1 gm:2"),
            (
                "/odds 4d6r1 target:9 versus:2d6",
                "/odds",
                "odds.show 4d6ro1 target:9 versus:2d6",
            ),
        ] {
            let question = self.say(1, line);
            self.press(1, &question, retry);
            self.press_old(old);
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
            /roll 9x genesys 2 green 1 purple; vtm 5 hunger 2 dc 3; 9x daggerheart +1
            /odds 1d6 zorp vs 1d8 vs 2d4 vs 1d10 target:4
            /odds 2x attack +7 2d6+4 total",
        );
    }

    pub(super) fn macros(&mut self) {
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
        self.press(1, &question, "/range");
        self.press_old("range.show zip+1");
    }

    pub(super) fn characters(&mut self) {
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
}
