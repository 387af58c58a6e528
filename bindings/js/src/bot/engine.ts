// The module built from wasm/bot, ready for use.

import { initSync } from "../../generated/bot/engine.js";
import packed from "../../generated/bot/packed.js";
import { unpack } from "../unpack.ts";

initSync({ module: unpack(packed) });

export * from "../../generated/bot/engine.js";
