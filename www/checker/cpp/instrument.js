// Puts a step before each statement of pasted C++, by clang's own tree of it. Text only ever goes in front of a node,
// as the tree does not tell where one ends that comes from a macro.
import { applyEdits } from "../syntax.js";
import {
  childrenOfKind,
  conditionOf,
  expressionFor,
  innerOf,
  isFromMacro,
  outermost,
  placeIn,
  variablesOf,
} from "./ast.js";

/** @import { Edit } from "../syntax.js" */
/** @import { Node } from "./ast.js" */
/** @import { Unit } from "./unit.js" */

/** @typedef {{ variables: Node[], members: string[] }} Scope `members` are the calls that show `this`. */

const FUNCTION = /^(Function|CXXMethod|CXXConstructor|CXXDestructor|CXXConversion)Decl$/;
const HOLDS_DECLARATIONS = /^(TranslationUnit|Namespace|LinkageSpec|ClassTemplate|Friend)Decl$/;

/** @type {(name: string, expression: string | undefined, place?: string) => string[]} */
const show = (name, expression, place = "as_local") =>
  expression ? [`blockframe::show_value("${name}", ${expression}, blockframe::${place})`] : [];

/** @type {(scope: Scope, declarations: Node[]) => Scope} */
const widened = (scope, declarations) => ({
  ...scope,
  variables: [...scope.variables, ...declarations.flatMap(variablesOf)],
});

class Instrumenter {
  /** @type {Edit[]} */
  edits = [];
  /** @type {Map<string, string[]>} The calls that show each global. */
  globals = new Map();
  /** @type {Map<number, { index: number, line: number }>} Places in the code, by clang's offsets, which count bytes. */
  #places = new Map();
  /** @type {Set<number | undefined>} All statements of a macro start at one place, and only the first gets a step. */
  #stepped = new Set();
  /** @type {Map<string, Node>} Classes and their members, by id. */
  #declared = new Map();
  #solutionClass;

  /**
   * @param {Unit} unit
   * @param {number} offset The bytes before its code.
   */
  constructor({ code, entry }, offset) {
    this.#solutionClass = entry?.isMethod ? entry.owners.at(-1) : undefined;
    const encoder = new TextEncoder();
    let [index, line] = [0, 1];
    for (const letter of code) {
      this.#places.set(offset, { index, line });
      offset += letter < "\x80" ? 1 : encoder.encode(letter).length;
      index += letter.length;
      if (letter === "\n") line++;
    }
  }

  /**
   * @param {Node} node
   * @param {string} path What qualifies the names declared here.
   * @param {Node} [owner] The class that it is written in.
   */
  declaration(node, path, owner) {
    if (node.isImplicit || placeIn(node, "begin").includedFrom) return;
    this.#declared.set(node.id, node);
    const home = owner ?? this.#declared.get(node.parentDeclContextId);
    if (HOLDS_DECLARATIONS.test(node.kind)) {
      const inner = node.kind === "NamespaceDecl" && node.name ? `${path}${node.name}::` : path;
      for (const child of innerOf(node)) this.declaration(child, inner, owner);
    } else if (node.kind === "FunctionTemplateDecl") {
      // Its instances follow, with the same text.
      this.declaration(innerOf(node).find(({ kind }) => FUNCTION.test(kind)) ?? {}, path, owner);
    } else if (node.kind === "CXXRecordDecl") {
      this.#record(node, path, owner);
    } else if (FUNCTION.test(node.kind)) {
      const isStatic = [node, this.#declared.get(node.previousDecl)].some((one) => one?.storageClass === "static");
      const members = node.kind === "FunctionDecl" || isStatic ? [] : this.#members(home);
      if (!node.constexpr) this.#function(node.name, node, { variables: [], members });
    } else {
      this.#expression(node, { variables: [], members: [] });
      // A static member is taken where it is defined, as one that is only declared has no address.
      for (const variable of owner && !node.inline ? [] : variablesOf(node)) {
        const name = `${path}${home && !owner ? `${home.name}::` : ""}${variable.name}`;
        this.globals.set(variable.name, show(variable.name, expressionFor(variable, name), "as_global"));
      }
    }
  }

  /**
   * @param {Node} node
   * @param {string} path
   * @param {Node} [outer]
   */
  #record(node, path, outer) {
    for (const member of innerOf(node)) this.declaration(member, `${path}${node.name}::`, node);
    // An anonymous member may have no functions.
    if (!node.completeDefinition || node.tagUsed === "union" || (outer && !node.name) || isFromMacro(node, "end"))
      return;
    const calls = [
      ...(node.bases ?? []).map(
        (/** @type {Node} */ { type }) => `blockframe::show_inherited<${type.qualType}>(*this)`,
      ),
      ...this.#fields(node, "as_field"),
    ];
    this.#insert(node, "end", `void blockframe_fields() const { ${calls.join("; ")}; }`);
  }

  /** @type {(record: Node, place: string) => string[]} */
  #fields = (record, place) =>
    childrenOfKind(record, "FieldDecl").flatMap(({ name }) => show(name, name && `this->${name}`, place));

  /** @type {(record: Node | undefined) => string[]} */
  #members = (record) =>
    record?.name && record.name === this.#solutionClass ? this.#fields(record, "as_global") : show("this", "*this");

  /**
   * @param {string} name
   * @param {Node} node
   * @param {Scope} scope
   */
  #function(name, node, scope) {
    const [body] = childrenOfKind(node, "CompoundStmt");
    const from = body && this.#placeOf(body, "begin")?.index;
    if (from === undefined || isFromMacro(body, "begin") || node.explicitlyDefaulted) return;
    if (this.#stepped.has(from)) return;
    this.#stepped.add(from);
    this.edits.push({ from: from + 1, text: `blockframe::Call blockframe_call("${name.replace(/[ "]/g, "")}");` });
    this.#block(body, widened(scope, childrenOfKind(node, "ParmVarDecl")));
  }

  /**
   * Finds the lambdas in anything but a statement.
   * @param {Node} node
   * @param {Scope} scope
   */
  #expression(node, scope) {
    for (const lambda of outermost(node, "LambdaExpr")) {
      // To show any other variable would be to capture it.
      const uses = outermost(innerOf(lambda).at(-1), "DeclRefExpr").filter((use) => !use.nonOdrUseReason);
      const variables = scope.variables.filter(({ id }) => uses.some((use) => use.referencedDecl.id === id));
      const [method] = outermost(innerOf(lambda)[0], "CXXMethodDecl");
      this.#function(node.kind === "VarDecl" ? node.name : "lambda", method, { variables, members: [] });
    }
  }

  /**
   * @param {Node} block
   * @param {Scope} scope
   */
  #block(block, scope) {
    for (const child of innerOf(block)) scope = this.#statement(child, scope, true);
  }

  /**
   * Returns the scope after it.
   * @param {Node} node
   * @param {Scope} scope
   * @param {boolean} isInBlock Otherwise it is the whole body of an `if` or a loop, and must stay one statement.
   * @returns {Scope}
   */
  #statement(node, scope, isInBlock) {
    const inner = innerOf(node);
    /** @param {Node[]} head */
    const stepBefore = (head) => {
      const place = this.#placeOf(node, "begin")?.index;
      if (this.#stepped.has(place)) return;
      this.#stepped.add(place);
      const step = this.#step(node, head, scope);
      this.#insert(node, "begin", isInBlock ? `${step};` : `if (${step}, false); else `);
    };
    switch (node.kind) {
      case "CaseStmt":
      case "DefaultStmt":
      case "LabelStmt":
        return this.#statement(inner.at(-1), scope, isInBlock);
      case "CompoundStmt":
        this.#stepped.add(this.#placeOf(node, "begin")?.index);
        this.#block(node, scope);
        return scope;
      case "IfStmt":
      case "SwitchStmt": {
        const head = inner.slice(0, node.hasElse ? -2 : -1);
        stepBefore(head);
        const within = this.#parts(head, scope);
        for (const branch of inner.slice(head.length)) this.#statement(branch, within, false);
        return scope;
      }
      case "DoStmt":
        this.#stepped.add(this.#placeOf(node, "begin")?.index);
        this.#statement(inner[0], scope, false);
        if (this.#isWrittenOut(inner[1], node)) {
          this.#insert(inner[1], "begin", `${this.#step(inner[1], [inner[1]], scope)}, `);
        }
        this.#parts([inner[1]], scope);
        return scope;
      case "WhileStmt":
      case "ForStmt":
      case "CXXForRangeStmt": {
        const [head, body] = [inner.slice(0, -1), inner.at(-1)];
        const condition = conditionOf(node);
        const within = widened(scope, head);
        const turn = this.#step(node, head, within);
        // A turn's step goes in the condition. Where there is none to put it in, it goes before the body.
        if (condition && this.#isWrittenOut(condition, node)) {
          this.#stepped.add(this.#placeOf(node, "begin")?.index);
          this.#insert(condition, "begin", `${turn}, `);
        } else {
          stepBefore(head);
          if (this.#isWrittenOut(body, node)) this.#insert(body, "begin", `if (${turn}, false); else `);
        }
        this.#parts(head, scope);
        this.#statement(body, within, false);
        return scope;
      }
      case "NullStmt":
        return scope;
      default:
        stepBefore([node]);
        return this.#parts([node], scope);
    }
  }

  /**
   * Goes through the expressions and declarations that make up a statement, and returns the scope after them.
   * @param {Node[]} parts
   * @param {Scope} scope
   */
  #parts(parts, scope) {
    for (const part of parts.flatMap((one) => (one.kind === "DeclStmt" ? innerOf(one) : [one]))) {
      if (part.kind === "CXXRecordDecl") this.declaration(part, "");
      else this.#expression(part, scope);
      this.#markIndexes(part, this.#placeOf(part, "begin")?.line);
      scope = widened(scope, [part]);
    }
    return scope;
  }

  /**
   * Has each index in a statement of several lines tell its own line, in case it is outside its vector.
   * @param {Node} node
   * @param {number | undefined} firstLine
   */
  #markIndexes(node, firstLine) {
    if (/^(LambdaExpr|CXXRecordDecl)$/.test(node.kind) || this.#placeOf(node, "end")?.line === firstLine) return;
    const [callee, , index] = innerOf(node);
    const isIndex = node.kind === "CXXOperatorCallExpr" && innerOf(callee)[0]?.referencedDecl?.name === "operator[]";
    const isNumber = isIndex && (index.type.desugaredQualType ?? index.type.qualType) === "unsigned long";
    if (isNumber && !isFromMacro(node, "end")) {
      this.#insert(index, "begin", `blockframe::on_line(${this.#placeOf(index, "begin")?.line}), `);
    }
    for (const child of innerOf(node)) this.#markIndexes(child, firstLine);
  }

  /**
   * An expression that takes a step.
   * @param {Node} node
   * @param {Node[]} head The parts of it whose lines count.
   * @param {Scope} scope
   */
  #step(node, head, { variables, members }) {
    const first = this.#placeOf(node, "begin")?.line ?? 1;
    const [lambda] = head.flatMap((part) => outermost(part, "LambdaExpr"));
    const ends = lambda ? [this.#placeOf(lambda, "begin")] : head.map((part) => this.#placeOf(part, "end"));
    const last = Math.max(first, ...ends.map((place) => place?.line ?? first));
    const visible = new Map(variables.map((variable) => [variable.name, variable]));
    const shown = [...visible].flatMap(([name, variable]) => show(name, expressionFor(variable, name)));
    const calls = [...members, ...shown, `blockframe::take_step(${first}, ${last})`];
    return `(blockframe::on_line(${first}) ? (${calls.join(", ")}) : void())`;
  }

  /** @type {(node: Node, side: "begin" | "end") => { index: number, line: number } | undefined} */
  #placeOf = (node, side) => this.#places.get(placeIn(node, side).offset ?? -1);

  /** @type {(part: Node, loop: Node) => boolean} Whether it has a place of its own, and is not in the loop's macro. */
  #isWrittenOut = (part, loop) => Boolean(part.kind) && placeIn(part, "begin").offset !== placeIn(loop, "begin").offset;

  /**
   * @param {Node} node
   * @param {"begin" | "end"} side Before its first token, or before its last.
   * @param {string} text
   */
  #insert(node, side, text) {
    const place = this.#placeOf(node, side);
    if (place) this.edits.push({ from: place.index, text: ` ${text}` });
  }
}

/**
 * The code with its steps, and code to go after it that shows the globals.
 * @param {Unit} unit
 * @param {string} source All that clang read.
 * @param {Node} tree
 */
export function instrument(unit, source, tree) {
  const before = source.slice(0, source.lastIndexOf(unit.code));
  const instrumenter = new Instrumenter(unit, new TextEncoder().encode(before).length);
  instrumenter.declaration(tree, "::");
  const calls = [...instrumenter.globals.values()].flat();
  return {
    code: applyEdits(unit.code, instrumenter.edits),
    appendix: `auto blockframe_globals = blockframe::put_globals = [] { ${calls.join("; ")}; };`,
  };
}
