import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { dependencies } from "./package.json";

/** The libraries' and the font's licences ask to travel with them. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const notices = Object.keys(dependencies).map(
      (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
    );
    this.emitFile({ type: "asset", fileName: "assets/licences.txt", source: notices.join("\n\n") });
  },
};

export default defineConfig({
  plugins: [licences],
  build: {
    target: "es2022",
    // The server's Content-Security-Policy allows files only, not data: addresses.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
  },
});
