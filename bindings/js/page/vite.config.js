import { defineConfig } from "vite";

export default defineConfig({
  // The build is a folder that works under any path.
  base: "./",
  worker: { format: "es" },
  // The package carries its WebAssembly as text, which cannot be split.
  build: { chunkSizeWarningLimit: 1000 },
});
