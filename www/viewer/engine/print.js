/** @import { BlocksCase, FrameCase } from "../types/index.js" */

const COMMANDS_A_LINE = 4;

/**
 * A case as plain text that `parse` reads back, without its expected answer.
 * @param {Pick<BlocksCase, "puzzle" | "board"> | Pick<FrameCase, "puzzle" | "n" | "commands">} aCase
 */
export function printCase(aCase) {
  if (aCase.puzzle === "blocks") {
    const { board } = aCase;
    // Without quotes, one row, one column or no letter at all could be a word or a rule.
    const isGrid = board.length > 1 && board[0].length > 1 && board.some((row) => /[A-Z]/.test(row));
    return isGrid ? board.join("\n") : JSON.stringify(board);
  }
  const commands = aCase.commands.map((command, index) => `${index % COMMANDS_A_LINE ? " " : "\n  "}[${command}]`);
  return `solution(${aCase.n}, [${commands}${commands.length ? "\n" : ""}])`;
}
