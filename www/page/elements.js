/**
 * An element that the page's markup is known to have.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [_kind] Only for the type.
 */
export const byId = (id, _kind) => /** @type {Kind} */ (document.getElementById(id));
