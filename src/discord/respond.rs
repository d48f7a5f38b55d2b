//! Answers one interaction: directly when the outcome comes soon, and otherwise after a deferral.

use std::pin::pin;
use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use serenity::all::Interaction;
use tablewright_core::command::{Call, Caller, Refusal};
use tablewright_core::reply::{File, Reply};
use tablewright_core::{Language, msg};
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout_at};

use super::bot::Bot;
use super::incoming::{self, Address, Ask};
use super::message::{self, Message};
use super::rest::{Error, TIMEOUT};
use crate::ops::metrics::METRICS;
use crate::runner::{Outcome, Request};

const DEFER_AFTER: Duration = Duration::from_millis(1_500);
const FIRST_RESPONSE_DUE: Duration = Duration::from_secs(3);

/// Discord's types of response. serenity's enum of them cannot carry our [`Message`].
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Defer = 5,
    DeferSilently = 6,
    Update = 7,
    Suggestions = 8,
    Form = 9,
}

#[derive(Serialize)]
struct Response<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

/// Takes the body of the answer to an HTTP interaction. Dropping it answers 202.
pub(super) type Inline = oneshot::Sender<Vec<u8>>;

/// One interaction, while it is being answered.
struct Exchange<'a> {
    bot: &'a Bot,
    language: Language,
    address: Address,
    received: Instant,
    is_click: bool,
    inline: Option<Inline>,
}

impl Bot {
    pub(super) async fn respond(&self, interaction: Interaction, inline: Option<Inline>) {
        let received = Instant::now();
        let Some((address, caller, ask)) = incoming::read(&interaction) else {
            return;
        };
        drop(interaction);
        let mut exchange = Exchange {
            bot: self,
            language: caller.language,
            inline,
            address,
            received,
            is_click: matches!(ask, Ask::Click(_)),
        };
        let sent = match ask {
            Ask::Command(call) | Ask::Click(call) => exchange.run(caller, call).await,
            Ask::Suggestions {
                command,
                options,
                focused,
            } => {
                let choices = self.runner.suggest(caller, command, options, focused).await;
                exchange
                    .first(
                        Callback::Suggestions,
                        Some(message::suggestions(choices)),
                        &[],
                        true,
                    )
                    .await
            }
        };
        match sent {
            Ok(()) | Err(Error::Acknowledged { .. }) => {}
            Err(error) => tracing::warn!(%error, "a reply was not delivered"),
        }
    }
}

fn reply_for(outcome: Outcome, language: Language) -> Option<Reply> {
    match outcome {
        Outcome::Answered(reply) | Outcome::Committed(reply) => Some(*reply),
        Outcome::Refused(refusal) | Outcome::Fault(refusal) => Some(refusal.to_reply_in(language)),
        Outcome::Repeated => None,
    }
}

impl Exchange<'_> {
    async fn run(&mut self, caller: Caller, call: Result<Call, Refusal>) -> Result<(), Error> {
        let call = match call {
            Ok(call) => call,
            Err(refusal) => {
                let reply = refusal.to_reply_in(self.language);
                Outcome::Refused(refusal).record("unreadable", self.received.elapsed());
                return self.answer_directly(&reply).await;
            }
        };
        let private = call.is_private();
        let request = Request {
            caller,
            call,
            interaction: Some(self.address.id),
            seed: None,
            wants_picture: true,
        };
        let bot = self.bot;
        let mut running = pin!(bot.runner.run(request));
        if let Ok(outcome) = timeout_at(self.received + DEFER_AFTER, &mut running).await {
            let committed = matches!(outcome, Outcome::Committed(_));
            let Some(reply) = reply_for(outcome, self.language) else {
                return Ok(());
            };
            match self.answer_directly(&reply).await {
                Err(Error::Acknowledged { by_retry: true }) => {}
                // A second delivery deferred first, and will send nothing more.
                Err(Error::Acknowledged { .. }) if committed => {
                    self.answer_after_deferral(&reply, private).await?
                }
                other => other?,
            }
            return self.send_notice(&reply).await;
        }
        let (kind, flags) = if self.is_click {
            (Callback::DeferSilently, None)
        } else {
            (Callback::Defer, private.then(message::private_deferral))
        };
        METRICS.deferrals.inc();
        let (deferred, outcome) = tokio::join!(self.first(kind, flags, &[], false), running);
        // Of two deliveries, only the one that committed or deferred goes on.
        match deferred {
            Err(Error::Acknowledged { by_retry })
                if by_retry || matches!(outcome, Outcome::Committed(_)) => {}
            other => other?,
        }
        let Some(reply) = reply_for(outcome, self.language) else {
            return Ok(());
        };
        self.answer_after_deferral(&reply, private).await?;
        self.send_notice(&reply).await
    }

    /// A new message needs no link, because its notice lands right under it.
    async fn send_notice(&self, reply: &Reply) -> Result<(), Error> {
        let Some(notice) = &reply.notice else {
            return Ok(());
        };
        let board = if reply.replaces_message {
            self.address.source.as_deref()
        } else {
            None
        };
        self.follow_up(&message::notice(notice, board), &[]).await
    }

    async fn answer_directly(&mut self, reply: &Reply) -> Result<(), Error> {
        let is_last = reply.notice.is_none();
        match &reply.form {
            Some(form) => {
                self.first(Callback::Form, Some(message::form(form)), &[], is_last)
                    .await
            }
            None if self.is_click && reply.replaces_message => {
                self.first(
                    Callback::Update,
                    Some(Message::edit(reply)),
                    &reply.files,
                    is_last,
                )
                .await
            }
            None => {
                self.first(
                    Callback::Message,
                    Some(Message::new(reply)),
                    &reply.files,
                    is_last,
                )
                .await
            }
        }
    }

    async fn answer_after_deferral(
        &self,
        reply: &Reply,
        deferred_privately: bool,
    ) -> Result<(), Error> {
        if self.is_click && !reply.replaces_message {
            return self.follow_up(&Message::new(reply), &reply.files).await;
        }
        if !self.is_click && reply.private && !deferred_privately {
            let neutral = message::plain(self.language.plain(&msg!("bot-refused-privately")));
            self.edit(&neutral, &[]).await?;
            return self.follow_up(&Message::new(reply), &reply.files).await;
        }
        self.edit(&Message::edit(reply), &reply.files).await
    }

    /// Sends the first response. Over HTTP it goes inline only if nothing follows it, because what
    /// follows could arrive first, and only without files, which Discord does not promise to take
    /// that way.
    async fn first(
        &mut self,
        kind: Callback,
        data: Option<impl Serialize>,
        files: &[File],
        is_last: bool,
    ) -> Result<(), Error> {
        let response = Response {
            r#type: kind as u8,
            data,
        };
        if is_last
            && files.is_empty()
            && let Some(inline) = self.inline.take()
        {
            return inline
                .send(serde_json::to_vec(&response)?)
                .map_err(|_| Error::Failed("it had hung up".into()));
        }
        let path = format!(
            "/interactions/{}/{}/callback",
            self.address.id, self.address.token
        );
        let sent = self
            .bot
            .rest
            .send(
                Method::POST,
                &path,
                &response,
                files,
                self.received + FIRST_RESPONSE_DUE,
            )
            .await;
        self.inline = None;
        sent
    }

    async fn edit(&self, body: &impl Serialize, files: &[File]) -> Result<(), Error> {
        self.bot
            .rest
            .send(
                Method::PATCH,
                &format!("{}/messages/@original", self.webhook()),
                body,
                files,
                Instant::now() + TIMEOUT,
            )
            .await
    }

    async fn follow_up(&self, body: &impl Serialize, files: &[File]) -> Result<(), Error> {
        self.bot
            .rest
            .send(
                Method::POST,
                &self.webhook(),
                body,
                files,
                Instant::now() + TIMEOUT,
            )
            .await
    }

    fn webhook(&self) -> String {
        format!(
            "/webhooks/{}/{}",
            self.address.application, self.address.token
        )
    }
}
