// Puts a step before each statement of pasted C++, by clang's own tree of it.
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
import { Insertions } from "./insertions.js";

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
  /** @type {Map<string, string[]>} The calls that show each global. */
  globals = new Map();
  /** @type {Map<string, Node>} Classes and their members, by id. */
  #declared = new Map();
  #solutionClass;
  #insertions;

  /**
   * @param {Unit} unit
   * @param {Insertions} insertions
   */
  constructor({ entry }, insertions) {
    this.#solutionClass = entry?.isMethod ? entry.owners.at(-1) : undefined;
    this.#insertions = insertions;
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
    this.#insertions.add(node, "end", `void blockframe_fields() const { ${calls.join("; ")}; }`);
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
    if (!body || !this.#insertions.lineOf(body, "begin") || isFromMacro(body, "begin")) return;
    if (node.explicitlyDefaulted || !this.#insertions.claim(body)) return;
    this.#insertions.addInside(body, `blockframe::Call blockframe_call("${name.replace(/[ "]/g, "")}");`);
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
      if (!this.#insertions.claim(node)) return;
      const step = this.#step(node, head, scope);
      this.#insertions.add(node, "begin", isInBlock ? `${step};` : `if (${step}, false); else `);
    };
    switch (node.kind) {
      case "CaseStmt":
      case "DefaultStmt":
      case "LabelStmt":
        return this.#statement(inner.at(-1), scope, isInBlock);
      case "CompoundStmt":
        this.#insertions.claim(node);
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
        this.#insertions.claim(node);
        this.#statement(inner[0], scope, false);
        if (this.#isWrittenOut(inner[1], node)) {
          this.#insertions.add(inner[1], "begin", `${this.#step(inner[1], [inner[1]], scope)}, `);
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
          this.#insertions.claim(node);
          this.#insertions.add(condition, "begin", `${turn}, `);
        } else {
          stepBefore(head);
          if (this.#isWrittenOut(body, node)) this.#insertions.add(body, "begin", `if (${turn}, false); else `);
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
      this.#markIndexes(part, this.#insertions.lineOf(part, "begin"));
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
    if (/^(LambdaExpr|CXXRecordDecl)$/.test(node.kind) || this.#insertions.lineOf(node, "end") === firstLine) return;
    const [callee, , index] = innerOf(node);
    const isIndex = node.kind === "CXXOperatorCallExpr" && innerOf(callee)[0]?.referencedDecl?.name === "operator[]";
    const isNumber = isIndex && (index.type.desugaredQualType ?? index.type.qualType) === "unsigned long";
    if (isNumber && !isFromMacro(node, "end")) {
      this.#insertions.add(index, "begin", `blockframe::on_line(${this.#insertions.lineOf(index, "begin")}), `);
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
    const { lineOf } = this.#insertions;
    const first = lineOf(node, "begin") ?? 1;
    const [lambda] = head.flatMap((part) => outermost(part, "LambdaExpr"));
    const ends = lambda ? [lineOf(lambda, "begin")] : head.map((part) => lineOf(part, "end"));
    const last = Math.max(first, ...ends.map((line) => line ?? first));
    const visible = new Map(variables.map((variable) => [variable.name, variable]));
    const shown = [...visible].flatMap(([name, variable]) => show(name, expressionFor(variable, name)));
    const calls = [...members, ...shown, `blockframe::take_step(${first}, ${last})`];
    return `(blockframe::on_line(${first}) ? (${calls.join(", ")}) : void())`;
  }

  /** @type {(part: Node, loop: Node) => boolean} Whether it has a place of its own, and is not in the loop's macro. */
  #isWrittenOut = (part, loop) => Boolean(part.kind) && placeIn(part, "begin").offset !== placeIn(loop, "begin").offset;
}

/**
 * The code with its steps, and code to go after it that shows the globals.
 * @param {Unit} unit
 * @param {string} source All that clang read.
 * @param {Node} tree
 */
export function instrument(unit, source, tree) {
  const insertions = new Insertions(unit.code, source);
  const instrumenter = new Instrumenter(unit, insertions);
  instrumenter.declaration(tree, "::");
  const calls = [...instrumenter.globals.values()].flat();
  return {
    code: insertions.applied(),
    appendix: `auto blockframe_globals = blockframe::put_globals = [] { ${calls.join("; ")}; };`,
  };
}
