// Light or dark: the system's, until the button is pressed.

import { onPress, set } from "./dom.ts";
import { load, store } from "./keeping/storage.ts";

export function offerThemes(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = load("localStorage", "theme");
  const isDark = (): boolean => chosen === "dark" || (chosen !== "light" && system.matches);

  const button = onPress("theme", () => {
    // Going back to the system's theme is to follow the system again.
    if (isDark() !== system.matches) chosen = "system";
    else chosen = system.matches ? "light" : "dark";
    store("localStorage", "theme", chosen);
    apply();
  });

  function apply(): void {
    set(document.documentElement, { "data-theme": isDark() ? "dark" : "light" });
    set(button, { "aria-pressed": String(isDark()) });
  }

  system.addEventListener("change", apply);
  apply();
}
