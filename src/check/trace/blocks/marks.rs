//! Finds the variables in which a solution notes the blocks that are to go: a grid of flags, or a set of cells.

use super::film::Film;
use super::layout::{Coding, Direction, Leaf, Orientation, Storage};
use crate::blocks::{Board, Cell};
use crate::check::trace::Evidence;
use crate::check::trace::holder::Holder;
use crate::check::trace::value::{Shape, Value, indices, integer, shape};
use std::collections::BTreeSet;

const VALUES_TRIED: usize = 40;
const MOST_MARKS: usize = 4;
const CORNERS: [Cell; 4] = [[0, 0], [0, 1], [1, 0], [1, 1]];

#[derive(Clone, Copy)]
enum Form {
    Flags(Storage, Coding),
    /// Items that begin with two indices, or with one number that packs them by this stride.
    Cells(Stride),
}

#[derive(Clone, Copy)]
enum Stride {
    Unpacked,
    Width,
    Height,
    Fixed(i32),
}

pub struct Marks {
    pub holder: Holder,
    form: Form,
    orientation: Orientation,
    /// Which cell of each square it has, unless it has all four.
    corner: Option<Cell>,
}

impl Form {
    fn all() -> impl Iterator<Item = Self> {
        let flags = Storage::ALL
            .into_iter()
            .flat_map(|storage| (0..4).map(move |part| Self::Flags(storage, Coding { a: None, part })));
        let fixed = [10, 30, 31, 32, 100, 1000].map(Stride::Fixed);
        flags.chain([Stride::Unpacked, Stride::Width, Stride::Height].into_iter().chain(fixed).map(Self::Cells))
    }

    fn indices(self, value: &Value, board: &Board) -> Vec<[i32; 2]> {
        match (self, shape(value)) {
            (Self::Flags(storage, coding), _) => {
                let is_raised = |leaf| matches!(leaf, Leaf::Value(flag) if *flag == true || integer(flag).is_some_and(|flag| flag != 0));
                let entries = storage.entries(value, board).into_iter();
                entries
                    .filter(|entry| coding.pick(entry.leaf).is_some_and(is_raised))
                    .map(|entry| entry.index)
                    .collect()
            }
            (Self::Cells(stride), Shape::Sequence(items) | Shape::Set(items)) => {
                items.iter().filter_map(|item| stride.two_indices(item, board)).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Stride {
    fn two_indices(self, item: &Value, board: &Board) -> Option<[i32; 2]> {
        let atoms = indices(item);
        let stride = match self {
            Self::Unpacked => return atoms.try_into().ok(),
            Self::Width => board.width() as i32,
            Self::Height => board.height() as i32,
            Self::Fixed(stride) => stride,
        };
        <[i32; 1]>::try_from(atoms).ok().map(|[packed]| [packed / stride, packed % stride])
    }
}

fn place(indices: &[[i32; 2]], orientation: Orientation, board: &Board) -> Vec<Cell> {
    let mut cells: Vec<_> = indices.iter().filter_map(|&index| orientation.cell(index, [-1, -1], board)).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

impl Marks {
    pub fn cells(&self, value: &Value, board: &Board) -> Vec<Cell> {
        place(&self.form.indices(value, board), self.orientation, board)
    }

    /// The cells that `value` says are to go.
    pub fn doomed(&self, value: &Value, board: &Board) -> Vec<Cell> {
        let cells = self.cells(value, board);
        let Some([down, across]) = self.corner else { return cells };
        let square = |[row, column]: Cell| {
            CORNERS.map(|[r, c]| [(row + r).wrapping_sub(down), (column + c).wrapping_sub(across)])
        };
        cells.into_iter().flat_map(square).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Marks are believed if, on every probe, they are at some time just the first round's square or its corner.
    fn of(holder: &Holder, probes: &[Film]) -> Option<Self> {
        let early_values = |film: &Film| {
            let track = holder.track(&film.run.tape);
            let end = film.shots.get(1).map_or(usize::MAX, |shot| shot.step + 1);
            let last = track.index_at(end).map_or(0, |index| index + 1);
            (last.saturating_sub(VALUES_TRIED)..last)
                .map(|index| track.value(&film.run.tape, index))
                .collect::<Vec<_>>()
        };
        let values: Vec<_> = probes.iter().map(early_values).collect();
        // Stored like the board, unless that is shown not to be so.
        let own = probes.first()?.layout.orientation;
        let own =
            Orientation { rows: if own.rows == Direction::ToFloor { Direction::Forward(0) } else { own.rows }, ..own };
        let swapped = Orientation { is_transposed: !own.is_transposed, ..own };
        let upright = Orientation { is_transposed: false, rows: Direction::Forward(0), columns: Direction::Forward(0) };
        let fits = |marks: &Self| {
            probes.iter().zip(&values).all(|(film, values)| {
                let (square, mut seen) =
                    (film.right.vanishing(1), values.iter().map(|value| marks.doomed(value, film.right.board)));
                // A lone cell proves little, unless it is the first that the variable has had.
                if marks.corner.is_some() {
                    seen.find(|cells| !cells.is_empty()) == Some(square)
                } else {
                    seen.any(|cells| cells == square)
                }
            })
        };
        let ways = [None, Some([0, 0]), Some([1, 0]), Some([1, 1])]
            .into_iter()
            .flat_map(|corner| Form::all().map(move |form| (form, corner)));
        let marks = |(form, corner)| {
            [own, swapped, upright].map(|orientation| Self { holder: holder.clone(), form, orientation, corner })
        };
        ways.flat_map(marks).find(fits)
    }
}

pub fn find(evidence: &Evidence, probes: &[Film]) -> Vec<Marks> {
    let mut found: Vec<Marks> = Vec::new();
    for holder in &evidence.holders {
        let is_alias = found.iter().any(|marks| {
            marks.holder.name() == holder.name()
                || marks.holder.path == holder.path && marks.holder.slots.contains(&holder.slots[0])
        });
        if !is_alias && found.len() < MOST_MARKS {
            found.extend(Marks::of(holder, probes));
        }
    }
    found
}
