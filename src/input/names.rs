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

/// One line for each of `ROLES`; the first that matches counts. A word after `=` must be the whole name.
const WORDS: &str = "=m
=n =size
=x
=y
=a
=b
assert equal _eq
actual =got print =log =break =continue =pass =else =return 결괏값 실행
expect =want should 기댓값 기대 정답
answer =ans result output =out 답 결과 출력
board frame command cmd =grid input 입력 보드
solution =solve
=add push append emplace
test case example sample =tc 테스트 케이스 예제 예시 반례
array list vec =of";
const ROLES: [Role; 15] = {
    use Role::*;
    [M, N, X, Y, A, B, Assertion, Ignored, Expected, Answer, Table, Solution, Append, Title, Container]
};
const SYLLABLES: [u16; 26] = utf16("결괏값실행기댓대정답과출력입보드테스트케이예제시반례");
const LONGEST_NAME: usize = 40;

/// Decodes characters of three bytes each, when compiling.
const fn utf16<const COUNT: usize>(text: &str) -> [u16; COUNT] {
    let (mut units, mut index) = ([0; COUNT], 0);
    while index < text.len() {
        units[index / 3] = units[index / 3] << 6 | (text.as_bytes()[index] & 0x3f) as u16;
        index += 1;
    }
    units
}

/// The byte that stands for a Korean syllable of `WORDS`.
pub fn syllable(character: char) -> Option<u8> {
    if !('가'..='힣').contains(&character) {
        return None;
    }
    let index = SYLLABLES.iter().position(|&known| known == character as u16)?;
    Some(0x80 + index as u8)
}

/// `WORDS`, folded as the text is, by first byte.
pub struct Vocabulary {
    words: Vec<u8>,
    /// For each byte, the first word that starts with it; for each word, the next one. Both are offsets plus one.
    first: [u16; 256],
    next: [(u16, u8); 256],
}

impl Vocabulary {
    pub fn new() -> Self {
        let mut this = Self { words: vec![b' '], first: [0; 256], next: [(0, 0); 256] };
        let (mut line, mut before) = (0, b' ');
        for byte in WORDS.chars().filter_map(fold) {
            if matches!(before, b' ' | b'\n' | b'=') && byte != b'=' {
                let offset = this.words.len();
                this.next[offset / 2 % 256] = (this.first[usize::from(byte)], line);
                this.first[usize::from(byte)] = offset as u16;
            }
            line += u8::from(byte == b'\n');
            this.words.push(byte);
            before = byte;
        }
        this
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
        let part = name.iter().rposition(|byte| matches!(byte, b'.' | b':' | b'*')).map_or(0, |dot| dot + 1);
        let name = name.get(part..).filter(|name| name.len() <= LONGEST_NAME).unwrap_or_default();
        let mut best = u8::MAX;
        for (start, byte) in name.iter().enumerate() {
            let mut offset = usize::from(self.first[usize::from(byte.to_ascii_lowercase())]);
            while let Some([mark, word @ ..]) = self.words.get(offset.wrapping_sub(1)..) {
                let same = word.iter().zip(&name[start..]).take_while(|(a, b)| **a == b.to_ascii_lowercase()).count();
                let (next, line) = self.next[offset / 2 % 256];
                if word.get(same).is_none_or(|&end| end <= b' ') && (*mark != b'=' || same == name.len()) {
                    best = best.min(line);
                }
                offset = next.into();
            }
        }
        *ROLES.get(usize::from(best)).unwrap_or(&Role::Unknown)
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
