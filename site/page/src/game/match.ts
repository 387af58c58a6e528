import type { OnlineMatch } from "../online/match.ts";
import type { LocalMatch } from "./local.ts";

/** Any game that can be on the table. `isOnline` tells them apart. */
export type Match = LocalMatch | OnlineMatch;
