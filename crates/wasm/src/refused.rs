//! Errors on their way to JavaScript.

use fourfold_core::daily::DateError;
use fourfold_core::play::Message;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, Refused>;

/// What JavaScript catches: a `Message` for the player, or an `Error` if the app itself slipped.
pub struct Refused(JsValue);

impl From<Refused> for JsValue {
    fn from(refused: Refused) -> Self {
        refused.0
    }
}

impl From<Message> for Refused {
    fn from(message: Message) -> Self {
        message.sentence().into_ts().map_or_else(Self::from, |message| Self(message.into()))
    }
}

impl From<DateError> for Refused {
    fn from(error: DateError) -> Self {
        Message::from(error).into()
    }
}

impl From<tsify::Error> for Refused {
    fn from(error: tsify::Error) -> Self {
        Self(JsError::from(error).into())
    }
}
