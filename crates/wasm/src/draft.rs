//! Unfinished answers, which a worker sends to the page while it carries on.

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(json: &str);
}

/// Sends a value of the type that the running job will return.
pub fn post(draft: &impl Serialize) {
    if let Ok(json) = serde_json::to_string(draft) {
        post_message(&json);
    }
}
