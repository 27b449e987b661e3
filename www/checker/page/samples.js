// Something to try the checker on. Each passes both of the judge's examples, and is wrong. They are never run
// except as pasted code.

export const SAMPLES = {
  blocks: `function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  let answer = 0;
  while (true) {
    const marked = [];
    for (let r = 0; r < m - 1; r++) {
      for (let c = 0; c < n - 1; c++) {
        const cells = [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
        if (cells.every(([i, j]) => grid[i][j] !== "X" && grid[i][j] === grid[r][c])) {
          marked.push(...cells);
        }
      }
    }
    if (marked.length === 0) return answer;
    for (const [r, c] of marked) {
      if (grid[r][c] !== "X") answer++;
      grid[r][c] = "X";
    }
    for (let c = 0; c < n; c++) {
      const left = grid.map((row) => row[c]).filter((cell) => cell !== "X");
      for (let r = m - 1; r >= 0; r--) grid[r][c] = left.pop() ?? "X";
    }
    console.log(grid.map((row) => row.join("")).join("\\n"));
  }
}
`,
  frame: `function solution(n, build_frame) {
  const built = new Set();
  const has = (x, y, a) => built.has([x, y, a].join());
  const stands = ([x, y, a]) =>
    a === 0
      ? y === 0 || has(x, y - 1, 0) || has(x - 1, y, 1)
      : has(x, y - 1, 0) || has(x + 1, y - 1, 0) || (has(x - 1, y, 1) && has(x + 1, y, 1));
  const pieces = () => [...built].map((key) => key.split(",").map(Number));
  for (const [x, y, a, b] of build_frame) {
    const key = [x, y, a].join();
    b === 1 ? built.add(key) : built.delete(key);
    if (!pieces().every(stands)) b === 1 ? built.delete(key) : built.add(key);
  }
  return pieces().sort((p, q) => p[0] - q[0] || p[1] - q[1] || p[2] - q[2]);
}
`,
};
