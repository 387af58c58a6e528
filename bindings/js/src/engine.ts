// The module built from wasm/rules, ready for use.

import { initSync } from "../generated/rules/engine.js";
import packed from "../generated/rules/packed.js";
import { unpack } from "./unpack.ts";

export const { memory } = initSync({ module: unpack(packed) });

export * from "../generated/rules/engine.js";
