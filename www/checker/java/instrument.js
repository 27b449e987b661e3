// The edits that make the traced copy: a call of Recorder.java before each statement, with the variables in scope.
import { childrenOf, descendants, textOf } from "../syntax.js";
import { modifier, nameOf, ownersOf } from "./prepare.js";

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Edit } from "../syntax.js" */
/** @typedef {Map<string, boolean>} Scope Each local, and whether it surely has a value: javac lets no other be read. */

const FUNCTIONS = ["MethodDeclaration", "ConstructorDeclaration", "LambdaExpression"];

/** @param {SyntaxNode} node */
const partsOf = (node) => childrenOf(node).filter(({ name }) => !name.endsWith("Comment"));
/** @param {SyntaxNode} node */
const isStatement = ({ name }) => /Statement$|^Block$|^LocalVariableDeclaration$/.test(name);
/** @param {SyntaxNode} node */
const lastOf = (node) => partsOf(node).at(-1) ?? node;

/**
 * @param {{ code: string, root: SyntaxNode, entry: SyntaxNode }} prepared
 * @returns {Edit[]}
 */
export function instrument({ code, root, entry }) {
  /** @type {Edit[]} */
  const edits = [];
  /** @type {(from: number, text: string) => void} */
  const insert = (from, text) => void edits.push({ from, text });
  const lineAt = code.split("\n").flatMap((line, index) => Array(line.length + 1).fill(index + 1));
  /** @type {(scope: Scope, nodes: SyntaxNode[]) => Scope} */
  const withDefined = (scope, nodes) =>
    nodes.reduce((next, node) => next.set(textOf(node, code), true), new Map(scope));

  /** @type {(from: number, to: number, scope: Scope) => string} */
  function step(from, to, scope) {
    const lines = [...new Set([lineAt[from], lineAt[to - 1]])].join("-");
    const variables = [...scope].flatMap(([name, hasValue]) => (hasValue ? [`, "${name}", ${name}`] : []));
    return `BlockframeRecorder.step("${lines}"${variables.join("")})`;
  }

  /** The names that surely get a value when `node` runs to its end. @type {(node: SyntaxNode) => string[]} */
  function assignedBy(node) {
    const parts = partsOf(node);
    if (node.name === "AssignmentExpression") return [textOf(parts[0], code), ...assignedBy(lastOf(node))];
    if (node.name === "ExpressionStatement" || node.name === "Block") return parts.flatMap(assignedBy);
    if (node.name !== "IfStatement" || !node.getChild("else")) return [];
    const otherwise = assignedBy(lastOf(node));
    return assignedBy(parts[2]).filter((name) => otherwise.includes(name));
  }

  /** @type {(scope: Scope, node: SyntaxNode) => Scope} */
  function after(scope, node) {
    const next = new Map(scope);
    for (const name of assignedBy(node)) if (next.has(name)) next.set(name, true);
    for (const declarator of node.getChildren("VariableDeclarator")) {
      next.set(nameOf(declarator, code), Boolean(declarator.getChild("AssignOp")));
    }
    return next;
  }

  /** @type {(node: SyntaxNode, scope: Scope) => void} */
  function visitFunction(node, outer) {
    const body = lastOf(node);
    if (body.name !== "Block" && body.name !== "ConstructorBody") return visit(body, new Map());
    // Only a local that it really uses is sure to be final, and so may be read here.
    const own = descendants(node, "Definition").map((definition) => textOf(definition, code));
    const used = descendants(body, "Identifier").filter((use) => use.prevSibling?.name !== ".");
    const captured = used.filter((use) => outer.get(textOf(use, code)) && !own.includes(textOf(use, code)));
    const isLambda = node.name === "LambdaExpression";
    const list = node.getChild("FormalParameters") ?? node.getChild("InferredParameters") ?? node.firstChild ?? node;
    const scope = withDefined(new Map(), [...captured, ...descendants(list, "Definition")]);
    // The fields of the solution's own class are recorded as globals.
    const isOfHelper =
      node.parent?.parent?.name.endsWith("Declaration") && ownersOf(node)[0].from !== ownersOf(entry)[0].from;
    if (isOfHelper && !isLambda && !modifier(node, "static")) scope.set("this", true);
    const start = body.getChild("ExplicitConstructorInvocation")?.to ?? body.from + 1;
    insert(start, `BlockframeRecorder.enter("${isLambda ? "lambda" : nameOf(node, code)}"); try {`);
    visitBlock(body, scope);
    insert(body.to - 1, "} finally { BlockframeRecorder.leave(); }");
  }

  /** @type {(block: SyntaxNode, scope: Scope) => void} */
  function visitBlock(block, outer) {
    let scope = outer;
    for (const part of partsOf(block)) {
      if (part.name === "SwitchRule") visitBody(lastOf(part), outer);
      else if (isStatement(part)) visitStatement(part, scope);
      else visit(part, scope);
      // A jump to a label passes over the declarations before it.
      scope = part.name === "SwitchLabel" ? outer : after(scope, part);
    }
  }

  /** A branch or a loop's body, which may lack braces. @type {(body: SyntaxNode, scope: Scope, first?: string) => void} */
  function visitBody(body, scope, first = "") {
    insert(body.from, `{${first}`);
    if (isStatement(body)) visitStatement(body, scope);
    insert(body.to, "}");
  }

  /** Each turn is a step: where the condition is tested, or at the body's start if it is never false. */
  /** @type {(loop: SyntaxNode, scope: Scope) => void} */
  function visitLoop(loop, outer) {
    const isDo = loop.name === "DoStatement";
    const head = loop.getChild("ForSpec") ?? loop.getChild("ParenthesizedExpression") ?? loop;
    const parts = partsOf(head);
    const end = loop.name === "ForStatement" ? parts.findLastIndex(({ name }) => name === ";") : parts.length - 1;
    const isForEach = loop.name === "EnhancedForStatement";
    const scope = isForEach
      ? withDefined(outer, head.getChildren("Definition"))
      : parts.slice(0, end - 1).reduce(after, outer);
    const test = parts[end - 1];
    const varies = test && !isForEach && !isStatement(test) && descendants(test, "Identifier").length > 0;
    const inner = test?.name === "LocalVariableDeclaration" ? after(scope, test) : scope;
    const turn = step(isDo ? head.from : loop.from, head.to, inner);
    if (varies) insert(test.from, `${turn} && (`);
    visit(head, inner);
    if (varies) insert(test.to, ")");
    visitBody(isDo ? partsOf(loop)[1] : lastOf(loop), inner, varies ? "" : `${turn};`);
  }

  /** `start` is before its labels. @type {(node: SyntaxNode, scope: Scope, start?: number) => void} */
  function visitStatement(node, scope, start = node.from) {
    /** @param {SyntaxNode | null} head */
    const stepBefore = (head) => insert(start, `${step(node.from, (head ?? node).to, scope)};`);
    switch (node.name) {
      case "Block":
        return visitBlock(node, scope);
      case "LabeledStatement":
        return visitStatement(lastOf(node), scope, start);
      case "EnhancedForStatement":
        // Its head may call the code's own methods, and it may have no turn at all.
        stepBefore(node.getChild("ForSpec"));
        return visitLoop(node, scope);
      case "ForStatement":
      case "WhileStatement":
      case "DoStatement":
        return visitLoop(node, scope);
      case "IfStatement":
        stepBefore(node.getChild("ParenthesizedExpression"));
        for (const part of partsOf(node)) (isStatement(part) ? visitBody : visit)(part, scope);
        return;
      case "SwitchStatement":
        stepBefore(node.getChild("ParenthesizedExpression"));
        return visitBlock(lastOf(node), scope);
      case "TryStatement":
      case "TryWithResourcesStatement":
      case "SynchronizedStatement":
        for (const part of partsOf(node)) {
          const block = part.name === "Block" ? part : part.getChild("Block");
          if (block) visitBlock(block, scope);
        }
        return;
      default:
        stepBefore(node);
        return visit(node, scope);
    }
  }

  /** Looks for functions in anything that is not a statement of one. @type {(node: SyntaxNode, scope: Scope) => void} */
  function visit(node, scope) {
    if (FUNCTIONS.includes(node.name)) visitFunction(node, scope);
    // A local class may have static methods, which can read no local.
    else for (const part of partsOf(node)) visit(part, node.name.endsWith("ClassDeclaration") ? new Map() : scope);
  }

  visit(root, new Map());
  return edits;
}
