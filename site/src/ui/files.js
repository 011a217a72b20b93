import { ask } from "../state/learner.js";

const maxFileMegabytes = 64;

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} [type]
 */
export function download(name, content, type = "text/plain;charset=utf-8") {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([content], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** @param {(file: File) => void} use */
export function chooseFile(use) {
  const input = document.createElement("input");
  input.type = "file";
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

/**
 * Lets Go decode a file, as the command line would.
 * @template {"readText" | "readSession"} Kind
 * @param {Kind} kind
 * @param {File} file
 */
export async function readFile(kind, file) {
  if (file.size > maxFileMegabytes << 20) throw new Error(`it is over the limit of ${maxFileMegabytes} MB`);
  return ask(kind, {}, { file: new Uint8Array(await file.arrayBuffer()) });
}
