// A line of news, which takes no focus and waits for nothing.

import { button, byId, onPress } from "../dom.ts";

const notice = byId("notice", HTMLElement);
const text = byId("notice-text", HTMLElement);
const slot = byId("notice-action", HTMLElement);

export function dismissNotice(): void {
  text.textContent = "";
  slot.replaceChildren();
  notice.removeAttribute("data-shown");
}

export function notify(message: string, action?: { readonly label: string; readonly run: () => void }): void {
  dismissNotice();
  text.textContent = message;
  notice.setAttribute("data-shown", "");
  if (!action) return;
  slot.append(
    button(action.label, {}, () => {
      dismissNotice();
      action.run();
    }),
  );
}

onPress("notice-close", dismissNotice);
