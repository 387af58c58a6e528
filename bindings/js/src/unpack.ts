import { inflateSync } from "fflate";

/**
 * A WebAssembly module travels as text, so that no bundler has to be told about it and nobody has to wait for it.
 * An edge runtime may not compile bytes, so its build imports the `.wasm` file, and gets a module.
 */
export function unpack(packed: string | WebAssembly.Module): Uint8Array<ArrayBuffer> | WebAssembly.Module {
  // Next.js compiles it outside the sandbox, where the generated code's `instanceof` would take it for bytes.
  if (typeof packed !== "string")
    return Object.setPrototypeOf(packed, WebAssembly.Module.prototype) as object;
  const characters = atob(packed);
  const deflated = new Uint8Array(characters.length);
  for (let index = 0; index < deflated.length; index++) deflated[index] = characters.charCodeAt(index);
  return inflateSync(deflated);
}
