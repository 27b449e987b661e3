// Running other programs. This file and setup.js run before any npm package is installed.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

export const ROOT = path.dirname(import.meta.dirname);

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = folder + path.delimiter + process.env.PATH;
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const endings = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => path.join(folder, name + ending))))
    .find((file) => fs.existsSync(file));
}

/**
 * Stops the build with a message.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in the project's root, and stops the build if it fails.
 * Its output goes to stderr unless `stdout` is set, so that `npm pack --json` stays readable.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, stdout?: boolean }} [options]
 */
export function run(program, args, { env, stdout } = {}) {
  // Windows starts .cmd files, such as npm's, only through a shell.
  const shell = which(program)?.endsWith(".cmd");
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ["ignore", stdout ? 1 : 2, 2],
    shell,
  });
  if (status !== 0) fail(`Failed: ${program} ${args.join(" ")}${error ? `\n${error.message}` : ""}`);
}

/**
 * What a program prints; empty if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function ask(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}
