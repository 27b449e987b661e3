use crate::seeded;
use blockframe::blocks::Board;
use blockframe::frame::Plan;
use blockframe::{Puzzle, parse};
use proptest::collection::vec;
use proptest::prelude::*;

/// What comes before a list, around each of its items, between them, and after it.
type Style = [&'static str; 5];

const BOARD_STYLES: [Style; 5] = [
    ["", "", "", "\n", ""],
    ["제목\r\n\r\n", "  ", "", "\r\n", "\r\n"],
    ["[", "\"", "\"", ", ", "]"],
    ["val board = arrayOf(", "\"", "\"", ",\n", ")"],
    ["board = [", "list('", "')", ", ", "]"],
];
const COMMAND_STYLES: [Style; 4] = [
    ["7\n", "", "", "\n", ""],
    ["solution(7, [", "[", "]", ",", "])"],
    ["int n = 7;\nint[][] frame = {", "{", "}", ",\n", "};"],
    ["solution(7, listOf(", "intArrayOf(", ")", ", ", "))"],
];

/// Pieces of tests and solutions, apart by `~`.
const CODE: &str = "solution(~assertEquals(~print(~.toBe(~v.add(~List.of(~def f(~for ~ in ~if ~return ~(~)~[~]~{~}~\\n~\n~\n\n~ ~\t~, ~;~ = ~ += ~ == ~ != ~: ~ > ~*~# ~\"~'~n~m~b~b2~n2~answer~expected~0~5~[]~[4, 0]~[1,0,0,1]~[[1,0,0,1]]~[[1,0,0]]~1 0 0 1~AAB~A B~\"AA\"~[\"AA\", \"AA\"]~ㅁ~개~<td>~&lt;";

fn print([before, open, close, between, after]: Style, items: &[String]) -> String {
    let items: Vec<_> = items.iter().map(|item| format!("{open}{item}{close}")).collect();
    format!("{before}{}{after}", items.join(between))
}

fn puzzles(text: &str) -> Vec<Puzzle> {
    parse(text).unwrap_or_else(|error| panic!("{error} in {text}")).into_iter().map(|case| case.puzzle).collect()
}

fn boards() -> impl Strategy<Value = Vec<String>> {
    (2..7).prop_flat_map(|width| vec(prop::string::string_regex(&format!("[A-C][A-C.]{{{width}}}")).unwrap(), 3..7))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn boards_read_back(rows in boards()) {
        for style in BOARD_STYLES {
            let board = Board::new(&rows).unwrap();
            prop_assert_eq!(puzzles(&print(style, &rows)), [Puzzle::Blocks { board, expected: None }]);
        }
    }

    #[test]
    fn commands_read_back(commands in vec([-1..9, -1..9, 0..2, 0..2], 1..9)) {
        let items: Vec<_> = commands.iter().map(|[x, y, a, b]| format!("{x}, {y}, {a}, {b}")).collect();
        for style in COMMAND_STYLES {
            let plan = Plan::new(7, &commands).unwrap();
            prop_assert_eq!(puzzles(&print(style, &items)), [Puzzle::Frame { plan, expected: None }]);
        }
    }

    #[test]
    fn a_slip_drops_no_row_in_silence(mut rows in boards(), at in 0..99_usize, slip in "[?1 ,é!@가]") {
        let height = rows.len();
        rows[at % height].replace_range(1..2, &slip);
        for style in BOARD_STYLES {
            let text = print(style, &rows);
            let Ok(cases) = parse(&text) else { continue };
            let is_whole = matches!(&cases[0].puzzle, Puzzle::Blocks { board, .. } if board.height() == height);
            prop_assert!(is_whole || cases[0].notes.iter().any(|note| note.code == "skipped-text"), "{}", text);
        }
    }

    #[test]
    fn any_text_gives_cases_or_an_error_within_it(text in r#"([\[\](){}"'`,;|\n\r\t #/*\\=:.01An-]|\PC){0,80}"#) {
        match parse(&text) {
            Ok(cases) => prop_assert!(!cases.is_empty()),
            Err(error) => prop_assert!(error.place.is_none_or(|place| place.end <= text.encode_utf16().count())),
        }
    }

    #[test]
    fn any_code_gives_cases_or_an_error(parts in vec(prop::sample::select(CODE.split('~').collect::<Vec<_>>()), 0..30)) {
        prop_assert!(!parse(&parts.concat()).is_ok_and(|cases| cases.is_empty()));
    }
}
