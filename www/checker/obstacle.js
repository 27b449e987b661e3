/** Stops a check for a reason that the user can act on. It is never a verdict on the answers. */
export class Obstacle extends Error {
  /** @param {import("./types.js").Remark} remark */
  constructor(remark) {
    super(remark.code);
    this.remark = remark;
  }
}

/**
 * @param {unknown} error
 * @returns {import("./types.js").Remark}
 */
export const remarkOf = (error) => (error instanceof Obstacle ? error.remark : { code: "broke", detail: `${error}` });
