import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: {
    outDir: "../cli/parlour_cli/site",
    emptyOutDir: true,
    // The Content-Security-Policy allows no `data:` URL.
    assetsInlineLimit: 0,
  },
  server: { proxy: { "/v2": process.env.PARLOUR_URL ?? "http://127.0.0.1:3001" } },
});
