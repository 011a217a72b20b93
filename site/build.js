// Builds the static site: node build.js FOLDER [BROTLI_QUALITY]
// With a quality, each file gets a .br and a .gz beside it.
// Files are named by their content's hash, so a page can never mix two releases.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { compact } from "./compact/module.js";

const site = fileURLToPath(new URL(".", import.meta.url));
const folder = resolve(process.argv[2]);
const quality = Number(process.argv[3]);

/** @param {string | Uint8Array} content */
const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** @param {string[]} args */
const go = (...args) =>
  execFileSync("go", args, {
    cwd: join(site, ".."),
    env: { ...process.env, GOOS: "js", GOARCH: "wasm", GOWORK: "off" },
    encoding: "utf8",
  }).trim();

/** @type {string[]} */
const files = [];

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function write(name, content) {
  writeFileSync(join(folder, name), content);
  if (quality) {
    const params = { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: 24 };
    writeFileSync(join(folder, `${name}.br`), brotliCompressSync(content, { params }));
    writeFileSync(join(folder, `${name}.gz`), gzipSync(content, { level: 9, memLevel: 7 }));
  }
  files.push(name);
  return name;
}

/** @param {string} name */
const ours = (name) => `./learner/${name}`;

// Little time is spent in these, and without inlining they are smaller.
const cold = [
  ...["github.com/goccy/...", "golang.org/x/text/encoding/...", "compress/...", "encoding/json", "encoding/base64"],
  ...["encoding/csv", "context", "fmt", "os", "reflect", "syscall", "time", "internal/bisect", "internal/poll"],
  ...["course/...", "digest", "link", "network", "phrase", "registry", "restructure", "session", "text"].map(ours),
  ...["view", "view/graph", "view/tree"].map(ours),
];

function buildLearner() {
  const built = join(folder, "learner.wasm");
  go(
    "build",
    "-trimpath",
    "-buildvcs=false",
    "-ldflags=-s -w",
    ...cold.map((name) => `-gcflags=${name}=-l`),
    "-o",
    built,
    "./wasm",
  );
  const wasm = compact(readFileSync(built));
  rmSync(built);
  const integrity = `sha256-${createHash("sha256").update(wasm).digest("base64")}`;
  return { file: write(`learner-${hash(wasm)}.wasm`, wasm), integrity };
}

/**
 * Bundles one entry point, and returns a finder of its own files by extension.
 * @param {string} name
 * @param {Record<string, unknown>} constants
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(name, constants, options) {
  const { outputFiles } = buildSync({
    entryPoints: [join(site, "src", name)],
    entryNames: "[name]-[hash]",
    outdir: folder,
    bundle: true,
    minify: true,
    target: "es2022",
    define: Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)])),
    ...options,
    write: false,
  });
  const names = outputFiles.map((file) => write(basename(file.path), file.contents));
  /** @param {string} extension */
  return (extension) => names.find((n) => n.startsWith(name.split(".")[0]) && n.endsWith(extension)) ?? "";
}

mkdirSync(folder, { recursive: true });
const learner = buildLearner();
const worker = bundle(
  "worker.js",
  { LEARNER_FILE: learner.file },
  { alias: { "go-runtime": join(go("env", "GOROOT"), "lib", "wasm", "wasm_exec.js") } },
);
const main = bundle(
  "main.jsx",
  { WORKER_FILE: worker(".js") },
  { format: "esm", splitting: true, jsx: "automatic", jsxImportSource: "preact", loader: { ".cfg": "text" } },
);
const page = readFileSync(join(site, "src", "index.html"), "utf8")
  .replace("main.js", main(".js"))
  .replace("main.css", main(".css"));
bundle(
  "offline.js",
  { RELEASE: hash(page + files), FILES: ["./", ...files], INTEGRITY: { [learner.file]: learner.integrity } },
  { entryNames: "[name]" },
);
write("index.html", page);
