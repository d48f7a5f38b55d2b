//! Mistakes, languages, help and privacy.

use std::rc::Rc;

use tablewright_core::command::Click;

use super::Tour;
use crate::channel::controls;

impl Tour {
    pub(super) fn mistakes(&mut self) {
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

    pub(super) fn privacy_and_help(&mut self) {
        // Before targets were entries, a project could have a creator who was no member.
        let stored = include_str!("../../../data/project_documents_1.txt").lines();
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
        let stored = self.say(1, "/settings storage");
        let question = self.press(1, &stored, "storage.delete");
        self.press(1, &question, "~storage.delete");
        self.press_old("storage.page page:2");
        let board = self.say(1, "/project new Shed items:dirt");
        let (_, click) = controls(&board)
            .into_iter()
            .find(|(_, click)| click.id.starts_with("project.refresh"))
            .unwrap();
        // Only a ledger of many thousand entries has this button.
        self.press_old(&click.id.replace("refresh", "delete"));
        self.say_all(
            1,
            "/project new Shed items:dirt\n/project delete Shed confirm:true",
        );
    }
}
