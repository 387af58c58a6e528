import * as engine from "./engine.ts";
import { QuoridorError, type Refusal } from "./error.ts";
import { refusalFrom } from "./faults.ts";

/** Whether a move may be played, and if not, why. */
export type Verdict = { readonly ok: true } | { readonly ok: false; readonly error: Refusal };

/** By the module's number for them. Each is built once and frozen, so a check allocates nothing. */
const verdicts: (Verdict | undefined)[] = [Object.freeze({ ok: true })];

export function verdictOf(number: number): Verdict {
  return (verdicts[number] ??= Object.freeze({
    ok: false,
    error: Object.freeze(
      refusalFrom(JSON.parse(engine.refusal(number), (_, value: unknown) => Object.freeze(value)) as Refusal),
    ),
  }));
}

export function throwIfRefused(number: number): void {
  const verdict = verdictOf(number);
  if (!verdict.ok) throw new QuoridorError(verdict.error);
}

/** For a move that could not even be put to the module. */
export function verdictOn(thrown: unknown): Verdict {
  if (!(thrown instanceof QuoridorError)) throw thrown;
  return { ok: false, error: { code: thrown.code, message: thrown.message, detail: null } as Refusal };
}
