// Why nothing needs freeing. The module has a fixed number of slots, which are handed out in rotation. When a slot
// comes round again, what it held is parked in its JavaScript object as text, and is loaded again if that is ever used.
// A finalizer would not do: none runs until the program yields.

export type Slot = number;

const PARKED: Slot = -1;

/** A clone would otherwise be an empty object, which reads as the options of a new game. This makes it throw. */
const NOT_CLONEABLE = Symbol("send a position, a game or a referee as JSON");

/** It is kept in an ordinary field, since a private one cannot be read through a proxy such as Vue's. */
export interface Handle {
  readonly notCloneable: symbol;
  readonly pool: Pool;
  slot: Slot;
  parked: string;
}

export interface Storage {
  park(slot: Slot): string;
  load(slot: Slot, parked: string): void;
}

export class Pool {
  private readonly tenants: (Handle | undefined)[] = [];
  private next = 0;

  constructor(
    private readonly first: Slot,
    private readonly size: number,
    private readonly storage: Storage,
  ) {}

  /** A handle to what `fill` puts in a slot. `fill` may itself use other handles. */
  open(fill: (slot: Slot) => void): Handle {
    const handle = this.parked("");
    this.settle(handle, fill);
    return handle;
  }

  /** A handle that takes no slot until it is used. */
  parked(parked: string): Handle {
    return { notCloneable: NOT_CLONEABLE, pool: this, slot: PARKED, parked };
  }

  wake(handle: Handle): Slot {
    this.settle(handle, (slot) => {
      this.storage.load(slot, handle.parked);
    });
    handle.parked = "";
    return handle.slot;
  }

  private settle(handle: Handle, fill: (slot: Slot) => void): void {
    const index = this.next;
    this.next = (index + 1) % this.size;
    const tenant = this.tenants[index];
    if (tenant) {
      tenant.parked = this.storage.park(tenant.slot);
      tenant.slot = PARKED;
      this.tenants[index] = undefined;
    }
    fill(this.first + index);
    handle.slot = this.first + index;
    this.tenants[index] = handle;
  }
}

/** Good until the next handle is opened or woken. */
export function slotOf(owner: { handle: Handle }): Slot {
  const handle = owner.handle;
  return handle.slot === PARKED ? handle.pool.wake(handle) : handle.slot;
}
