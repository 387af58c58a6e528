import { type Check, unexpected, whole } from "../arguments.ts";

/** The search stops at the first limit that it meets. With neither, it has a second. */
export interface Budget {
  /** With only this, the same question always gets the same answer. */
  readonly nodes?: number | undefined;
  /** Where the clock stands still, as in an edge runtime, 200 nodes count as a millisecond, or 2,000 of the solver's. */
  readonly millis?: number | undefined;
}

const DEFAULT_MILLIS = 1000;

const millis: Check<number> = (value, field) => {
  if (typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER) return value;
  throw unexpected(field, `a number from 0 to ${Number.MAX_SAFE_INTEGER}`, value);
};

/** @internal */
export const BUDGET_CHECKS = { nodes: whole, millis };

/** @internal */
export function limitsOf({ nodes, millis }: Budget): [nodes: number, millis: number] {
  return [nodes ?? Infinity, millis ?? (nodes === undefined ? DEFAULT_MILLIS : Infinity)];
}
