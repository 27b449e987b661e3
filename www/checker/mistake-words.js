// A sentence for each code in src/check/*/mistakes.rs. Its value is the mistake's letter or number.

/** @import { Sentence } from "./types.js" */

const NEIGHBOURS = {
  en: [
    "for the pillar at (x, y), the beam at (x − 1, y + 1) is not checked",
    "for the pillar at (x, y), the pillar at (x, y + 1) is not checked",
    "for the pillar at (x, y), the beam at (x, y + 1) is not checked",
    "for the beam at (x, y), the beam at (x − 1, y) is not checked",
    "for the beam at (x, y), the pillar at (x, y) is not checked",
    "for the beam at (x, y), the pillar at (x + 1, y) is not checked",
    "for the beam at (x, y), the beam at (x + 1, y) is not checked",
  ],
  ko: [
    "(x, y)의 기둥을 삭제할 때 (x − 1, y + 1)의 보를 확인하지 않습니다",
    "(x, y)의 기둥을 삭제할 때 (x, y + 1)의 기둥을 확인하지 않습니다",
    "(x, y)의 기둥을 삭제할 때 (x, y + 1)의 보를 확인하지 않습니다",
    "(x, y)의 보를 삭제할 때 (x − 1, y)의 보를 확인하지 않습니다",
    "(x, y)의 보를 삭제할 때 (x, y)의 기둥을 확인하지 않습니다",
    "(x, y)의 보를 삭제할 때 (x + 1, y)의 기둥을 확인하지 않습니다",
    "(x, y)의 보를 삭제할 때 (x + 1, y)의 보를 확인하지 않습니다",
  ],
};

const en = {
  likely: "Likely mistake",
  /** @type {Sentence} */
  evidence: (cases) => `A solver with this mistake gives the same wrong answer as yours on ${cases} cases.`,

  "fall-skips-top": "The fall skips the top row, so its blocks never come down. Check where that loop ends.",
  "short-fall": "Blocks fall only one cell a round. They must fall until they land.",
  "falls-up": "Blocks fall upwards. Row 0 is the top of the board.",
  /** @type {Sentence} */
  "marker-letter": (letter) =>
    `The letter ${letter} marks empty cells, but it can be a block too: boards use all of A–Z. Use a character such as “.”.`,
  "erases-in-scan":
    "Blocks are erased during the scan, so a square that overlaps an earlier one is missed. Mark all squares first, then erase.",
  "counts-each-square": "Each square adds four, so a block in two squares is counted twice. Count blocks, not squares.",
  "counts-cleared": "Cells that were already cleared are counted again. An empty cell must neither match nor count.",
  "keeps-marks":
    "Marks from earlier rounds remain, so cells that were already cleared are erased and counted again. Reset them each round.",
  "axes-swapped":
    "Rows and columns are swapped somewhere. m is the height and n the width, and blocks fall within a column.",
  "one-round":
    "Only the first round counts: either a fixed number of rounds is played, or the blocks never fall. Repeat until no square is left.",
  /** @type {Sentence} */
  "fixed-rounds": (rounds) =>
    `A fixed number of rounds is played (${rounds}). Repeat until no square is left: a board can take over 200 rounds.`,
  "rounds-by-size":
    "A fixed number of rounds is played, taken from the board's size. Repeat until no square is left: a board can take over 200 rounds.",
  "short-scan": "The scan misses squares along an edge of the board. Check where its loops start and end.",
  floods: "Blocks that only touch a square vanish with it. A block vanishes only if it is in a 2×2 square itself.",

  /** @type {Sentence} */
  "overlooks-neighbour": (index) =>
    `A removal is allowed after checking the wrong neighbours: ${NEIGHBOURS.en[Number(index)]}.`,
  "removal-allowed":
    "A removal is allowed after checking the wrong neighbours. Three pieces can lean on a pillar and four on a beam, and each must still stand.",
  "removal-refused":
    "A removal is refused because of a neighbour that something else still holds up. Check the neighbours by all the rules.",
  "checks-absent":
    "A removal is refused after checking a neighbour that is not there. Check only pieces that are built.",
  "removes-anything":
    "Every removal is allowed. Take the piece away first, check its neighbours, and put it back if one cannot stand.",
  "never-removes": "Every removal is refused, or has no effect.",
  "no-pillar-on-pillar": "A pillar on a pillar is refused. The pillar at (x, y) stands on the pillar at (x, y − 1).",
  "no-pillar-on-left-end":
    "A pillar on a beam's left end is refused. The pillar at (x, y) stands on the beam at (x, y) too.",
  "no-pillar-on-right-end":
    "A pillar on a beam's right end is refused. The pillar at (x, y) stands on the beam at (x − 1, y) too.",
  "no-beam-by-left-end":
    "A beam whose left end is on a pillar is refused. The beam at (x, y) stands on the pillar at (x, y − 1).",
  "no-beam-by-right-end":
    "A beam whose right end is on a pillar is refused. The beam at (x, y) stands on the pillar at (x + 1, y − 1).",
  "no-beam-between-beams":
    "A beam between two beams is refused. The beams at (x − 1, y) and (x + 1, y) together hold the one at (x, y).",
  "one-neighbour": "A beam is accepted with one neighbour. Without a pillar, it needs a beam at both ends.",
  "one-per-point":
    "A pillar and a beam at one point overwrite or block each other. Both can start there, so store them apart.",
  "sort-ignores-kind": "The sort ignores the kind. At one point, the pillar comes before the beam.",
  "sorts-as-text": "The result is sorted as text, so 10 comes before 2. Compare the numbers.",
  "wrong-order": "The result is not sorted by x, then y, then pillar before beam.",
  "right-edge":
    "An index at the right edge is off by one. x runs from 0 to n inclusive, and a pillar can stand at x = n.",
  "top-edge": "An index at the top edge is off by one. y runs from 0 to n inclusive, and a beam can lie at y = n.",
  "both-edges":
    "Indexes at the right edge and the top edge are off by one. x and y run from 0 to n inclusive, which is n + 1 points.",
};

/** @type {typeof en} */
const ko = {
  likely: "짐작되는 실수",
  evidence: (cases) => `일부러 이 실수를 넣은 풀이가 케이스 ${cases}개에서 똑같은 오답을 냈습니다.`,

  "fall-skips-top":
    "블록을 떨어뜨릴 때 맨 윗줄을 빠뜨려서, 그 줄의 블록이 내려오지 않습니다. 반복문의 범위를 확인하세요.",
  "short-fall": "블록이 한 라운드에 한 칸만 떨어집니다. 바닥이나 다른 블록에 닿을 때까지 떨어져야 합니다.",
  "falls-up": "블록이 위로 떨어집니다. 0번 행이 보드의 맨 위입니다.",
  "marker-letter": (letter) =>
    `${letter} 문자로 빈칸을 표시하는데, 보드에는 A부터 Z까지 모두 블록으로 나올 수 있습니다. “.” 같은 문자를 쓰세요.`,
  "erases-in-scan":
    "2×2를 찾는 도중에 블록을 지워서, 겹쳐 있는 2×2를 놓칩니다. 먼저 모두 표시한 다음 한꺼번에 지우세요.",
  "counts-each-square": "2×2마다 4씩 더해서, 겹친 블록을 두 번 셉니다. 지워지는 블록을 한 번씩만 세세요.",
  "counts-cleared": "이미 지운 칸을 다시 셉니다. 빈칸은 2×2를 찾을 때도, 개수를 셀 때도 빼야 합니다.",
  "keeps-marks":
    "지난 라운드의 표시가 남아 있어서, 이미 지운 자리를 다시 지우고 셉니다. 라운드마다 표시를 초기화하세요.",
  "axes-swapped": "어딘가에서 행과 열이 뒤바뀌었습니다. m은 높이, n은 폭이고, 블록은 같은 열 안에서 떨어집니다.",
  "one-round":
    "첫 라운드만 계산됩니다. 반복 횟수가 고정되어 있거나 블록이 떨어지지 않습니다. 2×2가 없을 때까지 반복하세요.",
  "fixed-rounds": (rounds) =>
    `정해진 횟수(${rounds}번)만 반복합니다. 200라운드가 넘는 보드도 있으니, 2×2가 없을 때까지 반복하세요.`,
  "rounds-by-size":
    "보드의 크기로 정한 횟수만 반복합니다. 200라운드가 넘는 보드도 있으니, 2×2가 없을 때까지 반복하세요.",
  "short-scan": "보드의 가장자리에 있는 2×2를 찾지 못합니다. 반복문의 시작과 끝을 확인하세요.",
  floods: "2×2에 붙어 있기만 한 블록까지 지웁니다. 2×2에 속한 블록만 지워야 합니다.",

  "overlooks-neighbour": (index) =>
    `삭제할 때 확인하는 이웃이 잘못되어, 무시해야 할 삭제를 실행합니다. ${NEIGHBOURS.ko[Number(index)]}.`,
  "removal-allowed":
    "삭제할 때 확인하는 이웃이 잘못되어, 무시해야 할 삭제를 실행합니다. 기둥에는 3개, 보에는 4개의 구조물이 기댈 수 있고, 모두 버틸 수 있어야 합니다.",
  "removal-refused":
    "이웃이 다른 구조물에 기대어 버틸 수 있는데도 삭제를 무시합니다. 이웃을 확인할 때도 모든 조건을 따져 보세요.",
  "checks-absent": "설치되지 않은 이웃까지 확인해서 삭제를 무시합니다. 설치된 구조물만 확인하세요.",
  "removes-anything": "삭제를 언제나 실행합니다. 먼저 삭제한 뒤 이웃을 확인하고, 버틸 수 없는 것이 있으면 되돌리세요.",
  "never-removes": "삭제가 언제나 무시되거나 반영되지 않습니다.",
  "no-pillar-on-pillar": "기둥 위의 기둥을 인정하지 않습니다. (x, y)의 기둥은 (x, y − 1)의 기둥 위에 설 수 있습니다.",
  "no-pillar-on-left-end":
    "보의 왼쪽 끝에 선 기둥을 인정하지 않습니다. (x, y)의 기둥은 (x, y)의 보 위에도 설 수 있습니다.",
  "no-pillar-on-right-end":
    "보의 오른쪽 끝에 선 기둥을 인정하지 않습니다. (x, y)의 기둥은 (x − 1, y)의 보 위에도 설 수 있습니다.",
  "no-beam-by-left-end":
    "왼쪽 끝이 기둥 위에 있는 보를 인정하지 않습니다. (x, y)의 보는 (x, y − 1)의 기둥 위에 놓일 수 있습니다.",
  "no-beam-by-right-end":
    "오른쪽 끝이 기둥 위에 있는 보를 인정하지 않습니다. (x, y)의 보는 (x + 1, y − 1)의 기둥 위에 놓일 수 있습니다.",
  "no-beam-between-beams":
    "양쪽 끝이 보와 이어진 보를 인정하지 않습니다. (x − 1, y)와 (x + 1, y)에 모두 보가 있으면 (x, y)의 보는 버틸 수 있습니다.",
  "one-neighbour":
    "한쪽 끝만 보와 이어져 있어도 보를 인정합니다. 받치는 기둥이 없다면 양쪽 끝이 모두 보와 이어져야 합니다.",
  "one-per-point": "한 점의 기둥과 보가 서로 덮어쓰거나 막습니다. 한 점에 둘 다 있을 수 있으니 따로 저장하세요.",
  "sort-ignores-kind": "정렬할 때 구조물의 종류를 보지 않습니다. 좌표가 같으면 기둥이 보보다 앞에 와야 합니다.",
  "sorts-as-text": "결과를 문자열로 정렬해서 10이 2보다 앞에 옵니다. 숫자로 비교하세요.",
  "wrong-order": "결과가 x, y, 종류(기둥 먼저) 순으로 정렬되어 있지 않습니다.",
  "right-edge": "오른쪽 끝에서 인덱스가 하나 어긋납니다. x는 0 이상 n 이하이고, x = n에도 기둥을 설치할 수 있습니다.",
  "top-edge": "위쪽 끝에서 인덱스가 하나 어긋납니다. y는 0 이상 n 이하이고, y = n에도 보를 설치할 수 있습니다.",
  "both-edges": "오른쪽 끝과 위쪽 끝에서 인덱스가 하나 어긋납니다. x와 y는 0 이상 n 이하이므로 점은 n + 1개입니다.",
};

export const MISTAKE_WORDS = { en, ko };
