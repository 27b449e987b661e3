//! The checker for JavaScript. www/checker/types.d.ts describes what crosses.

use super::convert::{merge, plain};
use crate::check::{self, Answer, Case, Outcome, Puzzle, Solution, Stage};
use js_sys::futures::{JsFuture, future_to_promise};
use js_sys::{Function, Promise};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn showcase(puzzle: JsValue, seed: u32) -> Result<JsValue, JsValue> {
    Ok(plain(&from_value::<Puzzle>(puzzle)?.showcase(seed)))
}

/// A JavaScript function from a stage and its cases to a promise of their outcomes.
struct Callback {
    run: Function,
    /// What it threw. After that it is not called again, so the search winds up at once.
    thrown: Option<JsValue>,
}

impl Callback {
    async fn call(&self, stage: Stage, cases: &[Case]) -> Result<Vec<Outcome>, JsValue> {
        let promise = self.run.call2(&JsValue::UNDEFINED, &plain(&stage), &plain(&cases))?;
        Ok(from_value(JsFuture::from(Promise::resolve(&promise)).await?)?)
    }
}

impl Solution for Callback {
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

#[wasm_bindgen]
pub fn search(puzzle: JsValue, seed: u32, run: Function) -> Promise {
    future_to_promise(async move {
        let mut callback = Callback { run, thrown: None };
        let verdict = check::search(from_value(puzzle)?, seed, &mut callback).await;
        callback.thrown.map_or(Ok(plain(&verdict)), Err)
    })
}

#[wasm_bindgen]
pub struct Kit(check::Kit);

#[derive(Serialize)]
struct Answers {
    expected: Answer,
    applied: Vec<bool>,
}

#[wasm_bindgen]
impl Kit {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: JsValue, seed: u32) -> Result<Self, JsValue> {
        Ok(Self(check::Kit::new(from_value(puzzle)?, seed)))
    }

    pub fn cases(&self) -> Vec<JsValue> {
        let answered = |case: &Case| merge(plain(case), &Answers { expected: case.answer(), applied: case.applied() });
        self.0.cases().iter().map(answered).collect()
    }

    /// `undefined` if the report is malformed, or is not about this kit.
    pub fn judge(&self, report: JsValue) -> JsValue {
        plain(&from_value(report).ok().and_then(|report| self.0.judge(report)))
    }
}
