// A position, a game or a referee is all in one string, so it can be copied, frozen and compared like any plain data,
// and nothing needs freeing. The module keeps what such strings stand for in a fixed number of slots, which are lent in
// rotation. A slot is used only while its string is still the object's. Otherwise the next one is loaded.

import { refused } from "./arguments.ts";
import { plainError } from "./faults.ts";
import { Hint } from "./hints.ts";

/** `structuredClone` throws at a symbol. Otherwise it would drop the class, and a database would store `encoded`. */
export const NOT_CLONEABLE = Symbol.for("send a position, a game or a referee as JSON");

export interface Value {
  readonly notCloneable: symbol;
  /** One field, so that whoever watches it never sees half a change. A private one would not pass through a proxy. */
  encoded: string;
}

/** A value that its constructor has not seen, for the caller to fill. */
export function blank<T extends Value>(prototype: T): T {
  const value = Object.create(prototype) as { notCloneable: symbol };
  value.notCloneable = NOT_CLONEABLE;
  return value as T;
}

export interface Slot<Memo> {
  readonly index: number;
  /** What the module holds here. */
  encoded: string | typeof NOTHING;
  /** What it takes to encode the next change without reading the whole string. */
  memo: Memo;
}

const NOTHING = Symbol();

export interface Kind<Memo> {
  /** Each string of this kind starts with it. Its number must rise if the rest changes its meaning. */
  readonly tag: string;
  readonly firstSlot: number;
  readonly slots: number;
  /** Puts what a string stands for in a slot. */
  load(index: number, encoded: string): Memo;
}

export class Cache<Memo> {
  private readonly slots: (Slot<Memo> | undefined)[] = [];
  private next = 0;

  constructor(private readonly kind: Kind<Memo>) {}

  /** A slot that holds the value. It is good until another is asked for. */
  slotOf(value: Value): Slot<Memo> {
    const { encoded } = value;
    const hinted = this.slots[Hint.of(value)];
    if (hinted && hinted.encoded === encoded) return hinted;
    const slot = this.lend(value);
    slot.memo = this.kind.load(slot.index, tagged(encoded, this.kind.tag));
    slot.encoded = encoded;
    return slot;
  }

  /** A slot for the caller to fill and save. */
  lend(value: Value): Slot<Memo> {
    const place = this.next;
    this.next = (place + 1) % this.kind.slots;
    Hint.set(value, place);
    const slot = (this.slots[place] ??= { index: this.kind.firstSlot + place } as Slot<Memo>);
    slot.encoded = NOTHING;
    return slot;
  }
}

export function tagged(encoded: unknown, tag: string): string {
  if (typeof encoded === "string" && encoded.startsWith(tag)) return encoded;
  throw refused("encoded", "it is not that of this class in this release");
}

/** Gives a value what its slot now holds. If the value will not take it, the slot is merely out of date. */
export function save<Memo>(value: Value, slot: Slot<Memo>, encoded: string, memo: Memo): void {
  const before = value.encoded;
  slot.encoded = encoded;
  slot.memo = memo;
  try {
    value.encoded = encoded;
  } catch (thrown) {
    // The change was made, so this comes from someone who watches the value.
    if (value.encoded !== before) throw thrown;
  }
  // A read-only proxy may drop the change and throw nothing.
  if (value.encoded !== encoded && value.encoded === before) {
    throw plainError("bad_request", "it is frozen or read-only: change a copy");
  }
}
