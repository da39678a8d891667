//! The core bounds a deal by work, and a phone does that work more slowly than a laptop. So here a
//! deal is also stopped by the clock.

use std::sync::Mutex;

use fourfold_core::Watch;
use wasm_bindgen::prelude::*;

/// It leaves a second for the try in hand, and for finding the setting that is in the way.
const DEAL_LIMIT_MS: f64 = 2000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

/// When the work last got anywhere.
pub struct Deadline(Mutex<f64>);

impl Deadline {
    pub fn start() -> Self {
        Self(now().into())
    }
}

impl Watch for Deadline {
    fn progress(&self, _: u64, _: u64) {
        self.0.lock().into_iter().for_each(|mut since| *since = now());
    }

    fn cancelled(&self) -> bool {
        self.0.lock().is_ok_and(|since| now() - *since > DEAL_LIMIT_MS)
    }
}
