//! Discord's REST API, with retries.
//!
//! serenity's own client is not used for this: with its rate limiter on it ignores a proxy and
//! grows with every interaction, and with it off it never retries.

use std::fmt;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, StatusCode, Url, redirect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::constants::USER_AGENT;
use tablewright_core::reply::File;
use tokio::time::{Instant, sleep_until};

use crate::ops::Misconfigured;
use crate::ops::metrics::METRICS;
use crate::ops::settings::Environment;

const LONGEST_ERRORS: usize = 2_000;
const ALREADY_ACKNOWLEDGED: u64 = 40060;
const UNKNOWN_INTERACTION: u64 = 10062;
const INVALID_BODY: u64 = 50035;
/// A failure on a message with less JSON than this is not put down to its size.
const SMALL_MESSAGE: usize = 2_500;
const CONNECTING: Duration = Duration::from_secs(4);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// The time for requests that Discord itself puts no deadline on.
pub(super) const TIMEOUT: Duration = Duration::from_secs(30);

pub(crate) struct Rest {
    client: Client,
    api: Url,
    proxy: Option<String>,
    token: String,
}

/// Why a request failed. It never holds an address, because an interaction's address holds its
/// token.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("Discord answered {status}: {problem}")]
    Refused {
        status: StatusCode,
        problem: Problem,
    },
    /// The interaction has its first response already. After a retry, that is likely our own, whose
    /// answer was lost.
    #[error("the interaction has been answered already")]
    Acknowledged { by_retry: bool },
    /// Discord fails on a message of too many bytes as if the fault were its own.
    #[error("Discord failed on a message of {0} bytes")]
    TooLarge(usize),
    /// The request never left.
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
    #[error("Discord did not answer: {0}")]
    Failed(String),
}

/// When a failed request may be sent again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Repeat {
    /// Doing it twice is harmless.
    Freely,
    /// Only when it is certain to have had no effect.
    IfNotDelivered,
}

impl Error {
    pub(crate) fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Refused { status, .. } => Some(*status),
            _ => None,
        }
    }

    /// The wait that Discord asked for.
    pub(super) fn retry_after(&self) -> Option<Duration> {
        let Self::Refused { problem, .. } = self else {
            return None;
        };
        Duration::try_from_secs_f64(problem.retry_after?).ok()
    }

    /// Whether Discord objects to a message's content, so that another might pass.
    pub(super) fn is_rejection(&self) -> bool {
        matches!(self, Self::TooLarge(_))
            || matches!(
                self.status(),
                Some(
                    StatusCode::BAD_REQUEST | StatusCode::FORBIDDEN | StatusCode::PAYLOAD_TOO_LARGE
                )
            )
    }

    pub(super) fn is_invalid_body(&self) -> bool {
        matches!(self, Self::Refused { problem, .. } if problem.code == INVALID_BODY)
    }

    fn may_be_for_size(&self) -> bool {
        matches!(self, Self::Refused { status, problem } if *status == StatusCode::INTERNAL_SERVER_ERROR || problem.code == UNKNOWN_INTERACTION)
    }

    fn allows(&self, repeat: Repeat) -> bool {
        match self {
            Self::Unreachable(_)
            | Self::Refused {
                status: StatusCode::TOO_MANY_REQUESTS,
                ..
            } => true,
            Self::Refused { status, .. } => status.is_server_error() && repeat == Repeat::Freely,
            Self::Failed(_) => repeat == Repeat::Freely,
            Self::Acknowledged { .. } | Self::TooLarge(_) => false,
        }
    }
}

pub(super) fn rejected_token() -> anyhow::Error {
    let advice =
        "Reset the token on the Bot page of the Developer Portal, and run `tablewright setup`.";
    Misconfigured(format!("Discord rejected DISCORD_TOKEN. {advice}")).into()
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        let kind = if error.is_connect() {
            Self::Unreachable
        } else {
            Self::Failed
        };
        kind(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Failed(format!("unexpected JSON at column {}", error.column()))
    }
}

/// The body of a refusal.
#[derive(Debug, Deserialize, Default)]
#[serde(default)]
pub(crate) struct Problem {
    code: u64,
    message: String,
    /// Which fields of the request are wrong, and why.
    errors: Option<serde_json::Value>,
    /// In seconds.
    retry_after: Option<f64>,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.message, self.code)?;
        match &self.errors {
            Some(errors) => write!(f, " {:.LONGEST_ERRORS$}", errors.to_string()),
            None => Ok(()),
        }
    }
}

impl Rest {
    pub(crate) fn new(environment: &Environment) -> anyhow::Result<Self> {
        Self::with_token(environment, environment.token()?)
    }

    pub(crate) fn with_token(environment: &Environment, token: String) -> anyhow::Result<Self> {
        // Discord asks for the library's address and version first.
        let user_agent = format!("{USER_AGENT} tablewright/{}", env!("CARGO_PKG_VERSION"));
        let client = Client::builder()
            .user_agent(user_agent)
            .connect_timeout(CONNECTING)
            .redirect(redirect::Policy::none())
            .build()?;
        Ok(Self {
            client,
            api: environment.api_address()?.parse()?,
            proxy: environment.proxy()?,
            token,
        })
    }

    pub(crate) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        let body = retrying(Instant::now() + TIMEOUT, Repeat::Freely, 0, || {
            self.authorised(Method::GET, path)
        })
        .await?;
        Ok(serde_json::from_slice(&body)?)
    }

    pub(crate) async fn put<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, Error> {
        Ok(serde_json::from_slice(
            &self.write(Method::PUT, path, body).await?,
        )?)
    }

    pub(super) async fn patch(&self, path: &str, body: &impl Serialize) -> Result<(), Error> {
        self.write(Method::PATCH, path, body).await.map(drop)
    }

    pub(super) async fn delete(&self, path: &str) -> Result<(), Error> {
        let request = || self.client.delete(format!("{}{path}", self.api));
        retrying(Instant::now() + TIMEOUT, Repeat::Freely, 0, request)
            .await
            .map(drop)
    }

    async fn write(
        &self,
        method: Method,
        path: &str,
        body: &impl Serialize,
    ) -> Result<Vec<u8>, Error> {
        let body = serde_json::to_string(body)?;
        let request = || with_body(self.authorised(method.clone(), path), &body, &[]);
        retrying(Instant::now() + TIMEOUT, Repeat::Freely, 0, request).await
    }

    /// For an interaction's routes, which carry their own token.
    pub(super) async fn send(
        &self,
        method: Method,
        path: &str,
        body: &impl Serialize,
        files: &[File],
        deadline: Instant,
        repeat: Repeat,
    ) -> Result<(), Error> {
        let mut address = self.api.clone();
        address.set_path(&[self.api.path(), path].concat());
        let body = serde_json::to_string(body)?;
        retrying(deadline, repeat, body.len(), || {
            with_body(
                self.client.request(method.clone(), address.clone()),
                &body,
                files,
            )
        })
        .await
        .map(drop)
    }

    /// An attachment's first `length` bytes, or a little more. With a proxy, it comes from there.
    pub(crate) async fn download_start(
        &self,
        address: &str,
        length: usize,
    ) -> Result<Vec<u8>, Error> {
        let url = Url::parse(address).map_err(|error| Error::Failed(error.to_string()))?;
        let address = match &self.proxy {
            Some(proxy) if !address.starts_with(&format!("{proxy}/")) => {
                format!("{proxy}{}?{}", url.path(), url.query().unwrap_or_default())
            }
            _ => address.to_owned(),
        };
        let mut response = self
            .client
            .get(address)
            .timeout(TIMEOUT)
            .send()
            .await?
            .error_for_status()?;
        let mut bytes = Vec::new();
        while bytes.len() < length
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    fn authorised(&self, method: Method, path: &str) -> RequestBuilder {
        self.client
            .request(method, format!("{}{path}", self.api))
            .header(AUTHORIZATION, format!("Bot {}", self.token))
    }
}

fn with_body(request: RequestBuilder, json: &str, files: &[File]) -> RequestBuilder {
    if files.is_empty() {
        return request
            .header(CONTENT_TYPE, "application/json")
            .body(json.to_owned());
    }
    let mut form = Form::new()
        .percent_encode_noop()
        .text("payload_json", json.to_owned());
    for (index, file) in files.iter().enumerate() {
        form = form.part(
            format!("files[{index}]"),
            Part::bytes(file.bytes.clone()).file_name(file.name.clone()),
        );
    }
    request.multipart(form)
}

/// Repeats a request after a rate limit, a server error or a broken connection, until the deadline.
async fn retrying(
    deadline: Instant,
    repeat: Repeat,
    message_bytes: usize,
    request: impl Fn() -> RequestBuilder,
) -> Result<Vec<u8>, Error> {
    let mut pause = FIRST_PAUSE;
    loop {
        let time_left = deadline.saturating_duration_since(Instant::now());
        let error = match attempt(request().timeout(time_left)).await {
            Ok(body) => return Ok(body),
            Err(Error::Refused { problem, .. }) if problem.code == ALREADY_ACKNOWLEDGED => {
                return Err(Error::Acknowledged {
                    by_retry: pause > FIRST_PAUSE,
                });
            }
            Err(error) => error,
        };
        METRICS.discord_error(error.status().map_or(0, |status| status.as_u16()));
        let is_first = pause == FIRST_PAUSE;
        // One more try tells a passing fault from the size, and leaves time for a smaller message.
        if message_bytes > SMALL_MESSAGE
            && error.may_be_for_size()
            && !(is_first && error.allows(repeat))
        {
            return Err(Error::TooLarge(message_bytes));
        }
        if is_first && matches!(error, Error::Unreachable(_)) {
            tracing::warn!(%error, "a request to Discord will be tried again");
        }
        match Instant::now().checked_add(error.retry_after().unwrap_or(pause)) {
            Some(retry_at) if error.allows(repeat) && retry_at < deadline => {
                sleep_until(retry_at).await
            }
            _ => return Err(error),
        }
        pause = (pause * 2).min(LONGEST_PAUSE);
    }
}

async fn attempt(request: RequestBuilder) -> Result<Vec<u8>, Error> {
    let response = request.send().await?;
    let status = response.status();
    let header = response
        .headers()
        .get(RETRY_AFTER)
        .and_then(|value| value.to_str().ok()?.parse().ok());
    let body = response.bytes().await?;
    if status.is_success() {
        return Ok(body.into());
    }
    let mut problem: Problem = serde_json::from_slice(&body).unwrap_or_default();
    problem.retry_after = problem.retry_after.or(header);
    Err(Error::Refused { status, problem })
}
