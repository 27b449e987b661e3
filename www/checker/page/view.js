// The result card, and the marks that a result puts in the editor.
import { byId, h, setText } from "../../viewer/dom.js";
import { keepTogether } from "../../viewer/text.js";
import { offerCopies } from "./copies.js";
import { page } from "./elements.js";
import { problemsOf, remarksOf, verdictOf } from "./explain.js";
import { showJava } from "./java.js";
import { showReference } from "./reference.js";
import { lang, tell, words } from "./say.js";
import { Storyboard } from "./trace/storyboard.js";
import { TraceView } from "./trace/view.js";
import { WORDS as TRACE_WORDS } from "./trace/words.js";

/** @import { Attempt } from "../types.js" */
/** @import { Check } from "./check.js" */
/** @import { CodeEditor } from "./editor.js" */
/** @import { Result } from "./result.js" */

/**
 * Equal content is left alone, so that a live region does not repeat itself and a button keeps the focus.
 * @param {HTMLElement} element
 * @param {(Node | string)[]} content
 */
function fill(element, content) {
  const next = h("div", {}, ...content);
  keepTogether(next);
  if (next.innerHTML !== element.innerHTML) element.replaceChildren(...next.childNodes);
}

/** @param {Result} result */
const stateOf = ({ status, finding }) =>
  status === "done" ? (finding?.state ?? "error") : status === "running" && status;

export class ResultView {
  #editor;
  #trace;
  /** @type {Storyboard | undefined} */
  #storyboard;
  #isOld = false;
  /** What each part was last drawn from. @type {Map<string, unknown[]>} */
  #drawn = new Map();

  /** @param {CodeEditor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#trace = new TraceView(byId("trace"), (line, values) => editor.light(this.#isOld ? undefined : line, values));
    editor.onPickLine = (line) => this.#isOld || this.#trace.runTo(line);
    page.verdict.addEventListener("click", ({ target }) => {
      const line = target instanceof HTMLElement && target.dataset.line;
      if (line) editor.goTo(Number(line));
    });
  }

  /**
   * @param {Check} check
   * @param {boolean} isOld Whether the code has changed since.
   */
  show(check, isOld) {
    const { result, tracing } = check;
    const { status, finding, obstacle, chosen, offers } = result;
    const state = stateOf(result);
    const isShown = status === "done" && finding;
    const attempt = isShown && chosen ? offers[chosen]?.attempt : undefined;
    const focused = document.activeElement;
    // The click that began an edit has also moved the trace, away from what the edit is about.
    const isNewlyOld = isOld && !this.#isOld;
    this.#isOld = isOld;
    if (isNewlyOld) this.#trace.returnToFault();

    page.result.toggleAttribute("data-old", isOld);
    byId("old").hidden = !isOld;
    if (this.#differs("case", attempt, lang)) {
      showReference(attempt);
      offerCopies(attempt?.comparison);
    }
    fill(page.verdict, verdictOf(result));
    if (state) page.verdict.dataset.state = state;
    else delete page.verdict.dataset.state;
    fill(byId("remarks"), isShown ? remarksOf(finding) : []);
    byId("progress").hidden = status !== "running";
    byId("more").hidden = isOld || Boolean(result.java) || (state !== "pass" && state !== "partial");
    setText(page.run, finding ? words["run-again"] : words.run);
    showJava(result, isOld);
    if (this.#differs("trace", tracing, attempt, isOld, lang)) this.#showTrace(check, attempt);
    // Marks that are in the editor follow their lines through an edit. New ones would be in the wrong place.
    if (!isOld && this.#differs("marks", result, status, obstacle, attempt, this.#storyboard, lang)) {
      const problems = status === "done" ? problemsOf(result) : [];
      const errors = problems.filter(({ severity }) => severity === "error").map(({ line }) => line);
      this.#editor.markProblems(problems);
      this.#editor.markFaulty(this.#storyboard?.summary.lines ?? errors);
    }
    if (isOld) this.#drawn.delete("marks");
    // A button that hides while it has the focus would send the keyboard back to the top of the page.
    if (page.result.contains(focused) && focused?.closest("[hidden]")) page.verdict.focus({ preventScroll: true });
  }

  /** Whether a part needs drawing. @type {(part: string, ...inputs: unknown[]) => boolean} */
  #differs = (part, ...inputs) => {
    const drawn = this.#drawn.get(part);
    this.#drawn.set(part, inputs);
    return inputs.some((input, index) => !drawn || input !== drawn[index]);
  };

  /**
   * @param {Check} check
   * @param {Attempt | undefined} attempt
   */
  #showTrace(check, attempt) {
    const { tracing, result } = check;
    const own = TRACE_WORDS[lang];
    const { trace, problem, obstacle } = typeof tracing === "object" ? tracing : {};
    if (this.#storyboard?.trace !== trace) {
      this.#storyboard = trace && attempt && new Storyboard(trace, result.source, attempt);
    }
    if (tracing !== "running") byId("reference", HTMLDetailsElement).open = !this.#storyboard?.summary.isFound;
    if (this.#storyboard) return this.#trace.show(this.#storyboard);
    if (tracing === "running") return this.#trace.close("running", own.recording);
    const { chosen } = result;
    const start = attempt && chosen && h("button", { class: "chip", onclick: () => check.choose(chosen) }, own.start);
    this.#trace.close("none", problem ? own.problems[problem] : obstacle ? tell(obstacle) : (start ?? ""));
  }
}
