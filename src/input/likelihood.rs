//! Whether a table is meant as a case, or is a solution's own list or a piece of prose.

use super::cases::Cases;
use super::item::{CAPITAL, LARGE, QUOTED, SMALL};
use super::names::Role;
use super::source::Span;
use super::table::{Survey, Table};

impl Cases<'_> {
    /// Whether the numbers before the table can be its m and n, or its n.
    fn is_sized(&self, survey: &Survey) -> bool {
        if survey.is_board() { self.sizes.m } else { self.sizes.n }.is_some()
    }

    /// Whether it is one line of unquoted letters, which may as well be a word.
    pub fn is_lone_line(&self, survey: &Survey) -> bool {
        survey.is_board()
            && survey.is_bare
            && !survey.has(QUOTED)
            && !survey.has_several_lines
            && !self.is_sized(survey)
    }

    pub fn is_surely_a_case(&self, table: &Table, survey: &Survey) -> bool {
        let &Survey { usual, sound, is_bare, .. } = survey;
        let (label, callee, len) = (table.gap.label, self.context.callee, table.items.len());
        let is_sized = self.is_sized(survey);
        let is_unnamed = matches!(label, Role::None | Role::Table | Role::Title);
        let is_tidy = sound == len;
        if callee == Role::Solution && (is_sized || !is_bare && len > 0) {
            true
        } else if self.is_in_output && !is_sized && matches!(label, Role::None | Role::Answer) {
            false
        } else if len == 0 {
            let has_n = self.sizes.n.or(self.waiting.n).is_some_and(|n| n.value() as i32 > 0);
            has_n && (label == Role::Table || is_sized && label == Role::None)
        } else if survey.is_board() {
            let (is_quoted, has_small) = (survey.has(QUOTED), survey.has(SMALL));
            let is_written_out = is_quoted && is_tidy && !is_bare;
            let is_unquoted_grid = survey.has(SMALL | CAPITAL) && !matches!(table.bracket, b'{' | b'(');
            let is_grid = sound > 1 && usual > 1 && (is_quoted || is_unquoted_grid) && !self.is_lone_line(survey);
            is_sized && is_unnamed && (!is_bare || sound > 0 && (!has_small || len > 1))
                || is_grid && (!has_small || is_unnamed && (is_written_out || survey.has_several_lines))
                || is_written_out && label == Role::Table
        } else {
            let is_list = usual == 4 && (sound > 1 || is_tidy && table.bracket != 0);
            let has_n = is_sized || self.waiting.n.is_some() || self.are_lists_named;
            survey.has_four && (is_sized && is_unnamed || label == Role::Table && sound > 0)
                || is_list
                    && (has_n || survey.has(LARGE) || is_unnamed && !matches!(callee, Role::Unknown | Role::Container))
        }
    }

    /// Weighs a table that is not surely a case. The best is kept in case nothing better comes.
    pub fn is_best_guess(&mut self, table: &Table, survey: &Survey) -> bool {
        let (label, len) = (table.gap.label, table.items.len());
        let (is_tidy, is_lone_line) = (survey.sound == len, self.is_lone_line(survey));
        let is_in_capitals = survey.has(CAPITAL) && !survey.has(SMALL);
        let is_prose = survey.is_board() && !survey.has(QUOTED) && !is_in_capitals;
        // Such as `dx = [0, 1, 0, 1]` and `moves = [[0, 1], [1, 0]]`.
        let is_directions = !survey.is_board()
            && label == Role::Unknown
            && (survey.usual < 3 || table.bracket == 0 && !survey.has(LARGE));
        let is_guess =
            len > 0 && label != Role::Ignored && !is_directions && (!is_prose || is_tidy || survey.has_several_lines);
        let is_like_data = if survey.is_board() { is_in_capitals && survey.usual > 1 } else { survey.usual == 4 };
        let stands_out = len > 1 || label == Role::None && self.context.scope == 0 || self.nearby.follows_case;
        let mut loser = if is_like_data && stands_out && !is_directions { table.span } else { Span::NOWHERE };
        let rank = len * 2 + usize::from(!is_lone_line) * 3 + usize::from(is_tidy);
        let is_best = is_guess && !self.is_sure && rank > self.guess.rank;
        if is_best {
            self.has_other_text |= self.guess.rank > 0;
            self.guess.rank = rank;
            self.guess.counts_only_alone = is_lone_line || is_prose && table.bracket == 0 && len == 1;
            std::mem::swap(&mut self.guess.notable, &mut loser);
        }
        self.skipped.keep_first(loser);
        is_best
    }
}
