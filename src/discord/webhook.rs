//! The routes through which one interaction is answered.

use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use tablewright_core::reply::File;
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::payload::Envelope;
use super::rest::{Error, Repeat, Rest, TIMEOUT};

pub(super) const FIRST_RESPONSE_DUE: Duration = Duration::from_secs(3);

/// Discord's types of response. serenity's enum of them cannot carry our own message.
#[derive(Clone, Copy)]
pub(super) enum Callback {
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

pub(super) struct Webhook<'a> {
    pub rest: &'a Rest,
    pub envelope: Envelope,
    pub received: Instant,
    pub inline: Option<Inline>,
}

/// An interaction's response, or after a silent deferral the message whose control was used.
#[derive(Clone)]
pub(super) struct Original {
    path: String,
}

impl Original {
    pub(super) async fn edit(
        &self,
        rest: &Rest,
        body: &impl Serialize,
        files: &[File],
    ) -> Result<(), Error> {
        let deadline = Instant::now() + TIMEOUT;
        rest.send(
            Method::PATCH,
            &self.path,
            body,
            files,
            deadline,
            Repeat::Freely,
        )
        .await
    }
}

impl Webhook<'_> {
    /// Sends the first response. Over HTTP it goes inline only if nothing follows it, because what
    /// follows could arrive first, and only without files, which Discord does not promise to take
    /// that way.
    pub(super) async fn first(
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
            let sent = inline.send(serde_json::to_vec(&response)?);
            return sent.map_err(|_| Error::Failed("it had hung up".into()));
        }
        let Envelope { id, token, .. } = &self.envelope;
        let path = format!("/interactions/{id}/{token}/callback");
        let deadline = self.received + FIRST_RESPONSE_DUE;
        let sent = self
            .rest
            .send(
                Method::POST,
                &path,
                &response,
                files,
                deadline,
                Repeat::Freely,
            )
            .await;
        if !sent.as_ref().is_err_and(Error::is_rejection) {
            self.inline = None;
        }
        sent
    }

    pub(super) fn original(&self) -> Original {
        Original {
            path: format!("{}/messages/@original", self.path()),
        }
    }

    pub(super) async fn edit(&self, body: &impl Serialize, files: &[File]) -> Result<(), Error> {
        self.original().edit(self.rest, body, files).await
    }

    /// Removes the interaction's own response.
    pub(super) async fn delete(&self) -> Result<(), Error> {
        self.rest.delete(&self.original().path).await
    }

    /// Posts another message. Discord cannot tell a retry from a new one.
    pub(super) async fn follow_up(
        &self,
        body: &impl Serialize,
        files: &[File],
    ) -> Result<(), Error> {
        let deadline = Instant::now() + TIMEOUT;
        self.rest
            .send(
                Method::POST,
                &self.path(),
                body,
                files,
                deadline,
                Repeat::IfNotDelivered,
            )
            .await
    }

    fn path(&self) -> String {
        format!(
            "/webhooks/{}/{}",
            self.envelope.application_id, self.envelope.token
        )
    }
}
