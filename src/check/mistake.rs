//! What a known mistake must be able to do for a diagnosis.

use super::answer::Answer;

pub(super) struct Imitation {
    pub answer: Answer,
    /// Whether every solution with this mistake gives this answer.
    pub is_firm: bool,
}

/// A wrong solver.
pub(super) trait Mistake: Sized {
    type Input;

    /// One or two of each kind. Of two that fit equally well, the earlier is named.
    fn common() -> Vec<Self>;
    /// The same kinds with other letters, numbers and combinations.
    fn variants() -> Vec<Self>;
    fn imitate(&self, input: &Self::Input) -> Imitation;
    fn name(&self) -> (&'static str, Option<String>);

    fn resembles(&self, own: &Answer, theirs: &Answer) -> bool {
        own == theirs
    }
}
