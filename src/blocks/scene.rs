//! What a painter needs of a round, in flat arrays.

use super::history::{History, Phase};
use super::{BlocksSolver, Cell};
use serde::Serialize;

// The bits of a scene's cell. www/viewer/blocks/cells.js reads them.
const LETTER: u32 = 0x1f;
const GOES: u32 = 1 << 5;
const BOTTOM_LEFT: u32 = 1 << 6;
const DROP_SHIFT: u32 = 8;

/// A step in a few numbers, cheap enough to ask of every visible line of a list.
#[derive(Serialize)]
pub(crate) struct Outline {
    phase: Phase,
    round: usize,
    rounds: usize,
    squares: usize,
    count: usize,
    removed: usize,
}

/// What a round's sentences mention, beyond its outline.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Remarks {
    /// Bit 1 for A, bit 2 for B… of the letters that vanish.
    letters: u32,
    moved: usize,
    farthest: usize,
    /// The top left of one of the squares.
    first: Option<Cell>,
}

/// One block's whole life.
#[derive(Serialize)]
pub(crate) struct Story {
    letter: char,
    origin: Cell,
    round: Option<usize>,
}

/// The board at the start of a round, column by column, with what happens to each block.
#[derive(Default)]
pub(crate) struct Scene {
    pub round: Option<usize>,
    pub height: usize,
    pub cells: Vec<u32>,
    pub remarks: Remarks,
}

impl Scene {
    pub fn show(&mut self, history: &History, round: usize) {
        if self.round.replace(round) == Some(round) {
            return;
        }
        self.height = history.board.height();
        self.cells.clear();
        self.cells.resize(history.board.cells().len(), 0);
        self.remarks = Remarks::default();
        let mut blocks = Vec::new();
        for (col, cells) in self.cells.chunks_mut(self.height).enumerate() {
            history.column(col, round, &mut blocks);
            for block in &blocks {
                let letter = u32::from(block.letter) & LETTER;
                let flags = (u32::from(block.goes) * GOES) | (u32::from(block.corner) * BOTTOM_LEFT);
                cells[block.row] = letter | flags | (block.drop as u32) << DROP_SHIFT;
                self.remarks.letters |= u32::from(block.goes) << letter;
                if block.corner {
                    self.remarks.first.get_or_insert([block.row - 1, col]);
                }
                self.remarks.moved += usize::from(block.drop > 0);
                self.remarks.farthest = self.remarks.farthest.max(block.drop);
            }
        }
    }

    /// Paints a pixel a cell, with no block fallen farther than `fallen`.
    /// `colours` is indexed by a cell's letter, plus 32 if it vanishes in this round.
    pub fn paint(&self, colours: &[u32; 64], fallen: usize, pixels: &mut Vec<u32>) {
        let width = self.cells.len() / self.height;
        pixels.clear();
        pixels.resize(self.cells.len(), colours[0]);
        for (col, cells) in self.cells.chunks(self.height).enumerate() {
            // From the floor up, so that a falling block covers the vanished one whose place it takes.
            for (row, &cell) in cells.iter().enumerate().rev().filter(|(_, cell)| **cell != 0) {
                let row = row + fallen.min((cell >> DROP_SHIFT) as usize);
                pixels[row * width + col] = colours[(cell & (LETTER | GOES)) as usize];
            }
        }
    }
}

impl BlocksSolver {
    pub(crate) fn outline(&self, position: usize) -> Outline {
        let (round, phase) = self.run.locate(position);
        let (squares, count) = self.run.haul(round);
        Outline { phase, round, rounds: self.run.rounds(), squares, count, removed: self.run.removed_at(position) }
    }

    /// The story of the block that is at a cell now.
    pub(crate) fn story(&self, row: usize, col: usize) -> Option<Story> {
        let (round, phase) = self.run.locate(self.position());
        let mut blocks = Vec::new();
        if col < self.run.board.width() {
            self.run.column(col, round, &mut blocks);
        }
        let block = blocks.iter().find(|block| block.row_after(phase) == Some(row))?;
        let round = self.run.last_round(block.origin, col);
        Some(Story { letter: block.letter.into(), origin: [block.origin, col], round })
    }
}
