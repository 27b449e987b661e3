//! What the words around the data mean.

use super::source::fold;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    None,
    /// A name that says nothing.
    Unknown,
    M,
    N,
    X,
    Y,
    A,
    B,
    /// The board or the commands.
    Table,
    /// An answer, by a name that a solution may give its own as well.
    Answer,
    /// An answer that is said to be the right one.
    Expected,
    /// What a wrong solution gave, or a call that prints.
    Ignored,
    /// The call whose arguments are a case.
    Solution,
    /// A call that compares its arguments.
    Assertion,
    /// A call that adds one row or command to a list.
    Append,
    /// A word that a case's serial number follows.
    Title,
    /// A call that makes a list.
    Container,
}

impl Role {
    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer | Self::Expected)
    }
}

/// Each role's whole names, and the parts of names that have it. The first role that matches counts.
const WORDS: [(Role, &str, &str); 15] = [
    (Role::M, "m", ""),
    (Role::N, "n size", ""),
    (Role::X, "x", ""),
    (Role::Y, "y", ""),
    (Role::A, "a", ""),
    (Role::B, "b", ""),
    (Role::Assertion, "", "assert equal _eq"),
    (Role::Ignored, "got log break continue pass else return", "actual print 결괏값 실행"),
    (Role::Expected, "want", "expect should 기댓값 기대 정답"),
    (Role::Answer, "ans out", "answer result output 답 결과 출력"),
    (Role::Table, "grid", "board frame command cmd input 입력 보드"),
    (Role::Solution, "solve", "solution"),
    (Role::Append, "add", "push append emplace"),
    (Role::Title, "tc", "test case example sample 테스트 케이스 예제 예시 반례"),
    (Role::Container, "of", "array list vec"),
];
const SYLLABLES: &str = "결괏값실행기댓대정답과출력입보드테스트케이예제시반례";
const LONGEST_NAME: usize = 40;

/// The byte that stands for a Korean syllable of `WORDS`.
pub fn syllable(character: char) -> Option<u8> {
    SYLLABLES.chars().position(|known| known == character).map(|index| 0x80 + index as u8)
}

struct Word {
    bytes: Vec<u8>,
    is_whole_name: bool,
    /// Its role's index in `WORDS`.
    rank: usize,
}

/// `WORDS`, folded as the text is, by first byte.
pub struct Vocabulary([Vec<Word>; 256]);

impl Vocabulary {
    pub fn new() -> Self {
        let mut words = [const { Vec::new() }; 256];
        for (rank, (_, whole_names, parts)) in WORDS.into_iter().enumerate() {
            for (list, is_whole_name) in [(whole_names, true), (parts, false)] {
                for word in list.split_terminator(' ') {
                    let bytes: Vec<_> = word.chars().filter_map(fold).collect();
                    words[usize::from(bytes[0])].push(Word { bytes, is_whole_name, rank });
                }
            }
        }
        Self(words)
    }

    /// The role of a name such as `expected2` or `self.assertEqual`, by its last part.
    pub fn role(&self, mut name: &[u8]) -> Role {
        // The judge's form calls its answer field so; in small letters it is a statement.
        if name == b"Return" {
            return Role::Expected;
        }
        while let [rest @ .., b'0'..=b'9' | b'_' | b'*' | b'!'] = name {
            name = rest;
        }
        let name = name.rsplit(|byte| b".:*".contains(byte)).next().filter(|name| name.len() <= LONGEST_NAME);
        let name = name.unwrap_or_default();
        let ranks = (0..name.len()).flat_map(|start| {
            let matches = move |word: &&Word| {
                let part = if word.is_whole_name { Some(name) } else { name.get(start..start + word.bytes.len()) };
                part.is_some_and(|part| part.eq_ignore_ascii_case(&word.bytes))
            };
            self.0[usize::from(name[start].to_ascii_lowercase())].iter().filter(matches).map(|word| word.rank)
        });
        ranks.min().map_or(Role::Unknown, |rank| WORDS[rank].0)
    }
}

/// Tells variables apart, so that `solution(5, commands2)` finds its list.
pub fn fingerprint(name: &[u8]) -> u32 {
    let (mut sum, mut serial) = (1_u32, 0_u8);
    for &byte in name {
        sum = sum.wrapping_mul(31).wrapping_add(byte.into());
        serial = if byte.is_ascii_digit() { serial.wrapping_mul(10).wrapping_add(byte - b'0') } else { 0 };
    }
    if let [.., b'_', letter @ b'a'..=b'z'] | [.., b'_' | b'a'..=b'z', letter @ b'A'..=b'Z'] = name {
        serial = letter | 0xa0;
    }
    sum << 8 | u32::from(serial)
}

/// The number that a name ends in, or one for its letter as in `board_a` and `boardA`, or 0, from its fingerprint.
pub fn serial(fingerprint: u32) -> u8 {
    fingerprint as u8
}
