// Jest's jsdom has no TextDecoder or TextEncoder. The modules' generated code takes both from here.

import { strFromU8, strToU8 } from "fflate";

const { TextDecoder: Decoder, TextEncoder: Encoder } = globalThis as Partial<typeof globalThis>;

export const TextDecoder =
  Decoder ??
  class {
    decode = (bytes = new Uint8Array()): string => strFromU8(bytes);
  };

export const TextEncoder =
  Encoder ??
  class {
    encode = (text: string): Uint8Array => strToU8(text);
  };
