//! The program while it runs.

use std::process::Child;
use std::time::{Duration, Instant};

use super::endpoint::Connection;

pub(crate) struct Bot {
    pub(super) process: Child,
    pub(super) log: std::path::PathBuf,
}

impl Bot {
    pub(crate) fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    #[cfg(unix)]
    pub(crate) fn terminate(&self) {
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &format!("kill {}", self.process.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    /// The port that it listens on for this flag, once it does.
    pub(crate) fn port(&self, flag: &str) -> u16 {
        wait_for(flag, || {
            self.log()
                .lines()
                .find(|line| line.contains("listening") && line.contains(flag))?
                .rsplit(':')
                .next()?
                .parse()
                .ok()
        })
    }

    #[allow(dead_code, reason = "the load generator uses it")]
    pub(crate) fn resident_kib(&self) -> String {
        let ps = std::process::Command::new("ps")
            .args(["-o", "rss=", "-p", &self.process.id().to_string()])
            .output();
        ps.map_or("?".into(), |output| {
            String::from_utf8_lossy(&output.stdout).trim().into()
        })
    }

    pub(crate) fn await_log(&self, words: &str) {
        wait_for(words, || self.log().contains(words).then_some(()));
    }

    /// Waits until `/healthz` has this to say of the gateway or the database.
    pub(crate) fn await_health(&self, part: &str, state: &str) {
        let wanted = format!(r#""{part}":"{state}""#);
        wait_for(&wanted, || {
            std::thread::sleep(Duration::from_millis(20));
            let (_, health) = Connection::to(self.port("--status"))
                .unwrap()
                .get("/healthz");
            health.contains(&wanted).then_some(())
        });
    }

    pub(crate) fn exit_code(&mut self) -> Option<i32> {
        wait_for("the bot to exit", || self.process.try_wait().unwrap()).code()
    }
}

/// Dropping a bot is `kill -9`.
impl Drop for Bot {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

pub(crate) fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(value) = found() {
            return value;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_micros(500));
    }
}
