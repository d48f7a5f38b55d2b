//! Discord's side of the interactions endpoint: signed requests on one kept connection, on loopback
//! only.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::sync::LazyLock;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ed25519_dalek::{Signer, SigningKey};
use serde_json::Value;

use super::Seen;

static KEY: LazyLock<SigningKey> = LazyLock::new(|| SigningKey::from_bytes(&[7; 32]));

fn hex(bytes: &[u8]) -> String {
    bytes
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .filter_map(|digit| char::from_digit(digit.into(), 16))
        .collect()
}

pub(crate) fn public_key() -> String {
    hex(KEY.verifying_key().as_bytes())
}

/// A whole request, signed as it would have been `age` seconds ago.
pub(crate) fn signed(body: &str, age: u64) -> String {
    let timestamp = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_secs()
        - age;
    let signature = hex(&KEY.sign(format!("{timestamp}{body}").as_bytes()).to_bytes());
    let headers = format!(
        "Host: bot\r\nX-Signature-Ed25519: {signature}\r\nX-Signature-Timestamp: {timestamp}\r\nContent-Length: {}",
        body.len()
    );
    format!("POST /interactions HTTP/1.1\r\n{headers}\r\n\r\n{body}")
}

pub(crate) struct Connection(BufReader<TcpStream>);

impl Connection {
    pub(crate) fn to(port: u16) -> io::Result<Self> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(Duration::from_secs(30)))?;
        Ok(Self(BufReader::new(stream)))
    }

    /// The answer's status and body.
    pub(crate) fn send(&mut self, request: &str) -> io::Result<(u16, String)> {
        self.0.get_mut().write_all(request.as_bytes())?;
        let head: Vec<String> = self
            .0
            .by_ref()
            .lines()
            .take_while(|line| !line.as_ref().is_ok_and(String::is_empty))
            .collect::<io::Result<_>>()?;
        let status = head
            .first()
            .and_then(|line| line.split(' ').nth(1)?.parse().ok())
            .ok_or(io::ErrorKind::UnexpectedEof)?;
        let mut body = vec![
            0;
            head.iter()
                .find_map(|line| line.strip_prefix("content-length: ")?.parse().ok())
                .unwrap_or(0)
        ];
        self.0.read_exact(&mut body)?;
        Ok((status, String::from_utf8_lossy(&body).into_owned()))
    }

    pub(crate) fn get(&mut self, path: &str) -> (u16, String) {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: bot\r\n\r\n"))
            .unwrap()
    }

    /// The inline answer. `None` is an empty 202: the answer, if any, went through the REST
    /// callback.
    pub(crate) fn deliver(&mut self, interaction: &Value) -> io::Result<Option<Seen>> {
        let (status, body) = self.send(&signed(&interaction.to_string(), 0))?;
        if (status, body.as_str()) == (202, "") {
            return Ok(None);
        }
        assert_eq!(status, 200);
        let mut response: Value = serde_json::from_str(&body)?;
        Ok(Some(Seen {
            kind: response["type"].as_u64().unwrap(),
            message: response["data"].take(),
            ..Seen::default()
        }))
    }
}
