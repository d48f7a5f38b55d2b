//! The people at the console. `as 2 Ann` changes who is speaking, so that group play can be tried.

use std::collections::HashMap;

use tablewright_core::command::Caller;
use tablewright_core::msg;

/// The console is one server with one channel, which both have this id.
const PLACE: u64 = 1;
const MANAGER: u64 = 1;

/// The names that have been given so far.
#[derive(Default)]
pub(super) struct Speakers(HashMap<u64, String>);

impl Speakers {
    pub(super) fn caller(&mut self, user: u64, name: Option<&str>) -> Caller {
        self.0.extend(name.map(|name| (user, name.to_owned())));
        let mut caller = Caller::default();
        caller.user = user;
        caller.name = match self.0.get(&user) {
            Some(name) => name.clone(),
            None => caller
                .language
                .plain(&msg!("console-user", number = user.to_string())),
        };
        caller.others = self.0.clone().into_iter().collect();
        caller.server = Some(PLACE);
        caller.channel = PLACE;
        caller.manages_server = user == MANAGER;
        caller
    }
}

/// The user and any name in a line such as `as 2 Ann`.
pub(super) fn change_in(line: &str) -> Option<(u64, Option<&str>)> {
    let rest = line
        .trim()
        .trim_start_matches('/')
        .strip_prefix("as ")?
        .trim_start();
    let (number, name) = rest
        .split_once(' ')
        .map_or((rest, None), |(number, name)| (number, Some(name.trim())));
    Some((number.parse().ok().filter(|&user| user > 0)?, name))
}
