// The dialog for playing online: a name, and then a quick match, a new room, or a free seat.

import type { Player } from "quoridor-rules";
import { button, byId, enable, onPress } from "../dom.ts";
import type { Table } from "../game/table.ts";
import { load, store } from "../keeping/storage.ts";
import { capital, messageOf, sentence } from "../words.ts";
import { createRoom, describeServer, type RoomSettings, takeSeat } from "./api.ts";
import { waitForOpponent } from "./queue.ts";
import type { Rooms } from "./rooms.ts";

const ASK_AGAIN_MILLIS = 15_000;

export class Lobby {
  private readonly dialog = byId("online-dialog", HTMLDialogElement);
  private readonly nameField = byId("online-name", HTMLInputElement);
  private readonly status = byId("online-status", HTMLElement);
  private readonly seats = byId("online-seats", HTMLElement);
  private readonly opener = onPress("online", () => {
    this.show([]);
  });
  private readonly quick = onPress("quick-match", () => void this.queue());
  private readonly creator: HTMLButtonElement;
  private readonly unqueue = onPress("leave-queue", () => this.queued?.abort());
  private queued: AbortController | null = null;
  private isSitting = false;

  constructor(
    private readonly table: Table,
    private readonly rooms: Rooms,
    chooseRoom: () => void,
  ) {
    this.creator = onPress("create-room", () => {
      this.dialog.close();
      chooseRoom();
    });
    this.nameField.value = load("localStorage", "name") ?? "";
    this.nameField.addEventListener("input", () => {
      store("localStorage", "name", this.nameField.value);
    });
    this.dialog.addEventListener("close", () => this.queued?.abort());
    addEventListener("pagehide", () => this.queued?.abort());
    void this.findServer();
  }

  /** Offers the free seats of the room on the table. */
  join(): void {
    const { match } = this.table;
    if (!match.isOnline) return;
    const offer = (seat: Player) =>
      button(`Play ${capital(seat)}`, { class: "primary" }, () => void this.sit(match.view.game, seat));
    this.show(match.freeSeats.map(offer));
  }

  /** Its maker takes the first free seat. Throws what the server refuses. */
  async create(settings: RoomSettings): Promise<void> {
    const game = await createRoom(settings);
    await this.rooms.enter(game, await takeSeat(game, this.name));
  }

  private get name(): string | undefined {
    return this.nameField.value.trim() || undefined;
  }

  private async findServer(): Promise<void> {
    try {
      const server = await describeServer();
      if (!server) return;
      this.nameField.maxLength = server.name_chars;
      this.opener.hidden = false;
    } catch {
      setTimeout(() => void this.findServer(), ASK_AGAIN_MILLIS);
    }
  }

  private show(seats: readonly HTMLElement[]): void {
    this.seats.replaceChildren(...seats);
    this.seats.hidden = seats.length === 0;
    byId("online-ways", HTMLElement).hidden = seats.length > 0;
    byId("online-title", HTMLElement).textContent = seats.length > 0 ? "Take a seat" : "Play online";
    this.status.textContent = "";
    this.dialog.showModal();
  }

  private async sit(game: string, seat: Player): Promise<void> {
    // A second press must not take a second seat.
    if (this.isSitting) return;
    this.isSitting = true;
    try {
      const ticket = await takeSeat(game, this.name, seat);
      this.dialog.close();
      await this.rooms.enter(game, ticket);
    } catch (error) {
      this.status.textContent = sentence(messageOf(error));
    }
    this.isSitting = false;
  }

  private async queue(): Promise<void> {
    const leave = new AbortController();
    this.setQueued(leave, "Connecting…");
    try {
      const pairing = await waitForOpponent(this.name, leave.signal, () => {
        this.status.textContent = "Waiting for an opponent…";
      });
      this.setQueued(null, pairing ? "" : "You have left the queue.");
      if (!pairing) return;
      this.dialog.close();
      await this.rooms.enter(pairing.game, { seat: pairing.seat, token: pairing.token });
    } catch (error) {
      this.setQueued(null, sentence(messageOf(error)));
    }
  }

  private setQueued(queued: AbortController | null, status: string): void {
    this.queued = queued;
    this.status.textContent = status;
    this.nameField.readOnly = this.quick.hidden = queued !== null;
    this.unqueue.hidden = queued === null;
    enable(this.creator, queued === null);
    (queued ? this.unqueue : this.quick).focus();
  }
}
