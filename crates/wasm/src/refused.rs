//! Errors on their way to JavaScript.

use fourfold_core::daily::DateError;
use fourfold_core::play::Refusal;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, Refused>;

/// What JavaScript catches: a `Refusal` for the player, or an `Error` if the app itself slipped.
pub struct Refused(JsValue);

impl Refused {
    /// An error that is no fault of the user's.
    pub fn slip(error: impl std::error::Error) -> Self {
        Self(JsError::from(error).into())
    }
}

impl From<Refused> for JsValue {
    fn from(refused: Refused) -> Self {
        refused.0
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        refusal.sentence().into_ts().map_or_else(Self::from, |refusal| Self(refusal.into()))
    }
}

impl From<DateError> for Refused {
    fn from(error: DateError) -> Self {
        Refusal::from(error).into()
    }
}

impl From<tsify::Error> for Refused {
    fn from(error: tsify::Error) -> Self {
        Self::slip(error)
    }
}
