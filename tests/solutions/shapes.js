// Right solutions that keep their state in every way that the trace should find, each with a mistake to put in it.
// `slip` is `[old, new]`, and `fault` is the code of the difference that it causes.

/** Every combination of one value from each list. */
const combinations = (...lists) =>
  lists.reduce((all, list) => all.flatMap((some) => list.map((one) => [...some, one])), [[]]);

const PLACES = {
  "by rows": "[r, c]",
  transposed: "[c, r]",
  "by columns from the floor up": "[c, m - 1 - r]",
  "upside down": "[m - 1 - r, c]",
  "with a border": "[r + 1, c + 1]",
};
const CELLS = {
  "letters, with null for empty": ["letter", "null"],
  'letters, with "x" for empty': ["letter", '"x"'],
  "character codes, with 0 for empty": ["letter.charCodeAt()", "0"],
  "numbers from 0, with -1 for empty": ["letter.charCodeAt() - 65", "-1"],
  "numbers from 1, with 0 for empty": ["letter.charCodeAt() - 64", "0"],
};
const GRIDS = {
  "a fixed array": ["Array.from({ length: 32 }, () => Array(32).fill(0))", "state[i][j]"],
  records: [
    "Array.from({ length: m + n }, () => Array.from({ length: m + n }, () => ({ at: 0, face: 0 })))",
    "state[i][j].face",
  ],
  "an object with keys": ["{}", 'state[i + "," + j]'],
};

const board = (place, [cell, empty], [grid, stored]) => `function solution(m, n, board) {
  const state = ${grid};
  const get = (r, c, [i, j] = ${place}) => ${stored};
  const put = (r, c, value, [i, j] = ${place}) => ${stored} = value;
  board.forEach((row, r) => [...row].forEach((letter, c) => put(r, c, ${cell})));
  for (let total = 0; ; ) {
    const hit = new Set();
    for (let r = 0; r < m - 1; r++)
      for (let c = 0; c < n - 1; c++) {
        const four = [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
        if (get(r, c) !== ${empty} && four.every((at) => get(...at) === get(r, c))) four.forEach((at) => hit.add(at.join()));
      }
    if (hit.size === 0) return total;
    total += hit.size;
    for (const key of hit) put(...key.split(",").map(Number), ${empty});
    for (let c = 0; c < n; c++)
      for (let r = m - 1, floor = m - 1; r >= 0; r--) {
        const block = get(r, c);
        put(r, c, ${empty});
        if (block !== ${empty}) put(floor--, c, block);
      }
  }
}`;

const POINTS = {
  "x first": "[x, y]",
  "x and y swapped": "[y, x]",
  "y upside down": "[n - y, x]",
  "with a border": "[x + 1, y + 2]",
};
const GRID = (cell) => `Array.from({ length: n + 4 }, () => Array.from({ length: n + 4 }, () => (${cell})))`;
const LISTED = (item, test) => [
  "state = []",
  `state.some((p) => ${test})`,
  `state = on ? [...state, ${item}] : state.filter((p) => !(${test}))`,
];
const KEYED = (key) => ["state = new Set()", `state.has(${key})`, `on ? state.add(${key}) : state.delete(${key})`];
const WALLS = {
  "a list of triples": LISTED("[i, j, a]", "p[0] === i && p[1] === j && p[2] === a"),
  "a list of records": LISTED(
    '{ i, j, kind: a ? "beam" : "pillar" }',
    'p.i === i && p.j === j && (p.kind === "beam") === !!a',
  ),
  "a set of keys": KEYED("[i, j, a].join()"),
  "a set of packed numbers": KEYED("(i * (n + 4) + j) * 2 + a"),
  "a map to flags": ["state = new Map()", "state.get([a, i, j].join())", "state.set([a, i, j].join(), on)"],
  "a grid for each kind": [
    `posts = ${GRID(0)}, rails = ${GRID(0)}`,
    "(a ? rails : posts)[i][j]",
    "(a ? rails : posts)[i][j] = +on",
  ],
  "a third index": [`state = ${GRID("[false, false]")}`, "state[i][j][a]", "state[i][j][a] = on"],
  "a first index": [`state = [${GRID(false)}, ${GRID(false)}]`, "state[a][i][j]", "state[a][i][j] = on"],
  bits: [`state = ${GRID(0)}`, "state[i][j] & (1 << a)", "state[i][j] ^= 1 << a"],
  "a grid of records": [
    `state = ${GRID("{ post: false, rail: false }")}`,
    'state[i][j][a ? "rail" : "post"]',
    'state[i][j][a ? "rail" : "post"] = on',
  ],
};

const wall = (point, [made, read, written]) => `function solution(n, orders) {
  let ${made};
  const has = (x, y, a, [i, j] = ${point}) => x >= 0 && y >= 0 && y <= n && ${read};
  const put = (x, y, a, on, [i, j] = ${point}) => ${written};
  function stands(x, y, a) {
    if (a === 0) return y === 0 || has(x, y - 1, 0) || has(x, y, 1) || has(x - 1, y, 1);
    return has(x, y - 1, 0) || has(x + 1, y - 1, 0) || (has(x - 1, y, 1) && has(x + 1, y, 1));
  }
  for (const [x, y, a, b] of orders) {
    put(x, y, a, b === 1);
    const near = [x - 1, x, x + 1].flatMap((u) => [y, y + 1].flatMap((v) => [[u, v, 0], [u, v, 1]]));
    if (near.some((piece) => has(...piece) && !stands(...piece))) put(x, y, a, b === 0);
  }
  const named = new Set(orders.map((order) => order.slice(0, 3).join()));
  const answer = [...named].map((key) => key.split(",").map(Number)).filter((piece) => has(...piece));
  return answer.sort((p, q) => p[0] - q[0] || p[1] - q[1] || p[2] - q[2]);
}`;

const PYTHON_BOARDS = {
  "rows as strings": {
    slip: ["range(m - 1, 0, -1)", "range(m - 1, 1, -1)"],
    fault: "fall",
    code: `def change(rows, r, c, letter):
    rows[r] = rows[r][:c] + letter + rows[r][c + 1:]

def solution(m, n, board):
    while True:
        corners = [(r, c) for r in range(m - 1) for c in range(n - 1)
                   if board[r][c] != " " and board[r][c:c + 2] + board[r + 1][c:c + 2] == board[r][c] * 4]
        if not corners:
            return "".join(board).count(" ")
        for r, c in corners:
            for k in range(4):
                change(board, r + k // 2, c + k % 2, " ")
        for _ in range(m):
            for r in range(m - 1, 0, -1):
                for c in range(n):
                    if board[r][c] == " ":
                        change(board, r, c, board[r - 1][c])
                        change(board, r - 1, c, " ")
`,
  },
  "a new board each round, in a class": {
    slip: ["self.gone += len(hit)", "self.gone = len(hit)"],
    fault: "count",
    code: `class Game:
    def __init__(self, rows):
        self.columns = ["".join(column) for column in zip(*rows)]
        self.gone = 0

    def squares(self):
        found = set()
        for c, (left, right) in enumerate(zip(self.columns, self.columns[1:])):
            for r in range(len(left) - 1):
                if "-" != left[r] == left[r + 1] == right[r] == right[r + 1]:
                    found |= {(c, r), (c, r + 1), (c + 1, r), (c + 1, r + 1)}
        return found

    def drop(self, hit):
        self.gone += len(hit)
        kept = ["".join(x for r, x in enumerate(column) if (c, r) not in hit) for c, column in enumerate(self.columns)]
        self.columns = [column.rjust(len(self.columns[0]), "-") for column in kept]

def solution(m, n, board):
    game = Game(board)
    while hit := game.squares():
        game.drop(hit)
    return game.gone
`,
  },
  "columns that shrink from the top down": {
    slip: ["range(1, height)", "range(2, height)"],
    fault: "stops-early",
    code: `def solution(m, n, board):
    columns = [[row[c] for row in board] for c in range(n)]
    while True:
        hit = set()
        for c in range(n - 1):
            height = min(len(columns[c]), len(columns[c + 1]))
            for h in range(1, height):
                if len({columns[i][-j] for i in (c, c + 1) for j in (h, h + 1)}) == 1:
                    hit |= {(i, j) for i in (c, c + 1) for j in (h, h + 1)}
        if not hit:
            return m * n - sum(map(len, columns))
        for c, h in sorted(hit, reverse=True):
            del columns[c][-h]
`,
  },
  "one flat list, with the fall first": {
    slip: ["(at, at + 1, at + n, at + n + 1)", "(at, at + 1, at + n, at + n)"],
    fault: ["vanish", "stops-late"],
    code: `def solution(m, n, board):
    cells = list("".join(board))
    while True:
        for c in range(n):
            cells[c::n] = sorted(cells[c::n], key=bool)
        hit = set()
        for at in range((m - 1) * n):
            four = (at, at + 1, at + n, at + n + 1)
            if at % n < n - 1 and cells[at] and all(cells[k] == cells[at] for k in four):
                hit.update(four)
        if not hit:
            return cells.count("")
        for at in hit:
            cells[at] = ""
`,
  },
  "transposed only for the fall": {
    slip: ["for column in grid]", "for column in grid[:-1]] + grid[-1:]"],
    fault: "fall",
    code: `def solution(m, n, board):
    grid = [list(row) for row in board]
    while True:
        before = [row[:] for row in grid]
        for r in range(m - 1):
            for c in range(n - 1):
                if before[r][c] and before[r][c] == before[r + 1][c] == before[r][c + 1] == before[r + 1][c + 1]:
                    grid[r][c] = grid[r + 1][c] = grid[r][c + 1] = grid[r + 1][c + 1] = 0
        if grid == before:
            return sum(row.count(0) for row in grid)
        grid = list(zip(*grid))
        grid = [sorted(column, key=bool) for column in grid]
        grid = [list(row) for row in zip(*grid)]
`,
  },
};

const entries = (...tables) => combinations(...tables.map(Object.entries));
const shape = (parts, write) => ({
  name: parts.map(([name]) => name).join("; "),
  code: write(...parts.map(([, part]) => part)),
});

export const SHAPES = [
  ...entries(PLACES, CELLS, GRIDS).map((parts) => ({
    ...shape(parts, board),
    language: "javascript",
    puzzle: "blocks",
    slip: ["r >= 0; r--", "r > 0; r--"],
    fault: "fall",
  })),
  ...entries(POINTS, WALLS).map((parts) => ({
    ...shape(parts, wall),
    language: "javascript",
    puzzle: "frame",
    slip: [" || has(x - 1, y, 1);", ";"],
    fault: "command",
  })),
  ...Object.entries(PYTHON_BOARDS).map(([name, rest]) => ({ name, language: "python", puzzle: "blocks", ...rest })),
];
