// Reading the tree that clang prints with -ast-dump=json.
import { OWN } from "./dialect.js";

/** @typedef {any} Node Its fields depend on its `kind`. A child that is absent is `{}`. */

/** @type {(node: Node) => Node[]} */
export const innerOf = (node) => node.inner ?? [];

/** @type {(node: Node, kind: string) => Node[]} */
export const childrenOfKind = (node, kind) => innerOf(node).filter((child) => child.kind === kind);

/**
 * The nodes of a kind in `node`, itself included, but not those within one.
 * @param {Node} node
 * @param {string} kind
 * @returns {Node[]}
 */
export const outermost = (node, kind) =>
  node.kind === kind ? [node] : innerOf(node).flatMap((child) => outermost(child, kind));

/**
 * Where a node's first or last token starts. Anything that comes from a macro is at the macro's name.
 * @param {Node} node
 * @param {"begin" | "end"} side
 * @returns {{ offset?: number, includedFrom?: object }}
 */
export function placeIn(node, side) {
  const place = node.range?.[side] ?? {};
  return place.expansionLoc ?? place;
}

/** @type {(node: Node, side: "begin" | "end") => boolean} */
export const isFromMacro = (node, side) => Boolean(node.range?.[side]?.expansionLoc);

/**
 * What a loop tests at each turn, unless it tests nothing or declares a variable there.
 * @param {Node} loop
 * @returns {Node | undefined}
 */
export function conditionOf(loop) {
  const inner = innerOf(loop);
  if (loop.kind === "WhileStmt" && !loop.hasVar) return inner[0];
  return loop.kind === "ForStmt" && !inner[1].kind ? inner[2] : undefined;
}

/**
 * The variables that a declaration brings into scope.
 * @param {Node} node
 * @returns {Node[]}
 */
export function variablesOf(node) {
  if (node.kind === "DeclStmt" || node.kind === "DecompositionDecl") return innerOf(node).flatMap(variablesOf);
  const isVariable =
    /^(Var|ParmVar|Binding)Decl$/.test(node.kind) && node.name && !node.isImplicit && !node.name.startsWith(OWN);
  return isVariable && !node.isParameterPack && node.storageClass !== "extern" ? [node] : [];
}

/**
 * An expression that recorder.hpp can take for a variable; undefined if there is none.
 * @param {Node} variable
 * @param {string} name
 */
export function expressionFor({ type }, name) {
  // Sizes may hold brackets themselves, as in `char[board[0].size()]`.
  const written = `${type?.desugaredQualType ?? type?.qualType}`.replace(/\[((?:[^[\]]|\[[^[\]]*\])*)\]/g, (_, size) =>
    /^\d+$/.test(size) ? "#" : "?",
  );
  const [, start, sizes] = written.match(/^(.*?)([#?]*)$/s) ?? [];
  if (!sizes.includes("?")) return name;
  if (start.endsWith(")")) return undefined;
  const rows = [...sizes].map((_, depth) => name + "[0]".repeat(depth));
  return `blockframe::Shaped{&${rows.at(-1)}[0], {${rows.map((row) => `sizeof ${row} / sizeof ${row}[0]`)}}}`;
}
