import { execFileSync } from "node:child_process";

/**
 * Its output goes to standard error, since `npm pack` keeps standard output for the tarball's name.
 * @param {string} program
 * @param {string[]} parameters
 */
export function run(program, parameters) {
  // On Windows npm is a script.
  const shell = program === "npm" && process.platform === "win32";
  execFileSync(program, parameters, { stdio: ["ignore", 2, 2], shell });
}

/**
 * @param {string} program
 * @param {string[]} parameters
 * @returns {string}
 */
export function outputOf(program, parameters) {
  return execFileSync(program, parameters, { encoding: "utf8" }).trim();
}
