/** The judge's examples, and cases that each teach one trap. The names are keys of the page's words. */
export const PRESETS = {
  blocks: {
    first: '4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"], 14',
    second: '6, 6, ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"], 15',
    overlaps: "BAAAC\nCAAAB\nDAAAD\nCBAAC",
    topRow: "BBC\nAAD\nAAC\nBBD",
    chain: "ZVFUAVFU\nYVGUBVGU\nAAHFCAHF\nBBHGCBHG\nCCGHBCGH\nCCFHACFH\nBBVGUBVG\nAAVFUAVF",
  },
  frame: {
    first: "solution(5, [[1,0,0,1], [1,1,1,1], [2,1,0,1], [2,2,1,1], [5,0,0,1], [5,1,0,1], [4,2,1,1], [3,2,1,1]])",
    second:
      "solution(5, [[0,0,0,1], [2,0,0,1], [4,0,0,1], [0,1,1,1], [1,1,1,1], [2,1,1,1], [3,1,1,1], [2,0,0,0], [1,1,1,0], [2,2,0,1]])",
    bridge:
      "solution(5, [[0,0,0,1], [0,1,1,1], [1,1,1,1], [2,0,0,1], [1,1,1,1], [2,1,1,1], [4,0,0,1], [3,1,1,1], [2,0,0,0], [2,1,0,1], [4,0,0,0], [1,1,1,0]])",
    onePoint: "solution(5, [[2,0,0,1], [1,1,1,1], [1,1,0,1], [1,1,1,0], [1,0,0,1], [1,1,1,0]])",
    illegal: "solution(5, [[5,0,0,1], [5,1,1,1], [2,0,1,1], [5,0,0,1], [3,0,0,0], [4,1,1,1]])",
  },
};
