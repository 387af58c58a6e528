import { type Place, type PlainCode, QuoridorError, RecordError, type Refusal } from "./error.ts";

export function plainError(code: PlainCode, message: string): QuoridorError {
  return new QuoridorError({ code, message, detail: null });
}

/** The modules call this to make what they throw. */
export function errorFromJson(json: string): QuoridorError {
  const fault = JSON.parse(json) as Refusal & { place?: Place };
  return fault.place ? new RecordError(fault, fault.place) : new QuoridorError(fault);
}
