// The WebAssembly module, ready for use once this file has been imported.

import { inflateSync } from "fflate";
import packed from "../generated/engine/packed.js";
import { initSync } from "../generated/engine/engine.js";

// The module travels as text, so that no bundler has to be told about it and nobody has to wait for it.
const characters = atob(packed);
const deflated = new Uint8Array(characters.length);
for (let index = 0; index < deflated.length; index++) deflated[index] = characters.charCodeAt(index);
initSync({ module: inflateSync(deflated) });

export * from "../generated/engine/engine.js";
