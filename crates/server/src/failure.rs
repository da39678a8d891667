//! A request that is refused: `{"error":"…","reason":"…"}`, under a status.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use fourfold_core::play::Message;
use serde_json::{Value, json};

#[derive(Debug)]
pub struct Failure {
    status: StatusCode,
    body: Value,
}

impl Failure {
    pub fn new(status: StatusCode, reason: &str, error: impl ToString) -> Self {
        Self { status, body: json!({"error": error.to_string(), "reason": reason}) }
    }

    /// The server cannot do it now, and the request may be sent again.
    pub fn unavailable(reason: &str, error: &str) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, reason, error)
    }

    pub fn no_room() -> Self {
        Self::new(StatusCode::NOT_FOUND, "no_such_room", "there is no room with that code")
    }

    pub fn no_token() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "no_token", "this needs a token of the room")
    }

    /// A fault of our own.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        crate::log(format_args!("fault: {cause}"));
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "fault", "the server went wrong")
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        let status = match message.kind() {
            "locked" => StatusCode::FORBIDDEN,
            "no_such_player" => StatusCode::NOT_FOUND,
            "name_taken" | "full" => StatusCode::CONFLICT,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        let mut failure = Self::new(status, message.kind(), &message);
        if let Some(setting) = message.setting() {
            failure.body["setting"] = setting.into();
        }
        failure.body["text"] = json!(message.sentence().text());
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
