//! Whole strategies for Bulls and Cows and Mastermind.

use std::num::NonZeroU16;

use fourfold_core::code::{Figures, Method, Plan, Strategy};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use serde::Serialize;

use crate::arguments::{Whole, bad};
use crate::host::{from_json, interruptibly};

#[derive(Serialize)]
struct Report<Tree> {
    #[serde(flatten)]
    figures: Figures,
    tree: Tree,
}

/// Works out a strategy, or with `verify` replays a tree. It is None if none keeps to `max_guesses`.
#[pyfunction]
#[pyo3(signature = (game="bulls", *, method=None, width=None, max_guesses=None, opening=None, verify=None, **rules))]
#[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
pub fn strategy<'py>(
    py: Python<'py>,
    game: &str,
    method: Option<&str>,
    width: Option<Whole<u16>>,
    max_guesses: Option<Whole>,
    opening: Option<&str>,
    verify: Option<Bound<'py, PyAny>>,
    rules: Option<&Bound<PyDict>>,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let rules = crate::code::rules(game, rules)?;
    let strategy = if let Some(tree) = verify {
        if method.or(opening).is_some() || width.is_some() || max_guesses.is_some() {
            return Err(bad("verify takes no method, width, max_guesses or opening"));
        }
        let is_json = tree.is_instance_of::<PyString>();
        let json =
            if is_json { tree } else { py.import("json")?.call_method1("dumps", (tree,))? };
        let json: String = json.extract()?;
        let verdict = py.detach(|| Strategy::verify(rules, json.as_bytes())).map_err(bad)?;
        Some(verdict.map_err(|flaw| bad(flaw.message))?)
    } else {
        let positive =
            |width: Whole<u16>| NonZeroU16::new(width.0).ok_or_else(|| bad("width starts at 1"));
        let plan = Plan {
            method: method.map_or(Ok(Method::Optimal), named)?,
            width: width.map(positive).transpose()?,
            max_guesses: max_guesses.map(|most| most.0),
            opening: opening.map(|text| rules.guess(text)).transpose().map_err(bad)?,
        };
        if let Some((setting, method)) = plan.stray_setting() {
            return Err(bad(format_args!(
                "{} is only for method={method:?}",
                setting.replace('-', "_")
            )));
        }
        interruptibly(py, |watch| Strategy::planned(rules, plan, watch))?.map_err(bad)?
    };
    strategy.map(|it| from_json(py, &Report { figures: it.figures(), tree: it.tree() })).transpose()
}

fn named(method: &str) -> PyResult<Method> {
    match method {
        "optimal" => Ok(Method::Optimal),
        "beam" => Ok(Method::Beam),
        "entropy" => Ok(Method::Entropy),
        "minimax" => Ok(Method::Minimax),
        "parts" => Ok(Method::Parts),
        _ => Err(bad(format_args!(
            "the method must be optimal, beam, entropy, minimax or parts, not {method:?}"
        ))),
    }
}
