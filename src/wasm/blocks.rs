//! Friends 4 Block for JavaScript.

use super::convert::{self, plain};
use super::timeline::{export_timeline, image};
use crate::blocks::{self, scene::Scene};
use js_sys::{Array, Uint32Array};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// Refuses a board before its rows are copied.
#[wasm_bindgen(js_name = checkBoardSize)]
pub fn check_board_size(height: usize, width: usize) -> Result<(), JsValue> {
    Ok(blocks::check_size(height, width)?)
}

#[wasm_bindgen(js_name = solveBlocks)]
pub fn solve_blocks(cells: Vec<u8>, width: usize, rows: &Array) -> Result<usize, JsValue> {
    Ok(blocks::solve(&convert::board(cells, width, rows)?))
}

#[wasm_bindgen]
pub struct BlocksSolver {
    pub(super) solver: blocks::BlocksSolver,
    scene: Scene,
    pixels: Vec<u32>,
}

export_timeline!(BlocksSolver);

#[wasm_bindgen]
impl BlocksSolver {
    #[wasm_bindgen(constructor)]
    pub fn new(cells: Vec<u8>, width: usize, rows: &Array) -> Result<Self, JsValue> {
        let solver = blocks::BlocksSolver::new(convert::board(cells, width, rows)?);
        Ok(Self { solver, scene: Scene::default(), pixels: Vec::new() })
    }

    pub fn answer(&self) -> usize {
        self.solver.answer()
    }

    pub fn outline(&self, position: usize) -> JsValue {
        plain(&self.solver.outline(position))
    }

    pub fn story(&self, row: usize, col: usize) -> JsValue {
        plain(&self.solver.story(row, col))
    }

    pub fn cells(&mut self, round: usize) -> Uint32Array {
        self.scene.show(&self.solver.run, round);
        Uint32Array::from(&self.scene.cells[..])
    }

    pub fn remarks(&mut self, round: usize) -> JsValue {
        self.scene.show(&self.solver.run, round);
        plain(&self.scene.remarks)
    }

    pub fn overview(&mut self, round: usize, colours: &[u32], fallen: usize) -> Result<ImageData, JsValue> {
        self.scene.show(&self.solver.run, round);
        self.scene.paint(colours.try_into().unwrap_or(&[0; _]), fallen, &mut self.pixels);
        image(&self.pixels, self.solver.run.board.width())
    }
}
