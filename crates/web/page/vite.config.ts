import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses work under any sub-path.
  base: "./",
  appType: "mpa",
  publicDir: "generated/public",
  logLevel: process.argv.includes("build") ? "warn" : "info",
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
  build: {
    outDir: "generated/site",
    // The page's policy allows no font or script from a `data:` address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
    rolldownOptions: { input: ["index.html", "sandbox.html"], checks: { bundlerTimings: false } },
  },
});
