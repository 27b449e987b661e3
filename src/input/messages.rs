//! The reader's errors and notes.

use crate::message::Sentence;

pub const TEXT_TOO_LONG: Sentence = Sentence { code: "text-too-long", english: "The text is over the limit of 8 MB." };
pub const TOO_MANY_CASES: Sentence =
    Sentence { code: "too-many-cases", english: "The text is over the limit of 1,000 cases." };
pub const CASES_TOO_LARGE: Sentence = Sentence {
    code: "cases-too-large",
    english: "Written out one by one, these cases would be over the limit of 8 MB.",
};
pub const TOO_DEEP: Sentence =
    Sentence { code: "too-deep", english: "Brackets are nested over the limit of 64 levels." };
pub const LIST_TOO_LONG: Sentence = Sentence {
    code: "list-too-long",
    english: "This list is over the limit of 1,000 rows, 1,000 columns or 100,000 commands.",
};
/// It has the value `code` if the text is source code.
pub const NOTHING_FOUND: Sentence = Sentence {
    code: "nothing-found",
    english: "No board or commands were found. A board looks like [\"AAB\", \"AAC\"], \
              and n with commands like 5, [[1,0,0,1], [1,1,1,1]].",
};
pub const NOT_UTF8: Sentence = Sentence {
    code: "not-utf8",
    english: "Some characters are unreadable, so Korean labels may be lost. If this is a file, save it as UTF-8.",
};
pub const UNCLOSED_QUOTE: Sentence =
    Sentence { code: "unclosed-quote", english: "A quote is missing, in row {0} or later on its line." };
pub const HANGUL_ROW: Sentence = Sentence {
    code: "hangul-row",
    english: "Row {0} has Hangul in it. Switch the keyboard to English and type it again.",
};
pub const SPLIT_ROW: Sentence =
    Sentence { code: "split-row", english: "Row {0} has a space in it. Remove it, or write . for an empty cell." };
pub const UNMATCHED: Sentence =
    Sentence { code: "unmatched-bracket", english: "This “{0}” has no partner. Is part of the text cut off?" };
pub const NOT_DATA: Sentence = Sentence {
    code: "not-data",
    english: "“{0}” is neither a row nor a command. Write each one out, as code is not run.",
};
pub const BAD_NUMBER: Sentence =
    Sentence { code: "bad-number", english: "“{1}” in command {0} is not a whole number of 32 bits." };
pub const BAD_COMMAND: Sentence =
    Sentence { code: "bad-command", english: "Command {0} has {1 number}, but a command has four: [x, y, a, b]." };
pub const ONLY_RESULT: Sentence = Sentence {
    code: "result-not-commands",
    english: "These are [x, y, a] results. Commands have four numbers: [x, y, a, b].",
};
pub const BAD_RESULT: Sentence =
    Sentence { code: "bad-result", english: "Piece {0} of the expected answer is not three numbers: [x, y, a]." };
pub const WRONG_COUNT: Sentence =
    Sentence { code: "wrong-count", english: "This announces {0 command}, but the list has {1}." };
pub const SHORT_LINE: Sentence = Sentence {
    code: "short-line",
    english: "“{0}” is too short for a command. If it starts another case, put a blank line before it.",
};

pub const MISSING_N: Sentence = Sentence { code: "missing-n", english: "No n was given, so n = {0} is assumed." };
pub const UNSURE_N: Sentence =
    Sentence { code: "unsure-n", english: "It is not clear from “{1}” what n is, so n = {0} is assumed." };
pub const UNSURE_ANSWER: Sentence = Sentence {
    code: "unsure-answer",
    english: "It is not clear from “{0}” what answer is expected, so none is compared.",
};
pub const SIZE_MISMATCH: Sentence = Sentence {
    code: "size-mismatch",
    english: "The given m and n disagree with the board, so its own m = {0} and n = {1} are used.",
};
pub const MIXED_CASE: Sentence =
    Sentence { code: "mixed-case", english: "Small and capital letters are mixed. All are read as capitals." };
pub const FLOATING: Sentence =
    Sentence { code: "floating-blocks", english: "Some blocks float above empty cells, so they fall first." };
pub const BOARD_BEYOND_JUDGE: Sentence =
    Sentence { code: "board-beyond-judge", english: "This is beyond the judge's range: m and n from 2 to 30." };
pub const PLAN_BEYOND_JUDGE: Sentence = Sentence {
    code: "frame-beyond-judge",
    english: "This is beyond the judge's range: n from 5 to 100, and 1 to 1,000 commands.",
};
pub const COMMENTED_OUT: Sentence =
    Sentence { code: "commented-out", english: "Commented-out rows or commands are skipped." };
pub const SINGLE_LINE: Sentence =
    Sentence { code: "single-line", english: "A single line without quotes is read as a board." };
pub const JOINED: Sentence =
    Sentence { code: "joined-lines", english: "The lines on both sides of a blank line are read as one case." };
pub const SKIPPED: Sentence = Sentence { code: "skipped-text", english: "“{0}” is not read as part of a case." };
