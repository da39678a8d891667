//! Whether an answer holds messages or English. The app asks for messages, and puts them into its
//! player's language. Any other program, and an app from before there were messages, gets English.

use std::convert::Infallible;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use fourfold_words::{Language, Message, english, language_of};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// What the request has asked for.
#[derive(Clone, Copy)]
pub enum Wording {
    English,
    Messages,
}

impl<S: Sync> FromRequestParts<S> for Wording {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let asks = parts.headers.get("fourfold-words").is_some_and(|value| value == "messages");
        Ok(if asks { Self::Messages } else { Self::English })
    }
}

/// The language of a file to download: that of `?lang=`, or else English.
pub struct FileLanguage(pub &'static dyn Language);

impl<S: Sync> FromRequestParts<S> for FileLanguage {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let mut pairs = parts.uri.query().unwrap_or_default().split('&');
        let asked = pairs.find_map(|pair| language_of(pair.strip_prefix("lang=")?));
        Ok(Self(asked.unwrap_or_else(english)))
    }
}

impl Wording {
    pub fn json(self, body: impl Serialize) -> Response {
        match self {
            Self::Messages => Json(body).into_response(),
            Self::English => {
                let mut body = json!(body);
                put_into_english(&mut body, ["", ""]);
                Json(body).into_response()
            }
        }
    }
}

/// `keys` are the last two on the way to `value`. A round's hint and a class's solutions are in spans.
fn put_into_english(value: &mut Value, keys: [&str; 2]) {
    if value["id"].is_string()
        && let Ok(message) = Message::deserialize(&*value)
    {
        *value = match keys {
            ["play" | "last", "hint"] => json!({"kind": "hint", "text": english().text(&message)}),
            ["ways", "text"] => json!(english().text(&message)),
            _ => english().plain(&message).into(),
        };
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| put_into_english(item, keys)),
        Value::Object(entries) => {
            entries.iter_mut().for_each(|(key, value)| put_into_english(value, [keys[1], key]));
        }
        _ => {}
    }
}
