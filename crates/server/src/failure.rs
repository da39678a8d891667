//! A request that is refused: `{"error":"…","reason":"…"}`, under a status.
//!
//! `error` is a clause in English, and `text` the same as a sentence in spans. `words` is that
//! sentence as a message, which the app puts into its own language.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use fourfold_core::play::Refusal;
use fourfold_words::{Message, english, msg};
use serde_json::{Value, json};

#[derive(Debug)]
pub struct Failure {
    status: StatusCode,
    body: Value,
}

impl Failure {
    pub fn new(status: StatusCode, reason: &str, cause: Message) -> Self {
        let (error, words) = (english().plain(&cause), cause.sentence());
        let text = english().text(&words);
        Self {
            status,
            body: json!({"error": error, "reason": reason, "text": text, "words": words}),
        }
    }

    /// The server cannot do it now, and the request may be sent again.
    pub fn unavailable(reason: &str, cause: Message) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, reason, cause)
    }

    pub fn no_room() -> Self {
        Self::new(StatusCode::NOT_FOUND, "no_such_room", msg!("server-no-room"))
    }

    pub fn no_token() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "no_token", msg!("server-no-token"))
    }

    /// A fault of our own.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        crate::log(format_args!("fault: {cause}"));
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "fault", msg!("server-fault"))
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.kind() {
            "locked" | "wrong_pin" | "not_on_roster" => StatusCode::FORBIDDEN,
            "no_such_player" => StatusCode::NOT_FOUND,
            "name_taken" | "full" => StatusCode::CONFLICT,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        let mut failure = Self::new(status, refusal.kind(), refusal.message().clone());
        if let Some(setting) = refusal.setting() {
            failure.body["setting"] = setting.into();
        }
        failure
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            StatusCode::TOO_MANY_REQUESTS => Some([(header::RETRY_AFTER, "5")]),
            _ => None,
        };
        (self.status, advice, Json(self.body)).into_response()
    }
}
