//! Scoring, advice and hosted games.

use super::Tour;

impl Tour {
    pub(super) fn yacht(&mut self) {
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

    pub(super) fn games(&mut self) {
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
            board = self.press(2, &board, "game.keep");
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

    pub(super) fn game_with_real_dice(&mut self) {
        let lobby = self.say(1, "/game start yahtzee real_dice:true");
        let board = self.press(1, &lobby, "game.begin");
        let board = self.answer(1, &board, "game.type", "44444 11");
        let board = self.answer(1, &board, "game.type", "44444");
        let board = self.press(1, &board, "game.score");
        self.press(1, &board, "game.undo");
    }
}
