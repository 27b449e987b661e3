// The entry of `blockframe/element` and of the one-file script. A second copy on a page changes nothing.
import { BlockframePlayer } from "./element.js";

if (globalThis.customElements && !customElements.get("blockframe-player")) {
  customElements.define("blockframe-player", BlockframePlayer);
}
