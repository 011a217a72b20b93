import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(variable, names) {
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return process.env[variable] ?? candidates.find(existsSync);
}

export const chromium = () => find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
export const firefox = () => find("FIREFOX", ["firefox-esr", "firefox"]);
