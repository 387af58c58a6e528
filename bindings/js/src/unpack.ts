import { inflateSync } from "fflate";

/** A WebAssembly module travels as text, so that no bundler has to be told about it and nobody has to wait for it. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const characters = atob(packed);
  const deflated = new Uint8Array(characters.length);
  for (let index = 0; index < deflated.length; index++) deflated[index] = characters.charCodeAt(index);
  return inflateSync(deflated);
}
