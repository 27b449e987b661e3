// Pasted code as text, for the languages that have no parser here.

/**
 * Undoes what copying from a blog or a chat does to code. Line numbers are kept.
 * @param {string} pasted
 */
export const tidy = (pasted) =>
  pasted
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u3000]/g, " ")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/^[ \t]*```[\w+]*[ \t]*$/gm, "");

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.[^'\n]{0,5}|[^'\\\n])'/g;

/**
 * C++ or Java with its comments and literals turned to spaces, so that a match in it has the same place in the code.
 * @param {string} code
 */
export const bare = (code) => code.replace(COMMENT_OR_LITERAL, (text) => text.replace(/[^\n]/g, " "));

/**
 * Replaces matches outside comments and literals.
 * @param {string} code
 * @param {RegExp} pattern A global one.
 * @param {(text: string) => string} replace
 */
export function replaceInCode(code, pattern, replace) {
  let [result, done] = ["", 0];
  for (const { index, 0: text } of bare(code).matchAll(pattern)) {
    result += code.slice(done, index) + replace(text);
    done = index + text.length;
  }
  return result + code.slice(done);
}

/**
 * The class, struct or namespace in whose braces a place lies, outermost first.
 * @param {string} text Bare code.
 * @param {number} place
 */
function ownersAt(text, place) {
  /** @type {{ keyword?: string, name?: string }[]} */
  const open = [];
  for (const [token, keyword, name] of text
    .slice(0, place)
    .matchAll(/\b(class|struct|namespace)\s+(\w+)[^{};()]{0,200}\{|[{}]/g)) {
    if (token === "}") open.pop();
    else open.push({ keyword, name });
  }
  return open;
}

/**
 * The function that the judge would call: `solution`, or else the last one with its parameters.
 * @param {string} text Bare code.
 * @param {RegExp} parameters What goes between its parentheses.
 */
export function findFunction(text, parameters) {
  const definitions = [...text.matchAll(/\b(\w+)\s*\(([^(){};]{0,300})\)[\w\s,.:<>-]{0,80}\{/g)];
  const fits = definitions.filter(([, , list]) => parameters.test(list));
  const found = fits.findLast(([, name]) => name === "solution") ?? fits.findLast(([, name]) => /sol/i.test(name));
  const match = found ?? definitions.findLast(([, name]) => name === "solution") ?? fits.at(-1);
  return match && { name: match[1], arity: match[2].split(",").length, owners: ownersAt(text, match.index) };
}
