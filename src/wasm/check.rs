//! The checker for JavaScript.

use super::convert::{plain, typed};
use crate::check::{self, Answer, Case, Outcome, Puzzle, Report, Solution, Stage, Verdict};
use js_sys::futures::{JsFuture, future_to_promise};
use js_sys::{Function, Promise};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const VIEWER_TYPES: &str = r#"import type * as Viewer from "../../viewer/types/index.js";"#;

#[wasm_bindgen]
pub fn showcase(puzzle: Ts<Puzzle>, seed: u32) -> Result<Ts<Case>, JsError> {
    Ok(typed(&puzzle.to_rust()?.showcase(seed)))
}

/// A JavaScript function from a stage and its cases to a promise of their outcomes.
struct JsSolution {
    run: Function,
    /// What it threw. After that it is not called again, so the search winds up at once.
    thrown: Option<JsValue>,
}

impl JsSolution {
    async fn call(&self, stage: Stage, cases: &[Case]) -> Result<Vec<Outcome>, JsValue> {
        let promise = self.run.call2(&JsValue::UNDEFINED, &plain(&stage), &plain(&cases))?;
        Ok(from_value(JsFuture::from(Promise::resolve(&promise)).await?)?)
    }
}

impl Solution for JsSolution {
    async fn run(&mut self, stage: Stage, cases: &[Case]) -> Vec<Outcome> {
        if self.thrown.is_none() {
            match self.call(stage, cases).await {
                Ok(outcomes) => return outcomes,
                Err(thrown) => self.thrown = Some(thrown),
            }
        }
        Vec::new()
    }
}

#[wasm_bindgen(unchecked_return_type = "Promise<Verdict>")]
pub fn search(
    puzzle: Ts<Puzzle>,
    seed: u32,
    #[wasm_bindgen(unchecked_param_type = "(stage: Stage, cases: Case[]) => Promise<CallOutcome[]>")] run: Function,
) -> Promise {
    future_to_promise(async move {
        let mut solution = JsSolution { run, thrown: None };
        let verdict = check::search(puzzle.to_rust().map_err(JsError::from)?, seed, &mut solution).await;
        solution.thrown.map_or(Ok(plain(&verdict)), Err)
    })
}

#[wasm_bindgen]
pub struct Kit(check::Kit);

/// A case of a kit, with what it takes to check an answer.
#[derive(Serialize, Tsify)]
pub struct AnsweredCase {
    case: Case,
    expected: Answer,
    applied: Vec<bool>,
}

#[wasm_bindgen]
impl Kit {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<Puzzle>, seed: u32) -> Result<Self, JsError> {
        Ok(Self(check::Kit::new(puzzle.to_rust()?, seed)))
    }

    pub fn cases(&self) -> Vec<Ts<AnsweredCase>> {
        let answered =
            |case: &Case| AnsweredCase { case: case.clone(), expected: case.answer(), applied: case.applied() };
        self.0.cases().iter().map(|case| typed(&answered(case))).collect()
    }

    /// `undefined` if the report is malformed, or is not about this kit.
    pub fn judge(&self, report: Ts<Report>) -> Option<Ts<Verdict>> {
        Some(typed(&self.0.judge(report.to_rust().ok()?)?))
    }
}
