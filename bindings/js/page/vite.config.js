import { defineConfig } from "vite";

export default defineConfig({
  // The build is a folder that works under any path.
  base: "./",
  worker: { format: "es" },
});
