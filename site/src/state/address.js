// Ties the session to the browser: the address bar, Back and Forward, and the autosave.
// Each history entry is one session, and its state names the autosave.
import { effect } from "@preact/signals";
import { gallery } from "../gallery.js";
import { adopt, newId, own, recent, save, tryStorage } from "./autosave.js";
import { ask, halt, link, progress } from "./learner.js";
import { dismiss, notify, report } from "./notices.js";
import { embedded } from "./preferences.js";
import { fileText, open, opened, sameResult, session } from "./session.js";

/** @import { Session } from "../types.js" */

let id = "";
/** The session as it was opened or last saved. @type {Session | undefined} */
let saved;
let visits = 0;
let reading = false;

/** @param {string} fragment */
const addressOf = (fragment) => `${location.href.split("#")[0]}${fragment && `#${fragment}`}`;

/**
 * The address of the whole playground, also from within its embedded form.
 * @param {string} fragment
 */
export const fullAddressOf = (fragment) => addressOf(fragment).replace(/\?[^#]*/, "");

/**
 * @param {Session} next
 * @param {string} nextId
 */
function show(next, nextId) {
  [id, saved, reading] = [nextId, undefined, false];
  open(next);
  for (const topic of ["failure", "resume", "own", "link"]) dismiss(topic);
}

/** @param {import("./autosave.js").Autosave} entry */
export async function reopen(entry) {
  try {
    const file = new TextEncoder().encode(fileText(entry.session));
    const checked = await ask("readSession", {}, { file });
    adopt(entry);
    visit(checked, entry.id);
  } catch (error) {
    report("The autosave could not be opened")(/** @type {Error} */ (error));
  }
}

/**
 * Opens a session under a new history entry, so that Back returns to this one.
 * @param {Session} next
 * @param {string} [nextId] of its autosave
 */
export function visit(next, nextId = newId()) {
  visits++;
  history.pushState({ id: nextId }, "", addressOf(""));
  show(next, nextId);
}

async function followAddress() {
  const number = ++visits;
  const known = history.state?.id ?? newId();
  // An autosave is written before the link, so it is never behind.
  const autosave = own(known);
  if (autosave) return show(autosave.session, known);
  const fragment = location.hash.slice(1);
  if (!fragment) return show(gallery[0].session, known);
  reading = true;
  try {
    const linked = await ask("readLink", fragment);
    if (number === visits) show(linked, known);
  } catch (error) {
    if (number !== visits) return;
    // The faulty link keeps its history entry, where it can be mended.
    if (opened.value) visit(session.value, id);
    else visit(gallery[0].session);
    report("The link could not be opened")(/** @type {Error} */ (error));
  }
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

function writeAddress() {
  clearTimeout(retry);
  const made = link.value;
  if (reading || made?.of !== session.peek()) return;
  if (made.error) notify("link", { text: `The address bar no longer holds your work: ${made.error}.` });
  else dismiss("link");
  tryStorage(() => history.replaceState({ id }, "", addressOf(made.fragment)));
  // Browsers refuse for a while when the address changes very often.
  if (location.hash.slice(1) !== made.fragment) retry = setTimeout(writeAddress, 500);
}

function autosave() {
  const now = session.value;
  if (!opened.value) return;
  // Merely opening a session, or looking around in it, makes no entry.
  saved ??= now;
  if (now === saved || (sameResult(saved, now) && !own(id))) return;
  saved = now;
  try {
    id = save(id, now);
    if (history.state?.id !== id) history.replaceState({ id }, "");
    dismiss("resume");
    dismiss("storage");
  } catch {
    const text = "Autosave is off: this browser's storage is full or disabled. Your work is still in the address bar.";
    notify("storage", { text: `${text} Bookmark it, or save a file.`, error: true });
  }
}

// A mark that outlives the page means that the tab died while computing.
const computing = "emile.computing";

export function start() {
  const died = tryStorage(() => sessionStorage.getItem(computing));
  const [latest] = location.hash || embedded ? [] : recent();
  effect(autosave);
  effect(writeAddress);
  effect(() => {
    const busy = progress.value !== null;
    tryStorage(() => (busy ? sessionStorage.setItem(computing, "1") : sessionStorage.removeItem(computing)));
  });
  addEventListener("pagehide", () => tryStorage(() => sessionStorage.removeItem(computing)));
  addEventListener("popstate", followAddress);
  followAddress().then(() => {
    if (died) halt("crashed", "the browser closed this tab while it was computing");
    if (!latest) return;
    const action = { label: "Open it", run: () => reopen(latest) };
    notify("resume", { text: "Your last session is saved.", action });
  });
}
