import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const icon = (side, purpose) => ({
  src: `icon-${side}.png`,
  sizes: `${side}x${side}`,
  type: "image/png",
  purpose,
});

export default defineConfig({
  // The build is a folder that works under any path.
  base: "./",
  worker: { format: "es" },
  // The package is a link to a folder outside this one.
  server: { fs: { allow: [".", "../../bindings/js/dist"] } },
  plugins: [
    VitePWA({
      injectRegister: "script-defer",
      includeAssets: ["icon.svg"],
      manifest: {
        name: "Quoridor",
        short_name: "Quoridor",
        theme_color: "#39332c",
        background_color: "#f5f1e9",
        icons: [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
      },
      workbox: {
        // The first visit is covered too. A new version waits until no tab needs the old one's files.
        clientsClaim: true,
        // Every other address, such as a server's routes, is left to the network.
        navigateFallback: null,
      },
    }),
  ],
});
