//! Worksheets and cards.

use std::collections::BTreeMap;

use fourfold_core::play::{Refusal, Setup, read_whole};
use fourfold_core::teach::Set;
use fourfold_core::{Watch, tools};
use fourfold_print::{Paper, Shape, Worksheet, WorksheetError, is_han, read_count, read_versions};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::refused::{Refused, Result};

/// The form, as it was typed. What is left out takes the command line's default.
#[derive(Deserialize, Tsify)]
pub struct Order {
    /// With a set, nothing is dealt.
    set: Option<Set>,
    game: String,
    /// The game's settings, by name.
    values: BTreeMap<String, String>,
    count: Option<String>,
    versions: Option<String>,
    title: String,
    paper: String,
    seed: String,
    deck: bool,
    example: bool,
    show_levels: bool,
    #[serde(default)]
    two_sides: bool,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(share: f64);
}

/// Tells the page that runs this worker what share of the puzzles are dealt.
struct Progress;

impl Watch for Progress {
    fn progress(&self, done: u64, total: u64) {
        if done * 100 / total != done.saturating_sub(1) * 100 / total {
            post_message(done as f64 / total as f64);
        }
    }
}

/// The bytes of the PDF.
#[wasm_bindgen]
pub fn worksheet(language: &str, order: Ts<Order>) -> Result<Vec<u8>> {
    let sheet = read(order)?;
    sheet.render_in(crate::language(language), &Progress).map_err(|error| explain(&sheet, error))
}

/// Takes the font for Chinese, once a sheet has been refused as `needs_font`.
#[cfg(target_family = "wasm")]
#[wasm_bindgen(js_name = addHanFont)]
pub fn add_han_font(font: Vec<u8>) {
    fourfold_print::HAN_FONT.get_or_init(|| font);
}

fn explain(sheet: &Worksheet, error: WorksheetError) -> Refused {
    let may_need_font = matches!(error, WorksheetError::Unprintable(c) if is_han(c));
    let refusal = sheet.explain(error);
    match may_need_font {
        true => Refusal::new("needs_font", refusal.message().clone()).blaming("title").into(),
        false => refusal.into(),
    }
}

/// A page, as the attributes of SVG elements.
#[derive(Serialize, Tsify)]
pub struct Preview {
    width: f32,
    height: f32,
    #[tsify(type = "[tag: string, attributes: Record<string, string | number>, text?: string][]")]
    elements: Vec<Value>,
}

/// The first page of the same PDF.
#[wasm_bindgen]
pub fn preview(language: &str, order: Ts<Order>) -> Result<Ts<Preview>> {
    let sheet = read(order)?;
    let (width, height, shapes) =
        sheet.first_page(crate::language(language), &()).map_err(|error| explain(&sheet, error))?;
    let colour = |grey: f32| format!("hsl(0 0% {}%)", (100.0 * grey) as u8);
    let element = |shape| match shape {
        Shape::Text { x, y, width, size, bold, grey, text } => {
            let attributes = json!({
                "x": x, "y": y, "textLength": width, "lengthAdjust": "spacingAndGlyphs",
                "font-size": size, "font-weight": if bold { 700 } else { 400 }, "fill": colour(grey),
            });
            json!(["text", attributes, text])
        }
        Shape::Line { from, to, grey } => {
            json!(["line", {"x1": from.0, "y1": from.1, "x2": to.0, "y2": to.1, "stroke": colour(grey)}])
        }
        Shape::Box { x, y, width, height, radius, filled } => {
            let fill = if filled { "black" } else { "none" };
            json!(["rect", {"x": x, "y": y, "width": width, "height": height, "rx": radius, "fill": fill, "stroke": "black"}])
        }
    };
    let preview = Preview { width, height, elements: shapes.into_iter().map(element).collect() };
    Ok(preview.into_ts()?)
}

fn read(order: Ts<Order>) -> Result<Worksheet> {
    let order = order.to_rust()?;
    let sheet = match &order.set {
        Some(set) => Worksheet::of_puzzles(&set.setups()?, order.deck)?,
        None => {
            let setup = Setup::new(&order.game, order.values)?;
            let seed = read_whole(&order.seed, u64::MAX).map_err(|error| error.blaming("seed"))?;
            match tools::code_rules(&setup) {
                Ok(rules) => Worksheet::of_clues(rules, tools::level(&setup), seed),
                Err(_) if order.deck => Worksheet::deck(tools::deal(&setup)?, seed),
                Err(_) => Worksheet::new(tools::deal(&setup)?, seed),
            }
        }
    };
    let mut sheet = sheet
        .with_title(&order.title)
        .with_example(order.example)
        .with_levels_shown(order.show_levels)
        .with_two_sides(order.two_sides)
        .with_paper(if order.paper == "letter" { Paper::Letter } else { Paper::A4 });
    if let Some(count) = order.count {
        sheet = sheet.with_count(read_count(&count)?);
    }
    if let Some(versions) = order.versions {
        sheet = sheet.with_versions(read_versions(&versions)?);
    }
    Ok(sheet)
}
