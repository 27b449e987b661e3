//! Reads test cases in any form from standard input, and prints each step and the answer.
//!
//! ```sh
//! echo '["CCBDE", "AAADE", "AAABF", "CCBBF"]' | cargo run --example explain
//! ```

use blockframe::Puzzle;
use blockframe::blocks::BlocksSolver;
use blockframe::frame::FrameSolver;
use std::io;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for case in blockframe::parse(&io::read_to_string(io::stdin())?)? {
        match case.puzzle {
            Puzzle::Blocks { board, .. } => {
                let mut solver = BlocksSolver::new(board);
                while let Some(event) = solver.step() {
                    println!("{}. {event:?}", solver.position());
                }
                println!("answer: {}", solver.answer());
            }
            Puzzle::Frame { plan, .. } => {
                let mut solver = FrameSolver::new(plan);
                while let Some(event) = solver.step() {
                    println!("{}. {event:?}", solver.position());
                }
                let pieces: Vec<_> = solver.answer().iter().map(|piece| piece.numbers()).collect();
                println!("answer: {pieces:?}");
            }
        }
    }
    Ok(())
}
