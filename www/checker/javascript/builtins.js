// The top level runs again for each case, so whatever it did to the built-in objects must be undone in between.

const { defineProperty, getOwnPropertyDescriptor } = Object;
const { deleteProperty, ownKeys } = Reflect;

/** Code can reach these without naming them, as through `[].__proto__`. */
const COMMON = [Object, Array, String, Number, Boolean, Function, Set, Map];

/**
 * Returns a function that puts the built-in objects back as they are now.
 * @param {string[]} names All that the code uses.
 */
export function watchBuiltins(names) {
  const globals = names.filter((name) => name in globalThis);
  const named = globals.filter((name) => /^[A-Z]/.test(name)).map((name) => Reflect.get(globalThis, name));
  const objects = [...[...COMMON, ...named].map((builtin) => builtin?.prototype), ...named];
  const targets = new Set([globalThis, ...objects.filter((target) => target === Object(target))]);

  // A property that is not configurable could never be removed.
  /** @type {(target: object, descriptor: PropertyDescriptor) => PropertyDescriptor} */
  const removable = (target, descriptor) => (targets.has(target) ? { ...descriptor, configurable: true } : descriptor);
  for (const owner of [Object, Reflect]) {
    const define = owner.defineProperty;
    /** @type {(target: any, key: PropertyKey, descriptor: PropertyDescriptor) => any} */
    owner.defineProperty = (target, key, descriptor) => define(target, key, removable(target, descriptor));
  }
  Object.defineProperties = (target, descriptors) => {
    for (const key of ownKeys(descriptors)) Object.defineProperty(target, key, descriptors[key]);
    return target;
  };

  const before = [...targets].map((target) => ({
    target,
    keys: new Set(ownKeys(target)),
    // To replace a member, code has to name it.
    named: names.flatMap((name) => {
      const descriptor = getOwnPropertyDescriptor(target, name);
      return descriptor?.writable && typeof descriptor.value === "function" ? [{ name, descriptor }] : [];
    }),
  }));
  return () => {
    for (const { target, keys, named } of before) {
      for (const { name, descriptor } of named) {
        if (target[name] !== descriptor.value) defineProperty(target, name, descriptor);
      }
      for (const key of ownKeys(target)) if (!keys.has(key)) deleteProperty(target, key);
    }
  };
}
