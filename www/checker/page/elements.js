// The parts of check.html that several modules share.
import { byId } from "../../viewer/dom.js";

export const page = {
  code: byId("code", HTMLTextAreaElement),
  puzzle: byId("puzzle", HTMLSelectElement),
  language: byId("language", HTMLSelectElement),
  run: byId("run"),
  entry: byId("entry"),
  result: byId("result"),
  verdict: byId("verdict"),
  otherLanguage: byId("other-language", HTMLDetailsElement),
};
