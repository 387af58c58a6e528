import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** CI names the package that it installed from the tarball. */
const PACKAGE = process.env.QUORIDOR_PACKAGE ?? fileURLToPath(new URL("../..", import.meta.url));

/** A user's folder, with the package and these files, for the length of a test. */
export function projectWith(context, files) {
  const folder = mkdtempSync(join(tmpdir(), "quoridor-user-"));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  for (const name of ["package.json", "dist"]) {
    cpSync(join(PACKAGE, name), join(folder, "node_modules/quoridor-rules", name), { recursive: true });
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
