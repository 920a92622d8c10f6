import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { bundledLicences } from "../../scripts/bundled-licences.js";
import { nodePowers } from "./build/node-powers.js";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** A worker that is started from a blob inherits this policy, which is how a plug-in's is kept off the network. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' blob: 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

/** fuzzy-clustering hides its import of HiGHS from bundlers. Here it gets a loader that holds the WebAssembly. */
const bundledSolver: Plugin = {
  name: "bundled-solver",
  enforce: "pre",
  transform: {
    filter: { id: /exact\/solver\.ts$|highs\.mjs$/ },
    handler: (code) =>
      code
        .replace(/import\([^)]*PACKAGE\)/, `import(${JSON.stringify(path("src/worker/highs.ts"))})`)
        .replace('new URL("highs.wasm",import.meta.url).href', '""'),
  },
};

/** Vite's own list of licences leaves out the workers' libraries, so both bundles go to the command line's plug-in. */
const inputs: Record<string, unknown> = {};
const licences: Plugin = {
  name: "licences",
  apply: "build",
  renderChunk: (_, { modules }) => void Object.assign(inputs, modules),
  writeBundle() {
    const real = Object.entries(inputs).filter(([id]) => !id.startsWith("\0"));
    const metafile = { outputs: { site: { inputs: Object.fromEntries(real) } } };
    bundledLicences.setup({ onEnd: (write: (result: object) => void) => write({ metafile }) });
  },
};

export default defineConfig({
  base: "./",
  resolve: {
    alias: [
      { find: /^@cloudsched\/([a-z-]+)\/([a-z]+)$/, replacement: path("../../packages/$1/src/$2.ts") },
      { find: /^@cloudsched\/formats$/, replacement: path("../../packages/formats/src/browser.ts") },
      { find: /^@cloudsched\/([a-z-]+)$/, replacement: path("../../packages/$1/src/index.ts") },
    ],
  },
  assetsInclude: ["**/*.wasm"],
  build: {
    rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
    target: "es2023",
    reportCompressedSize: false,
    chunkSizeWarningLimit: 5000,
  },
  worker: {
    format: "es",
    plugins: () => [bundledSolver, nodePowers, licences],
    // Safari runs a worker's entry again if a chunk imports it, so what they share stands apart.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: "calls", test: /comlink|src\/failure|special-pow|preload-helper/ }] },
      },
    },
  },
  plugins: [
    contentSecurityPolicy,
    licences,
    VitePWA({
      injectRegister: "script-defer",
      manifest: {
        name: "cloudsched",
        short_name: "cloudsched",
        theme_color: "#ffffff",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
      workbox: { globPatterns: ["**/*.{html,js,css,woff2}"], maximumFileSizeToCacheInBytes: 6e6, clientsClaim: true },
    }),
  ],
});
