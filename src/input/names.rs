//! What the words around the data mean.

use super::source::{fold, is_hangul};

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
    /// One that says what they are not, such as `assertNotEquals`.
    Denial,
    /// The parameters of a function.
    Definition,
    /// A call that changes the list before its dot, mostly by adding one row or command.
    Change,
    /// A word that a case's serial number follows.
    Title,
    /// A call that makes a list.
    Container,
}

impl Role {
    pub fn is_size(self) -> bool {
        matches!(self, Self::M | Self::N)
    }

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer | Self::Expected)
    }
}

/// Each role's whole names, and the parts of names that have it. The first role that matches counts.
const WORDS: [(Role, &str, &str); 15] = [
    (Role::M, "m ms", ""),
    (Role::N, "n ns size sizes", "크기"),
    (Role::X, "x", ""),
    (Role::Y, "y", ""),
    (Role::A, "a", ""),
    (Role::B, "b", ""),
    (Role::Assertion, "", "assert equal _eq tobe"),
    (Role::Ignored, "got log break continue pass else return exit sleep", "actual print 결괏값 실행"),
    (Role::Expected, "want wants exp", "expect should 기댓값 기대 정답"),
    (Role::Answer, "ans out res returns", "answer result output 답 결과 출력"),
    (Role::Table, "grid", "board frame command cmd input 입력 보드"),
    (Role::Solution, "solve", "solution"),
    (Role::Change, CHANGES, "push append emplace"),
    (Role::Title, "tc", "test case example sample 테스트 케이스 예제 예시 반례"),
    (Role::Container, "of", "array list vec"),
];
const CHANGES: &str = "add addall clear concat erase extend insert pop pop_back remove reverse shift splice unshift";
const DENIALS: &str = "not ne false greater less gt lt ge le";
/// Words that show a result to be the writer's own, which may well be wrong.
const OWN: &str = "my wrong got actual 내 제 오답 실행";
const SYLLABLES: &str = "결괏값실행기댓대정답과출력입보드테스트케이예제시반례크개내오";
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
        name = &name[name.len().saturating_sub(2 * LONGEST_NAME)..];
        while let [rest @ .., b'0'..=b'9' | b'_' | b'*' | b'!' | b' '] = name {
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

    /// The words and numbers that a name is made of, as `build`, `Frame` and `2` are, each with its role.
    pub fn parts<'a>(&self, name: &'a [u8]) -> impl Iterator<Item = (&'a [u8], Role)> {
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
        let goes_on = move |one: &u8, next: &u8| {
            let is_hump = one.is_ascii_lowercase() && next.is_ascii_uppercase();
            is_letter(one) && is_letter(next) && !is_hump || one.is_ascii_digit() && next.is_ascii_digit()
        };
        let parts = name.chunk_by(goes_on).filter(move |part| is_letter(&part[0]) || part[0].is_ascii_digit());
        parts.map(|part| (part, self.role(part)))
    }

    /// What sets a name apart from the others of its kind: the `2` of `n2`, the `a` of `boardA`, or nothing.
    pub fn suffix(&self, name: &[u8]) -> Vec<u8> {
        let is_own = |&(part, role): &(&[u8], Role)| {
            matches!(role, Role::Unknown | Role::X | Role::Y | Role::A | Role::B)
                && !part.eq_ignore_ascii_case(b"build")
        };
        let own = self.parts(name.rsplit(|&byte| byte == b'.').next().unwrap_or(name)).filter(is_own);
        own.max_by_key(|(part, _)| part[0].is_ascii_digit()).map_or(Vec::new(), |(part, _)| part.to_ascii_lowercase())
    }

    pub fn speaks_of_own_result(&self, text: &[u8]) -> bool {
        let is_own =
            |part: &[u8]| OWN.split(' ').any(|word| word.chars().filter_map(fold).eq(part.to_ascii_lowercase()));
        self.parts(text).any(|(part, _)| is_own(part))
    }

    /// The role of a function, which tells `assertEquals` from `assertNotEquals`.
    pub fn callee(&self, name: &[u8]) -> Role {
        let role = self.role(name);
        let denies = |(part, _): (&[u8], _)| DENIALS.split(' ').any(|word| part.eq_ignore_ascii_case(word.as_bytes()));
        let is_check = matches!(role, Role::Assertion | Role::Expected) || name == b"not";
        if is_check && self.parts(name).any(denies) { Role::Denial } else { role }
    }
}

/// A variable's name without the signs around it, as in `*args`, `...args` and `n+=1`.
pub fn variable(mut name: &[u8]) -> &[u8] {
    while let [b'*' | b'&' | b'.', rest @ ..] | [rest @ .., b'+' | b'-' | b'*' | b'/' | b'%'] = name {
        name = rest;
    }
    name
}

/// A text without the Korean words and the full stop that it ends in.
pub fn without_ending(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| !is_hangul(byte) && !b" .".contains(&byte)).map_or(0, |last| last + 1)]
}

pub fn starts_definition(word: &[u8]) -> bool {
    matches!(word, b"def" | b"function" | b"fun" | b"func" | b"fn")
}

/// How strongly the first word of a statement shows that the text is a program. 2 is enough.
pub fn weight_as_code(word: &[u8]) -> usize {
    match word {
        _ if starts_definition(word) => 2,
        b"return" | b"void" => 2,
        b"class" | b"public" | b"private" | b"static" | b"import" | b"using" | b"for" | b"while" | b"if" => 1,
        _ => 0,
    }
}
