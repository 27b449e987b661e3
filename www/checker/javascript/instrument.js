// Puts the recorder's calls into pasted JavaScript. Line numbers are kept.
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { applyEdits } from "../syntax.js";

/** @import { Edit } from "../syntax.js" */
/** @typedef {any} Node acorn's nodes are a union too wide to be of use here. */
/** @typedef {{ name: string, from: number }} Declared `from` is where it comes into use. */

/** The name by which instrumented code reaches its recorder. */
export const RECORDER = "$recorder";

const UNSTEPPED = /^(Block|Empty|Labeled|Try|While|DoWhile|For)Statement$|^(Function|Class)Declaration$/;

/** @param {Node} node */
const isFunction = (node) => /Function/.test(node?.type);

/** @param {Node} node */
const isScope = (node) => isFunction(node) || /^(Program|Block|For|Switch|Catch)/.test(node.type);

/**
 * @param {Node} pattern
 * @returns {string[]}
 */
function namesBoundBy(pattern) {
  if (!pattern || pattern.type === "MemberExpression") return [];
  const { name, elements, properties, value, left, argument } = pattern;
  return name ? [name] : (elements ?? properties ?? [value ?? left ?? argument]).flatMap(namesBoundBy);
}

/**
 * A short callback is part of its statement: `Array.from({ length }, () => 0)` is one step, and not a thousand.
 * @param {Node} node
 * @param {Node} parent
 */
const isRecorded = (node, parent) =>
  !node.generator && !node.async && !(node.expression && parent.arguments?.includes(node));

/**
 * @param {Node} node
 * @param {Node} parent
 */
const nameOf = (node, { id, key, left, callee }) =>
  node.id?.name ?? id?.name ?? key?.name ?? left?.name ?? left?.property?.name ?? callee?.property?.name ?? "function";

/** What each scope declares, what each function mentions, and the globals that are made by assigning to them. */
class Variables {
  /** @type {Map<Node, Declared[]>} */
  #declared = new Map();
  /** @type {Map<Node, Set<string>>} */
  #mentioned = new Map();
  /** @type {Set<string>} */
  globals = new Set();

  /** @param {{ node: Node, path: Node[] }[]} nodes */
  constructor(nodes) {
    for (const { node, path } of nodes) {
      if (isFunction(node)) this.#declare(node, node.params, node.start);
      if (node.type === "CatchClause") this.#declare(node, [node.param], node.start);
      if (node.type === "VariableDeclaration") {
        const scope = node.kind === "var" ? (path.findLast(isFunction) ?? path[0]) : path.findLast(isScope);
        for (const { id } of node.declarations) this.#declare(scope, [id], node.end);
      }
      const name = node.type === "ThisExpression" ? "this" : node.type === "Identifier" && node.name;
      for (const user of name ? path.filter(isFunction) : []) {
        this.#mentioned.set(user, (this.#mentioned.get(user) ?? new Set()).add(name));
      }
    }
    for (const { node, path } of nodes) {
      const declared = () => path.flatMap((scope) => this.#declared.get(scope) ?? []).map(({ name }) => name);
      if (node.type === "Program") for (const name of declared()) this.globals.add(name);
      if (!/^(AssignmentExpression|ForOf|ForIn)/.test(node.type) || node.left.declarations) continue;
      for (const name of namesBoundBy(node.left)) if (!declared().includes(name)) this.globals.add(name);
    }
  }

  /**
   * The variables of the innermost function of `path` at `position`, and those from outside that it uses.
   * @param {Node[]} path
   * @param {number} position
   */
  at(path, position) {
    const own = path.findLastIndex(isFunction);
    const mentioned = this.#mentioned.get(path[own]);
    const names = path.slice(1).flatMap((scope, index) => {
      const declared = this.#declared.get(scope) ?? [];
      return declared.filter(({ name, from }) => (index + 1 < own ? mentioned?.has(name) : from <= position));
    });
    return [...(mentioned?.has("this") ? ["this"] : []), ...new Set(names.map(({ name }) => name))];
  }

  /**
   * @param {Node} scope
   * @param {Node[]} patterns
   * @param {number} from
   */
  #declare(scope, patterns, from) {
    const added = patterns.flatMap(namesBoundBy).map((name) => ({ name, from }));
    this.#declared.set(scope, [...(this.#declared.get(scope) ?? []), ...added]);
  }
}

/** @param {string} body That of a function which runs the top level. */
export function instrument(body) {
  const options = { locations: true, preserveParens: true, allowReturnOutsideFunction: true };
  /** @type {Node} */
  const program = parse(body, { ecmaVersion: "latest", ...options });
  /** @type {{ node: Node, path: Node[] }[]} Inner nodes come first. */
  const nodes = [];
  fullAncestor(program, (node, _, path) => nodes.push({ node, path: [...path] }));
  const variables = new Variables(nodes);
  /** @type {Edit[]} */
  const openings = [];
  /** @type {Edit[]} */
  const closings = [];
  /** @type {(from: number, to: number, before: string, after?: string) => void} */
  const wrap = (from, to, before, after = "") => {
    openings.push({ from, text: from === to ? before + after : before });
    if (from < to) closings.push({ from: to, text: after });
  };

  /** @type {(path: Node[], head: Node, end?: Node, position?: number) => string} */
  const step = (path, head, end = head, position = head.start) => {
    // A statement's lines stop where those of a function in it begin.
    const inner = bodies.find(({ start }) => start > head.start && start < end.end);
    const getters = variables.at(path, position).map((name) => `["${name}", () => ${name}]`);
    return `${RECORDER}.step(${head.loc.start.line}, ${inner?.loc.start.line ?? end.loc.end.line}, [${getters}])`;
  };
  const functions = nodes.filter(({ node, path }) => isFunction(node) && isRecorded(node, path.at(-2)));
  const bodies = functions.map(({ node }) => node.body).sort((one, other) => one.start - other.start);

  for (const { node, path } of nodes) {
    const parent = path.at(-2);
    if (!bodies.includes(path.findLast(isFunction)?.body)) continue;
    if (isFunction(node)) {
      const [enter, leave] = [
        `${RECORDER}.enter("${nameOf(node, parent)}"); try {`,
        `} finally { ${RECORDER}.leave() }`,
      ];
      const { body } = node;
      if (node.expression) wrap(body.start, body.end, `{ ${enter} ${step(path, body)}; return `, ` ${leave} }`);
      else wrap(afterDirectives(body, body.start + 1), body.end - 1, `;${enter}`, leave);
    }
    if (!/Statement$|Declaration$/.test(node.type) || node.directive) continue;
    if (node.test && node.body) wrap(node.test.start, node.test.end, `(${step(path, node.test)}, `, ")");
    else if (/^For/.test(node.type)) {
      const turn = step(path, node, node.right ?? node.init ?? { loc: { end: node.loc.start } }, node.body.start);
      wrap(node.body.start, node.body.end, `{ ${turn}; `, "}");
    }
    const isInLoopHead = /^For/.test(parent.type) && parent.body !== node;
    const definesFunctions = node.declarations?.every((/** @type {Node} */ { init }) => isFunction(init));
    if (UNSTEPPED.test(node.type) || isInLoopHead || definesFunctions) continue;

    const text = step(path, node, node.test ?? node.discriminant ?? node.right);
    if (/^(Block|Switch)/.test(parent.type)) wrap(node.start, node.end, `;${text};`);
    // A label must stay on its loop.
    else if (parent.type !== "LabeledStatement") wrap(node.start, node.end, `{ ${text};`, "}");
  }

  const globals = [...variables.globals].map(
    (name) => `["${name}", () => typeof ${name} === "undefined" ? undefined : ${name}]`,
  );
  const start = afterDirectives(program, 0);
  wrap(start, start, `;${RECORDER}.watch([${globals}]);`);
  return applyEdits(body, [...closings, ...openings.reverse()]);
}

/**
 * "use strict" counts only at the very start.
 * @param {Node} block
 * @param {number} start
 * @returns {number}
 */
const afterDirectives = (block, start) =>
  block.body.findLast((/** @type {Node} */ { directive }) => directive)?.end ?? start;
