//! Takes one interaction from its JSON to its reply.

use std::pin::pin;
use std::time::Duration;

use serenity::all::InteractionType;
use tablewright_core::command::{Call, Caller, Code, Refusal};
use tablewright_core::{Language, msg};
use tokio::time::{Instant, timeout_at};

use super::boards::Boards;
use super::bot::Bot;
use super::delivery::Delivery;
use super::incoming::{self, Ask, Incoming};
use super::message;
use super::payload::Envelope;
use super::rest::Error;
use super::webhook::{Callback, FIRST_RESPONSE_DUE, Inline, Webhook};
use crate::ops::metrics::METRICS;
use crate::ops::now;
use crate::runner::{Outcome, Request};

const DEFER_AFTER: Duration = Duration::from_millis(1_500);

/// An interaction that can be answered, whether or not the rest of it can be read.
pub(super) struct Received {
    envelope: Envelope,
    incoming: Option<Incoming>,
    at: Instant,
}

impl Received {
    /// Whether it was made too long ago for Discord to take an answer.
    pub(super) fn is_overdue(&self) -> bool {
        now() - self.envelope.id.created_at().unix_timestamp()
            > FIRST_RESPONSE_DUE.as_secs().cast_signed()
    }

    /// Logs what it cannot read, without quoting it.
    pub(super) fn read(json: &[u8]) -> Option<Self> {
        let at = Instant::now();
        let (envelope, incoming, column) = match serde_json::from_slice(json) {
            Ok(whole) => {
                let incoming = incoming::read(&whole);
                (Ok(Envelope::from(whole)), incoming, None)
            }
            Err(error) => (serde_json::from_slice(json), None, Some(error.column())),
        };
        let Ok(envelope) = envelope else {
            tracing::warn!("an interaction has no id or token, and cannot be answered");
            return None;
        };
        if incoming.is_none() {
            tracing::warn!(
                kind = u8::from(envelope.r#type),
                column,
                "an interaction could not be read"
            );
        }
        Some(Self {
            envelope,
            incoming,
            at,
        })
    }
}

impl Bot {
    pub(super) async fn respond(&self, received: Received, inline: Option<Inline>) {
        let Received {
            envelope,
            incoming,
            at,
        } = received;
        let webhook = Webhook {
            rest: &self.rest,
            envelope,
            received: at,
            inline,
        };
        let sent = match incoming {
            Some(incoming) => self.answer(webhook, incoming).await,
            None => apologise(webhook, &self.boards).await,
        };
        match sent {
            Ok(()) | Err(Error::Acknowledged { .. }) => {}
            Err(error) => tracing::warn!(%error, "a reply was not delivered"),
        }
    }

    async fn answer(&self, mut webhook: Webhook<'_>, incoming: Incoming) -> Result<(), Error> {
        let Incoming {
            mut caller,
            ask,
            source,
            largest_file,
        } = incoming;
        caller.language = self.runner.language_of(&caller).await;
        match ask {
            Ask::Suggestions {
                command,
                options,
                focused,
            } => {
                let choices = self.runner.suggest(caller, command, options, focused).await;
                webhook
                    .first(
                        Callback::Suggestions,
                        Some(message::suggestions(choices)),
                        &[],
                        true,
                    )
                    .await
            }
            Ask::Run(Ok(call)) => {
                let delivery =
                    Delivery::new(webhook, caller.language, source, call.may_be_private());
                self.run(delivery, caller, call, largest_file).await
            }
            Ask::Run(Err(refusal)) => {
                let outcome = Outcome::Refused(refusal);
                outcome.record("unreadable", webhook.received.elapsed());
                Delivery::new(webhook, caller.language, source, true)
                    .send(outcome, &self.boards)
                    .await
            }
        }
    }

    /// Answers directly when the outcome comes soon, and otherwise after a deferral.
    async fn run(
        &self,
        mut delivery: Delivery<'_>,
        caller: Caller,
        call: Call,
        largest_file: usize,
    ) -> Result<(), Error> {
        let request = Request {
            caller,
            call,
            interaction: Some(delivery.webhook.envelope.id.get()),
            seed: None,
            wants_picture: true,
            largest_file: Some(largest_file),
        };
        let mut running = pin!(self.runner.run(request));
        if let Ok(outcome) = timeout_at(delivery.webhook.received + DEFER_AFTER, &mut running).await
        {
            return delivery.send(outcome, &self.boards).await;
        }
        METRICS.deferrals.inc();
        let (deferred, outcome) = tokio::join!(delivery.defer(), running);
        // Of two deliveries, only the one that committed or deferred goes on.
        match deferred {
            Err(Error::Acknowledged { .. }) if matches!(outcome, Outcome::Committed(_)) => {}
            other => other?,
        }
        delivery.send(outcome, &self.boards).await
    }
}

async fn apologise(mut webhook: Webhook<'_>, boards: &Boards) -> Result<(), Error> {
    if webhook.envelope.r#type == InteractionType::Autocomplete {
        return webhook
            .first(
                Callback::Suggestions,
                Some(message::suggestions(Vec::new())),
                &[],
                true,
            )
            .await;
    }
    let apology = Outcome::Fault(Refusal::of(Code::Fault, msg!("bot-unreadable")));
    apology.record("unreadable", webhook.received.elapsed());
    Delivery::new(webhook, Language::default(), None, true)
        .send(apology, boards)
        .await
}
