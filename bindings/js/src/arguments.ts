// JavaScript callers can pass anything. Nothing reaches the module before one of these has seen it.

import type { QuoridorError } from "./error.ts";
import { plainError } from "./faults.ts";

/** Returns the value in the form that the module takes, or throws an error that names the field. */
export type Check<T> = (value: unknown, field: string) => T;

/** No name, position string, tag or comment that the module accepts is longer. */
const TEXT_LENGTH = 1 << 20;
const QUOTED_LENGTH = 40;
/** Deeper than any snapshot. It also stops a cycle. */
const JSON_DEPTH = 12;
/** More than a game of the greatest length has. */
const JSON_VALUES = 1 << 23;
const LONE_SURROGATE = /\p{Surrogate}/u;

export function refused(field: string, cause: string): QuoridorError {
  return plainError("bad_request", `\`${field}\`: ${cause}`);
}

export function unexpected(field: string, wanted: string, value: unknown): QuoridorError {
  return refused(field, `expected ${wanted}, found ${described(value)}`);
}

function described(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, QUOTED_LENGTH));
  if (typeof value === "number" || typeof value === "boolean" || value == null) return String(value);
  if (typeof value !== "object") return `a ${typeof value}`;
  return Array.isArray(value) ? "an array" : `an object (${builtInKind(value)})`;
}

/** Such as `Map`. Unlike `instanceof`, it holds for objects from another frame or a test runner's sandbox. */
export function builtInKind(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

export function textUpTo(length: number): Check<string> {
  return (value, field) => {
    if (typeof value !== "string") throw unexpected(field, "a string", value);
    if (value.length > length) throw refused(field, `it is longer than ${length} characters`);
    const broken = value.search(LONE_SURROGATE);
    if (broken >= 0) throw refused(field, `it has a lone surrogate at index ${broken}`);
    return value;
  };
}

export const text = textUpTo(TEXT_LENGTH);

export function wholeUpTo(most: number): Check<number> {
  return (value, field) => {
    if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most) return value;
    throw unexpected(field, `a whole number from 0 to ${most}`, value);
  };
}

export const whole = wholeUpTo(Number.MAX_SAFE_INTEGER);

/** What fits the module's `usize`. */
export const count = wholeUpTo(2 ** 32 - 1);

export const flag: Check<boolean> = (value, field) => {
  if (typeof value !== "boolean") throw unexpected(field, "true or false", value);
  return value;
};

/** A 64-bit number, as decimal digits. */
export const seed: Check<string> = (value, field) => {
  if (typeof value !== "string") return String(whole(value, field));
  if (/^\d{1,20}$/.test(value) && BigInt(value) < 2n ** 64n) return value;
  throw unexpected(field, "the decimal digits of a 64-bit number", value);
};

export function orNull<T>(check: Check<T>): Check<T | null> {
  return (value, field) => (value === null ? null : check(value, field));
}

export function listOf<T>(check: Check<T>): Check<T[]> {
  return (value, field) => {
    if (!Array.isArray(value)) throw unexpected(field, "an array", value);
    if (value.length > JSON_VALUES) throw refused(field, `it has more than ${JSON_VALUES} items`);
    return Array.from(value, (item, index) => check(item, `${field}[${index}]`));
  };
}

/** A `Map`, or an instance of a class with getters, would otherwise pass for an empty object. */
export function entriesOf(value: unknown, field: string): [string, unknown][] {
  if (typeof value === "object" && value !== null) {
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype === null || Object.getPrototypeOf(prototype) === null) {
      return Object.entries(value).filter(([, item]) => item !== undefined);
    }
  }
  throw unexpected(field, "a plain object", value);
}

/** An object with none but these fields. Each may be left out. */
export function fields<T>(checks: { [Key in keyof T]: Check<T[Key]> }): Check<Partial<T>> {
  return (value, field) => {
    const checked: Partial<T> = {};
    for (const [name, item] of entriesOf(value, field)) {
      if (!Object.hasOwn(checks, name)) {
        const known = Object.keys(checks).join(", ");
        throw refused(field, `it has the unknown field ${described(name)}: the fields are ${known}`);
      }
      const key = name as keyof T;
      checked[key] = checks[key](item, name);
    }
    return checked;
  };
}

function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return (
    typeof value === "object" && value !== null && "toJSON" in value && typeof value.toJSON === "function"
  );
}

/** Anything that `JSON.stringify` writes faithfully. The module judges the rest. */
export const json: Check<unknown> = (value, field) => {
  let values = 0;
  const visit = (item: unknown, name: string, depth: number): unknown => {
    if (depth > JSON_DEPTH || ++values > JSON_VALUES) throw refused(field, "it is too deep or too large");
    if (item === null || typeof item === "boolean") return item;
    if (typeof item === "string") return text(item, name);
    if (Number.isFinite(item)) return item;
    // A database may add a date or a key of its own.
    if (hasToJson(item)) return visit(item.toJSON(), name, depth + 1);
    if (Array.isArray(item)) return listOf((inner) => visit(inner, name, depth + 1))(item, name);
    const entries = entriesOf(item, name);
    return Object.fromEntries(entries.map(([key, inner]) => [text(key, name), visit(inner, key, depth + 1)]));
  };
  return visit(value, field, 0);
};

/** `name` is spelled out, since a bundler may rename the class. */
export function instance<T>(value: unknown, kind: new () => T, name: string, field: string): T {
  if (value instanceof kind) return value;
  throw unexpected(field, `a ${name}`, value);
}
