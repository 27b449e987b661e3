// The package's main entry. www/viewer/types/index.d.ts describes it.
export { init } from "./load.js";
export { parse } from "./parse.js";
export { BlocksSolver, FrameSolver, solveBlocks, solveFrame } from "./solvers.js";
