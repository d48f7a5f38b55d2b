//! Gets a reply to the person, by whichever route is still open, or else in plain text.

use tablewright_core::reply::{Form, Reply};
use tablewright_core::{Language, msg};

use super::boards::{Boards, Sent};
use super::form;
use super::incoming::Source;
use super::message::{self, Message};
use super::rest::Error;
use super::webhook::{Callback, Webhook};
use crate::runner::Outcome;

/// Uploading more than this could use up the time for a first response.
const QUICK_UPLOAD: usize = 1 << 20;

pub(super) struct Delivery<'a> {
    pub webhook: Webhook<'a>,
    language: Language,
    source: Option<Source>,
    /// Whether a deferral is private, which the command's arguments decide.
    defers_privately: bool,
    is_deferred: bool,
    is_committed: bool,
}

impl<'a> Delivery<'a> {
    pub(super) fn new(
        webhook: Webhook<'a>,
        language: Language,
        source: Option<Source>,
        defers_privately: bool,
    ) -> Self {
        Self {
            webhook,
            language,
            source,
            defers_privately,
            is_deferred: false,
            is_committed: false,
        }
    }

    pub(super) async fn defer(&mut self) -> Result<(), Error> {
        let (kind, flags) = match self.source {
            Some(_) => (Callback::DeferSilently, None),
            None => (
                Callback::Defer,
                self.defers_privately.then(message::private_deferral),
            ),
        };
        self.is_deferred = true;
        match self.webhook.first(kind, flags, &[], false).await {
            Err(Error::Acknowledged { by_retry: true }) => Ok(()),
            other => other,
        }
    }

    pub(super) async fn send(mut self, outcome: Outcome, boards: &Boards) -> Result<(), Error> {
        self.is_committed = matches!(outcome, Outcome::Committed(_));
        let mut reply = match outcome {
            Outcome::Answered(reply) | Outcome::Committed(reply) => *reply,
            Outcome::Refused(refusal) | Outcome::Fault(refusal) => {
                refusal.to_reply_in(self.language)
            }
            Outcome::Repeated => return Ok(()),
        };
        let replaces = reply.replaces_message && self.source.is_some();
        let mut sent = match &reply.form {
            // A form can only be the first response.
            Some(_) if self.is_deferred => {
                let advice = self.language.plain(&msg!("bot-form-too-late"));
                self.show(Message::plain(advice, true), false, true).await
            }
            Some(form) => self.open(form).await,
            None => {
                self.show(Message::new(&reply), replaces, reply.notice.is_none())
                    .await
            }
        };
        if let Err(error @ Error::TooLarge(_)) = &sent
            && reply.form.is_none()
        {
            tracing::warn!(%error, "a reply goes again in a smaller form");
            reply.make_small();
            sent = self
                .show(Message::new(&reply), replaces, reply.notice.is_none())
                .await;
        }
        let is_rejected = sent.as_ref().is_err_and(Error::is_rejection);
        match sent {
            Err(error) if is_rejected => {
                tracing::warn!(%error, "a reply was rejected, and goes again in plain text");
                self.fall_back(&reply).await?;
            }
            other => other?,
        }

        let announced = self.announce(&reply, replaces).await;
        if let Some(board) = reply.board.as_ref().filter(|_| !is_rejected) {
            boards
                .follow(&self.webhook, board, self.how_sent(&reply, replaces))
                .await;
        }
        announced
    }

    fn how_sent(&self, reply: &Reply, replaces: bool) -> Sent {
        if replaces {
            Sent::InPlace
        } else if self.is_deferred
            && (self.source.is_some() || self.defers_privately != reply.private)
        {
            Sent::Otherwise
        } else {
            Sent::New
        }
    }

    async fn announce(&self, reply: &Reply, replaces: bool) -> Result<(), Error> {
        let Some(notice) = &reply.notice else {
            return Ok(());
        };
        // A new message needs no link, because its notice lands right under it.
        let board = self
            .source
            .as_ref()
            .filter(|_| replaces)
            .map(|source| source.link.as_str());
        self.webhook
            .follow_up(&message::notice(notice, board), &[])
            .await
    }

    /// Sends the reply's words alone, and if those are rejected too, only what became of the request.
    async fn fall_back(&mut self, reply: &Reply) -> Result<(), Error> {
        let note = self.language.plain(&if self.is_committed {
            msg!("bot-rejected-but-saved")
        } else {
            msg!("bot-rejected")
        });
        // A board that could not be redrawn is not posted again for everyone.
        let is_private = reply.private || reply.replaces_message || reply.form.is_some();
        let is_last = reply.notice.is_none();
        let words = Message::plain(message::in_plain_text(reply, &note), is_private);
        match self.show(words, false, is_last).await {
            Err(error) if error.is_rejection() => {
                self.show(Message::plain(note, is_private), false, is_last)
                    .await
            }
            other => other,
        }
    }

    async fn open(&mut self, form: &Form) -> Result<(), Error> {
        self.webhook
            .first(Callback::Form, Some(form::modal(form)), &[], true)
            .await?;
        // The person may close the form, and then no interaction comes that could reset the menu.
        if let Some(Source {
            route: Some(route),
            has_used_menu: true,
            ..
        }) = &self.source
            && let Err(error) = self.webhook.rest.patch(route, &message::unchanged()).await
        {
            tracing::info!(%error, "a menu was not reset");
        }
        Ok(())
    }

    /// Shows a new message, or with `replaces` puts it in place of the one whose control was used.
    async fn show(
        &mut self,
        mut message: Message<'_>,
        replaces: bool,
        is_last: bool,
    ) -> Result<(), Error> {
        let resets_menu = !replaces
            && self
                .source
                .as_ref()
                .is_some_and(|source| source.has_used_menu);
        let upload: usize = message.files.iter().map(|file| file.bytes.len()).sum();
        if replaces {
            message.keep_audience();
        }
        if !self.is_deferred {
            let sent = if resets_menu || upload > QUICK_UPLOAD {
                self.defers_privately = message.is_private();
                self.defer().await
            } else {
                let kind = if replaces {
                    Callback::Update
                } else {
                    Callback::Message
                };
                self.webhook
                    .first(kind, Some(&message), message.files, is_last)
                    .await
            };
            match sent {
                Ok(()) if self.is_deferred => {}
                Ok(()) | Err(Error::Acknowledged { by_retry: true }) => return Ok(()),
                // A second delivery deferred first, and will send nothing more.
                Err(Error::Acknowledged { .. }) if self.is_committed => self.is_deferred = true,
                Err(error) => return Err(error),
            }
        }
        self.show_after_deferral(message, replaces).await?;
        if resets_menu && let Err(error) = self.webhook.edit(&message::unchanged(), &[]).await {
            tracing::info!(%error, "a menu was not reset");
        }
        Ok(())
    }

    async fn show_after_deferral(
        &self,
        mut message: Message<'_>,
        replaces: bool,
    ) -> Result<(), Error> {
        if self.source.is_some() && !replaces {
            return self.webhook.follow_up(&message, message.files).await;
        }
        if message.is_private() && !self.defers_privately {
            let neutral = self.language.plain(&if self.is_committed {
                msg!("bot-answered-privately")
            } else {
                msg!("bot-refused-privately")
            });
            self.webhook
                .edit(&Message::plain(neutral, false), &[])
                .await?;
            return self.webhook.follow_up(&message, message.files).await;
        }
        if !message.is_private() && self.defers_privately && !replaces {
            // Until the deferral is answered, a follow-up would take its place and be private too.
            let note = self.language.plain(&msg!("bot-answered-in-channel"));
            self.webhook.edit(&Message::plain(note, false), &[]).await?;
            self.webhook.follow_up(&message, message.files).await?;
            if let Err(error) = self.webhook.delete().await {
                tracing::info!(%error, "a private deferral was not removed");
            }
            return Ok(());
        }
        message.keep_audience();
        self.webhook.edit(&message, message.files).await
    }
}
