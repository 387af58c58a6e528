// "My games": the list, to reopen from and delete from.

import { button, byId, html, onPress } from "../dom.ts";
import { type Listed, listGames } from "../keeping/database.ts";
import type { Keeper } from "../keeping/keeper.ts";

export function offerGames(keeper: Keeper, reopen: (id: string) => void): void {
  const dialog = byId("games-dialog", HTMLDialogElement);
  const list = byId("games", HTMLElement);
  const status = byId("games-status", HTMLElement);

  function row({ id, title, summary, touched }: Listed): HTMLElement {
    const when = new Date(touched).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const open = button("", { class: "listed", "aria-current": id === keeper.id }, () => {
      dialog.close();
      reopen(id);
    });
    open.append(html("b", {}, title), html("span", {}, summary), html("span", {}, when));
    const ask = button("Delete", { "aria-label": `Delete ${title}, ${when}` }, () => {
      item.replaceChildren(open, confirm, keep);
      keep.focus();
    });
    const keep = button("Keep", {}, () => {
      item.replaceChildren(open, ask);
      ask.focus();
    });
    const confirm = button("Delete", { class: "danger", "aria-label": "Delete for good" }, () => {
      void remove(id, item);
    });
    const item = html("li", {}, open, ask);
    return item;
  }

  async function remove(id: string, item: HTMLElement): Promise<void> {
    try {
      await keeper.delete(id);
      const neighbour = item.nextElementSibling ?? item.previousElementSibling ?? dialog;
      neighbour.querySelector("button")?.focus();
      item.remove();
      status.textContent = list.childElementCount > 0 ? "Deleted." : "Deleted. No games are left.";
    } catch {
      status.textContent = "The game could not be deleted.";
    }
  }

  async function show(): Promise<void> {
    const games = await listGames().catch(() => null);
    list.replaceChildren(...(games ?? []).map(row));
    if (!games) status.textContent = "This browser is not saving games.";
    else status.textContent = games.length > 0 ? "" : "No games yet.";
    dialog.showModal();
  }

  onPress("my-games", () => void show());
}
