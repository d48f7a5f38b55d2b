//! Discord's REST API, with retries.
//!
//! serenity's own client is not used for this: with its rate limiter on it ignores a proxy and
//! grows with every interaction, and with it off it never retries.

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, StatusCode, Url, redirect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tablewright_core::reply::File;
use tokio::time::{Instant, sleep_until};

use crate::ops::Misconfigured;
use crate::ops::metrics::METRICS;
use crate::ops::settings::Environment;

const USER_AGENT: &str = concat!("DiscordBot (tablewright, ", env!("CARGO_PKG_VERSION"), ")");
const ALREADY_ACKNOWLEDGED: u64 = 40060;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// The time for requests that Discord itself puts no deadline on.
pub(super) const TIMEOUT: Duration = Duration::from_secs(30);

pub(crate) struct Rest {
    client: Client,
    api: String,
    proxy: Option<String>,
    token: String,
}

/// Why a request failed. It never holds an address, because an interaction's address holds its
/// token.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("Discord answered {status}: {message} ({code})")]
    Refused {
        status: StatusCode,
        code: u64,
        message: String,
    },
    /// The interaction has its first response already. After a retry, that is likely our own, whose
    /// answer was lost.
    #[error("the interaction has been answered already")]
    Acknowledged { by_retry: bool },
    #[error("Discord could not be reached: {0}")]
    Failed(String),
}

impl Error {
    pub(crate) fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Refused { status, .. } => Some(*status),
            Self::Acknowledged { .. } | Self::Failed(_) => None,
        }
    }
}

pub(super) fn rejected_token() -> anyhow::Error {
    let advice = "Reset the token on the Bot page of the Developer Portal, and copy it again.";
    Misconfigured(format!("Discord rejected DISCORD_TOKEN. {advice}")).into()
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        Self::Failed(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Failed(format!("unexpected JSON at column {}", error.column()))
    }
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Problem {
    code: u64,
    message: String,
    retry_after: Option<f64>,
}

impl Rest {
    pub(crate) fn new(environment: &Environment) -> anyhow::Result<Self> {
        let token = environment.token()?;
        let client = Client::builder()
            .user_agent(USER_AGENT)
            .redirect(redirect::Policy::none())
            .build()?;
        Ok(Self {
            client,
            api: environment.api_address()?,
            proxy: environment.proxy()?,
            token,
        })
    }

    pub(crate) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        let body = retrying(Instant::now() + TIMEOUT, || {
            self.authorised(Method::GET, path)
        })
        .await?;
        Ok(serde_json::from_slice(&body)?)
    }

    pub(crate) async fn put(&self, path: &str, body: &impl Serialize) -> Result<(), Error> {
        let body = serde_json::to_string(body)?;
        retrying(Instant::now() + TIMEOUT, || {
            with_body(self.authorised(Method::PUT, path), &body, &[])
        })
        .await
        .map(drop)
    }

    /// For an interaction's routes, which carry their own token.
    pub(crate) async fn send(
        &self,
        method: Method,
        path: &str,
        body: &impl Serialize,
        files: &[File],
        deadline: Instant,
    ) -> Result<(), Error> {
        let address = format!("{}{path}", self.api);
        let body = serde_json::to_string(body)?;
        retrying(deadline, || {
            with_body(self.client.request(method.clone(), &address), &body, files)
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
    request: impl Fn() -> RequestBuilder,
) -> Result<Vec<u8>, Error> {
    let mut pause = FIRST_PAUSE;
    loop {
        let (error, asked_wait) =
            match attempt(request().timeout(deadline.saturating_duration_since(Instant::now())))
                .await
            {
                Ok(body) => return Ok(body),
                Err((
                    Error::Refused {
                        code: ALREADY_ACKNOWLEDGED,
                        ..
                    },
                    _,
                )) => {
                    return Err(Error::Acknowledged {
                        by_retry: pause > FIRST_PAUSE,
                    });
                }
                Err(failure) => failure,
            };
        METRICS.discord_error(error.status().map_or(0, |status| status.as_u16()));
        let passing = error.status().is_none_or(|status| {
            status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS
        });
        match Instant::now().checked_add(asked_wait.unwrap_or(pause)) {
            Some(retry_at) if passing && retry_at < deadline => sleep_until(retry_at).await,
            _ => return Err(error),
        }
        pause = (pause * 2).min(LONGEST_PAUSE);
    }
}

/// A failure comes with the wait that Discord asked for, if it did.
async fn attempt(request: RequestBuilder) -> Result<Vec<u8>, (Error, Option<Duration>)> {
    let response = request.send().await.map_err(|error| (error.into(), None))?;
    let status = response.status();
    let header = response
        .headers()
        .get(RETRY_AFTER)
        .and_then(|value| value.to_str().ok()?.parse().ok());
    let body = response
        .bytes()
        .await
        .map_err(|error| (error.into(), None))?;
    if status.is_success() {
        return Ok(body.into());
    }
    let Problem {
        code,
        message,
        retry_after,
    } = serde_json::from_slice(&body).unwrap_or_default();
    Err((
        Error::Refused {
            status,
            code,
            message,
        },
        retry_after
            .or(header)
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
    ))
}
