import { type Place, type PlainCode, QuoridorError, RecordError, type Refusal } from "./error.ts";

/** As a module sends it: with no `detail` where there is none. */
type Fault = Omit<Refusal, "detail">;

/** A fault in a record, and where it is. */
export interface Placed {
  fault: Fault;
  place: Place;
}

export function refusalFrom(fault: Fault): Refusal {
  return { ...fault, detail: "detail" in fault ? fault.detail : null } as Refusal;
}

export function plainError(code: PlainCode, message: string): QuoridorError {
  return new QuoridorError({ code, message, detail: null });
}

export function recordErrorFrom({ fault, place }: Placed): RecordError {
  return new RecordError(refusalFrom(fault), place);
}

/** The modules call this to make what they throw. */
export function errorFromJson(json: string): QuoridorError {
  const thrown = JSON.parse(json) as Placed | { fault: Fault; place: null };
  return thrown.place ? recordErrorFrom(thrown) : new QuoridorError(refusalFrom(thrown.fault));
}
