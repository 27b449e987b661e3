//! Walkthroughs for JavaScript.

use super::blocks::BlocksSolver;
use super::convert::{merge, plain, set};
use super::frame::FrameSolver;
use super::timeline::{Flat, export_timeline};
use crate::timeline::Timeline;
use crate::walk::{Line, Program, Tracer, Walked, Walkthrough, Work};
use crate::{blocks, frame};
use js_sys::{Int32Array, Object};
use serde::Serialize;
use wasm_bindgen::prelude::*;

impl<Event: Serialize> Flat for Line<Event> {
    fn flat(&self) -> JsValue {
        set(plain(&self.step), "line", self.line.into())
    }
}

impl<State: Serialize> Flat for Walked<State> {
    fn flat(&self) -> JsValue {
        set(plain(&self.state), "work", self.work.total().into())
    }
}

/// What stays the same throughout a walkthrough.
#[derive(Serialize)]
struct About<'a> {
    pseudocode: Vec<&'static str>,
    total: Work,
    ends: &'a [usize],
    finds: &'a [usize],
}

/// The last line run.
#[derive(Serialize)]
struct Moment {
    line: usize,
    label: &'static str,
    passed: Option<bool>,
    work: Work,
}

fn moment<P: Program>(run: &Walkthrough<P>) -> JsValue {
    let variables = JsValue::from(Object::new());
    run.program().variables(&mut |name, numbers| {
        set(variables.clone(), name, Int32Array::from(numbers).into());
    });
    let &Tracer { label, passed, work, .. } = run.tracer();
    merge(set(Object::new().into(), "variables", variables), &Moment { line: run.line(), label, passed, work })
}

macro_rules! export_walk {
    ($name:ident, $main:ident, $program:ty, $methods:expr) => {
        #[wasm_bindgen]
        pub struct $name {
            solver: Timeline<Walkthrough<$program>>,
        }

        export_timeline!($name);

        #[wasm_bindgen]
        impl $main {
            /// `method` is an index into the puzzle's methods.
            pub fn walkthrough(&self, method: usize) -> Result<$name, JsValue> {
                let methods = $methods;
                Ok($name { solver: self.solver.walkthrough(methods[method % methods.len()])? })
            }
        }

        #[wasm_bindgen]
        impl $name {
            pub fn about(&self) -> JsValue {
                let Self { solver } = self;
                let (ends, finds) = (&solver.run.ends, &solver.run.finds);
                plain(&About { pseudocode: solver.pseudocode(), total: solver.total_work(), ends, finds })
            }

            pub fn moment(&self) -> JsValue {
                moment(&self.solver.run)
            }
        }
    };
}

export_walk!(BlocksWalk, BlocksSolver, blocks::Rounds, [blocks::Method::Array, blocks::Method::Linked]);
export_walk!(FrameWalk, FrameSolver, frame::Builder, [frame::Method::Rescan, frame::Method::Neighbours]);
