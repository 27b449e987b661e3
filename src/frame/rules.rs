//! The rules: what holds a piece up, and what becomes of a command.

use super::piece::Kind::{Beam, Pillar};
use super::piece::{Action, Command, Kind, Piece};
use super::wall::Wall;
use serde::Serialize;

/// One way for a piece to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// A pillar on the floor.
    Floor,
    /// A pillar on a pillar.
    OnPillar,
    /// A pillar on the left end of a beam.
    OnBeamLeftEnd,
    /// A pillar on the right end of a beam.
    OnBeamRightEnd,
    /// A beam whose left end is on a pillar.
    LeftEndOnPillar,
    /// A beam whose right end is on a pillar.
    RightEndOnPillar,
    /// A beam with a beam at each end.
    BetweenBeams,
}

/// What the judge promises never to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Promise {
    /// A piece that leaves the wall.
    OffWall,
    /// A beam on the floor.
    BeamOnFloor,
    /// An install over an existing piece.
    AlreadyBuilt,
    /// The removal of an absent piece.
    NotBuilt,
}

/// What becomes of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It is carried out.
    Applied,
    /// It would leave a piece unsupported, so nothing changes.
    Refused,
    /// It breaks a [`Promise`], so it is skipped.
    Illegal,
}

/// A piece's place relative to another's point.
type Offset = (i8, i8, Kind);

#[inline(always)]
fn around(piece: Piece, offsets: &'static [Offset]) -> impl Iterator<Item = Piece> {
    offsets.iter().map(move |&(dx, dy, kind)| Piece { x: piece.x + i32::from(dx), y: piece.y + i32::from(dy), kind })
}

impl Rule {
    /// The ways in which a piece of this kind can stand. One is enough.
    #[inline(always)]
    pub(crate) fn all_for(kind: Kind) -> &'static [Self] {
        match kind {
            Pillar => &[Self::Floor, Self::OnPillar, Self::OnBeamLeftEnd, Self::OnBeamRightEnd],
            Beam => &[Self::LeftEndOnPillar, Self::RightEndOnPillar, Self::BetweenBeams],
        }
    }

    /// The pieces that must all be there for `piece` to stand by this rule.
    #[inline(always)]
    pub(crate) fn needs(self, piece: Piece) -> impl Iterator<Item = Piece> {
        let offsets: &[Offset] = match self {
            Self::Floor => &[],
            Self::OnPillar | Self::LeftEndOnPillar => &[(0, -1, Pillar)],
            Self::OnBeamLeftEnd => &[(0, 0, Beam)],
            Self::OnBeamRightEnd => &[(-1, 0, Beam)],
            Self::RightEndOnPillar => &[(1, -1, Pillar)],
            Self::BetweenBeams => &[(-1, 0, Beam), (1, 0, Beam)],
        };
        around(piece, offsets)
    }

    #[inline(always)]
    pub(crate) fn holds(self, piece: Piece, has: impl FnMut(Piece) -> bool) -> bool {
        if self == Self::Floor { piece.y == 0 } else { self.needs(piece).all(has) }
    }
}

impl Piece {
    /// The only places where a piece can lean on this one, in the order of the answer.
    #[inline(always)]
    pub(crate) fn dependants(self) -> impl Iterator<Item = Piece> {
        let offsets: &[Offset] = match self.kind {
            Pillar => &[(-1, 1, Beam), (0, 1, Pillar), (0, 1, Beam)],
            Beam => &[(-1, 0, Beam), (0, 0, Pillar), (1, 0, Pillar), (1, 0, Beam)],
        };
        around(self, offsets)
    }
}

impl Wall {
    /// The promise that any command about `piece` would break.
    #[inline]
    pub fn misfit(&self, piece: Piece) -> Option<Promise> {
        if !self.contains(piece) {
            Some(Promise::OffWall)
        } else if piece.kind == Beam && piece.y == 0 {
            Some(Promise::BeamOnFloor)
        } else {
            None
        }
    }

    #[inline]
    pub fn broken_promise(&self, Command { piece, action }: Command) -> Option<Promise> {
        self.misfit(piece).or_else(|| match (action, self.has(piece)) {
            (Action::Install, true) => Some(Promise::AlreadyBuilt),
            (Action::Remove, false) => Some(Promise::NotBuilt),
            _ => None,
        })
    }

    /// Whether `piece` would stand with `absent` gone. No piece holds itself up, so `absent` may be `piece`.
    #[inline]
    pub fn stands_without(&self, piece: Piece, absent: Piece) -> bool {
        Rule::all_for(piece.kind).iter().any(|rule| rule.holds(piece, |need| self.has(need) && need != absent))
    }

    /// The pieces that would stop standing without `piece`.
    #[inline]
    pub fn stranded_by(&self, piece: Piece) -> impl Iterator<Item = Piece> {
        piece.dependants().filter(move |&other| self.has(other) && !self.stands_without(other, piece))
    }

    #[inline]
    pub fn judge(&self, command: Command) -> Outcome {
        if self.broken_promise(command).is_some() {
            return Outcome::Illegal;
        }
        let sound = match command.action {
            Action::Install => self.stands_without(command.piece, command.piece),
            Action::Remove => self.stranded_by(command.piece).next().is_none(),
        };
        if sound { Outcome::Applied } else { Outcome::Refused }
    }

    pub fn carry_out(&mut self, command: Command) -> Outcome {
        let outcome = self.judge(command);
        if outcome == Outcome::Applied {
            self.toggle(command.piece);
        }
        outcome
    }
}
