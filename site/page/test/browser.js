import { execSync } from "node:child_process";
import { chromium, firefox } from "playwright-core";

/** Paths of programs. With `FIREFOX`, a stock Firefox is driven through WebDriver BiDi in place of Chromium. */
export const { CHROMIUM, FIREFOX } = process.env;

/** Chromium's headless shell takes half the time, so it serves unless the `whole` browser is needed. */
export function launchBrowser({ whole = false } = {}) {
  if (FIREFOX) return firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX });
  const find = `${whole ? "" : "command -v chromium-headless-shell || "}command -v chromium`;
  const executablePath = CHROMIUM || execSync(find, { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
