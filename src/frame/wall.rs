//! The pieces that stand, one bit each, in the order of the answer.

use super::piece::{Kind, Piece};

#[derive(Clone, Debug)]
pub(crate) struct Wall {
    n: i32,
    /// Bits for one x. A margin all round lets rules look one point past the edge.
    stride: i32,
    bits: Vec<u64>,
}

impl Wall {
    pub fn new(n: usize) -> Self {
        let side = n + 3;
        Self { n: n as i32, stride: 2 * side as i32, bits: vec![0; (2 * side * side).div_ceil(64)] }
    }

    /// Whether both ends of `piece` are on the wall.
    #[inline]
    pub fn contains(&self, Piece { x, y, kind }: Piece) -> bool {
        let is_beam = kind as i32;
        (x >= 0) & (y >= 0) & (x <= self.n - is_beam) & (y <= self.n - (1 - is_beam))
    }

    #[inline(always)]
    fn index(&self, Piece { x, y, kind }: Piece) -> usize {
        ((x + 1) * self.stride + (y + 1) * 2 + kind as i32) as usize
    }

    /// `piece` must be on the wall, or one point off it.
    #[inline(always)]
    pub fn has(&self, piece: Piece) -> bool {
        let index = self.index(piece);
        self.bits[index / 64] >> (index % 64) & 1 == 1
    }

    /// Puts `piece` up if it is absent, and takes it away if it is there.
    #[inline(always)]
    pub fn toggle(&mut self, piece: Piece) {
        let index = self.index(piece);
        self.bits[index / 64] ^= 1 << (index % 64);
    }

    pub fn pieces(&self) -> Vec<Piece> {
        let mut pieces = Vec::with_capacity(self.bits.iter().map(|word| word.count_ones() as usize).sum());
        for (word, mut bits) in self.bits.iter().copied().enumerate() {
            while bits != 0 {
                let index = word as i32 * 64 + bits.trailing_zeros() as i32;
                let kind = if index % 2 == 0 { Kind::Pillar } else { Kind::Beam };
                pieces.push(Piece { x: index / self.stride - 1, y: index % self.stride / 2 - 1, kind });
                bits &= bits - 1;
            }
        }
        pieces
    }
}
