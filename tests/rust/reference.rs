//! Each puzzle solved in the plainest way, to test the real solvers against.

use std::collections::BTreeSet;

pub type Grid = Vec<Vec<u8>>;

pub fn grid(rows: &[String]) -> Grid {
    rows.iter().map(|row| row.bytes().collect()).collect()
}

pub fn squares(grid: &Grid) -> Vec<[usize; 2]> {
    let corners = (1..grid.len()).flat_map(|row| (1..grid[0].len()).map(move |col| [row - 1, col - 1]));
    corners
        .filter(|&[r, c]| grid[r][c] != b'.' && cover([r, c]).iter().all(|&[i, j]| grid[i][j] == grid[r][c]))
        .collect()
}

pub fn cover([row, col]: [usize; 2]) -> [[usize; 2]; 4] {
    [[row, col], [row, col + 1], [row + 1, col], [row + 1, col + 1]]
}

fn fallen(grid: &Grid) -> Grid {
    let mut after = vec![vec![b'.'; grid[0].len()]; grid.len()];
    for col in 0..grid[0].len() {
        let blocks = grid.iter().rev().map(|row| row[col]).filter(|&cell| cell != b'.');
        for (row, block) in after.iter_mut().rev().zip(blocks) {
            row[col] = block;
        }
    }
    after
}

/// The board and the number removed, at the start and after every step.
pub fn blocks_states(rows: &[String]) -> Vec<(Grid, usize)> {
    let mut states = vec![(grid(rows), 0)];
    let (mut board, mut removed) = (fallen(&grid(rows)), 0);
    if board != grid(rows) {
        states.push((board.clone(), 0));
    }
    loop {
        let cells: BTreeSet<_> = squares(&board).into_iter().flat_map(cover).collect();
        if cells.is_empty() {
            return states;
        }
        states.push((board.clone(), removed));
        removed += cells.len();
        for [row, col] in cells {
            board[row][col] = b'.';
        }
        states.push((board.clone(), removed));
        board = fallen(&board);
        states.push((board.clone(), removed));
    }
}

pub type Pieces = BTreeSet<[i32; 3]>;

pub fn stands(built: &Pieces, [x, y, a]: [i32; 3]) -> bool {
    let has = |x, y, a| built.contains(&[x, y, a]);
    if a == 0 {
        y == 0 || has(x, y - 1, 0) || has(x, y, 1) || has(x - 1, y, 1)
    } else {
        has(x, y - 1, 0) || has(x + 1, y - 1, 0) || (has(x - 1, y, 1) && has(x + 1, y, 1))
    }
}

/// Carries out a command. Returns the pieces that it would leave unsupported, or `None` if it is illegal.
pub fn carry_out(n: i32, built: &mut Pieces, [x, y, a, b]: [i32; 4]) -> Option<Vec<[i32; 3]>> {
    let fits =
        if a == 0 { (0..=n).contains(&x) && (0..n).contains(&y) } else { (0..n).contains(&x) && (1..=n).contains(&y) };
    let mut after = built.clone();
    if !fits || !(if b == 1 { after.insert([x, y, a]) } else { after.remove(&[x, y, a]) }) {
        return None;
    }
    let unsupported: Vec<_> = after.iter().copied().filter(|&piece| !stands(&after, piece)).collect();
    if unsupported.is_empty() {
        *built = after;
    }
    Some(unsupported)
}
