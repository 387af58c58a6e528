// The module built from wasm/records, ready for use.

import { initSync } from "../../generated/records/engine.js";
import packed from "../../generated/records/packed.js";
import { unpack } from "../unpack.ts";

initSync({ module: unpack(packed) });

export * from "../../generated/records/engine.js";
