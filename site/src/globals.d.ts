// What build.js supplies.
declare const LEARNER_FILE: string;
declare const WORKER_FILE: string;
declare const RELEASE: string;
declare const FILES: string[];
declare const INTEGRITY: Record<string, string | undefined>;
declare module "*.css";
declare module "*.cfg" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}

// What Go's wasm_exec.js and the learner define.
declare module "go-runtime";
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare function emile(kind: string, query: string, file: Uint8Array): [string, Uint8Array] | string | undefined;
