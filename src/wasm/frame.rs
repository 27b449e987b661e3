//! Pillars and Beams for JavaScript.

use super::convert::{self, plain};
use super::timeline::{export_timeline, image};
use crate::frame::{self, Kind, Piece};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

fn piece(x: i32, y: i32, is_beam: bool) -> Piece {
    Piece { x, y, kind: if is_beam { Kind::Beam } else { Kind::Pillar } }
}

/// Refuses a plan before its commands are copied.
#[wasm_bindgen(js_name = checkPlanSize)]
pub fn check_plan_size(n: usize, commands: usize) -> Result<(), JsValue> {
    Ok(frame::check_size(n, commands)?)
}

#[wasm_bindgen(js_name = solveFrame)]
pub fn solve_frame(n: usize, numbers: &[i32]) -> Result<Vec<i32>, JsValue> {
    Ok(Piece::flatten(&frame::solve(&convert::plan(n, numbers)?)))
}

#[wasm_bindgen]
pub struct FrameSolver {
    pub(super) solver: frame::FrameSolver,
    pixels: Vec<u32>,
}

export_timeline!(FrameSolver);

#[wasm_bindgen]
impl FrameSolver {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, numbers: &[i32]) -> Result<Self, JsValue> {
        Ok(Self { solver: frame::FrameSolver::new(convert::plan(n, numbers)?), pixels: Vec::new() })
    }

    pub fn answer(&self) -> Vec<i32> {
        Piece::flatten(&self.solver.answer())
    }

    /// For each command: 0 if applied, 1 if refused, 2 if illegal.
    pub fn outcomes(&self) -> Vec<u8> {
        self.solver.run.outcomes.iter().map(|&outcome| outcome as u8).collect()
    }

    pub fn pieces(&self) -> Vec<i32> {
        Piece::flatten(&self.solver.run.wall.pieces())
    }

    pub fn removable(&self) -> Vec<i32> {
        Piece::flatten(&self.solver.removable())
    }

    pub fn reach(&self) -> Vec<i32> {
        self.solver.reach().map_or(Vec::new(), Vec::from)
    }

    pub fn story(&self, x: i32, y: i32, is_beam: bool) -> JsValue {
        plain(&self.solver.story(piece(x, y, is_beam)))
    }

    pub fn preview(&self, x: i32, y: i32, is_beam: bool) -> JsValue {
        plain(&self.solver.preview(piece(x, y, is_beam)))
    }

    pub fn overview(&mut self, colours: &[u32]) -> Result<ImageData, JsValue> {
        let side = self.solver.paint(colours.try_into().unwrap_or(&[0; _]), &mut self.pixels);
        image(&self.pixels, side)
    }
}
