import { recall, remember } from "../site/storage.js";
import { h, setText } from "../viewer/dom.js";
import { isLocal, readSite, servedSite } from "./site.js";

/**
 * The site's public address. It is folded away unless readers could not open it.
 * @param {import("./parts.js").Words} words
 * @param {() => void} onChange
 */
export function makeSiteField(words, onChange) {
  const saved = recall("site");
  const input = h("input", {
    id: "share-site",
    inputmode: "url",
    autocapitalize: "off",
    spellcheck: "false",
    value: typeof saved === "string" ? saved : servedSite(),
    placeholder: servedSite(),
    "aria-label": words.site,
    "aria-describedby": "share-site-warning",
  });
  const warning = h("p", { id: "share-site-warning", class: "warning", role: "status" });
  const typed = () => (input.value.trim() ? readSite(input.value) : servedSite());
  const address = () => typed() ?? servedSite();

  function warn() {
    input.setAttribute("aria-invalid", `${!typed()}`);
    setText(warning, typed() ? (isLocal(address()) ? words.localSite : "") : words.badSite);
  }
  input.addEventListener("input", () => {
    remember("site", address() === servedSite() ? undefined : address());
    warn();
    onChange();
  });
  warn();
  const element = h("details", { open: isLocal(address()) }, h("summary", {}, words.site), input, warning);
  return { element, address };
}
