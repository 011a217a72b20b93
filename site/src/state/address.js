// Ties the session to the browser: the address bar, Back and Forward, and the autosave.
// Each history entry is one session, and its state names the autosave.
import { computed, effect, signal } from "@preact/signals";
import { gallery } from "../gallery.js";
import { adopt, newId, own, recent, save, tryStorage } from "./autosave.js";
import { findCrumb, leaveCrumb } from "./crumb.js";
import { addressOf, pushEntry, replaceEntry } from "./history.js";
import { ask, halt, link, progress } from "./learner.js";
import { dismiss, notify, report } from "./notices.js";
import { embedded } from "./preferences.js";
import { blank, fileText, open, opened, sameResult, session } from "./session.js";

/** @import { Session, StoredSession } from "../types.js" */

let id = "";
/** Names the link that the session began as, so that opening that link again finds the work. @type {string | undefined} */
let origin;
/** The session as it was opened or last saved. @type {Session | undefined} */
let saved;
let visits = 0;
let reading = false;

/** An origin that is no link says what kind of detour the session is. A detour is not autosaved. */
export const detour = signal("");

/** What `visit` needs to return to the open session. */
export const whereabouts = () => ({ session: session.peek(), id, origin });

const unsaved = signal(false);
const linkFault = computed(() => link.value?.error);

// The session that this tab shows. A frame shares its storage with the other frames of its page.
const showing = "emile.showing";
const markShowing = (shown = id) => embedded || tryStorage(() => sessionStorage.setItem(showing, shown));

/**
 * A link begins with its length and its checksum, which tell it from others.
 * @param {string} fragment
 */
const originOf = (fragment) => `#${fragment.slice(0, 32)}`;

/**
 * The address of the whole playground, also from within its embedded form.
 * @param {string} fragment
 */
export const fullAddressOf = (fragment) => addressOf(fragment).replace(/\?[^#]*/, "");

/**
 * @param {StoredSession} next
 * @param {string} nextId
 * @param {string} [nextOrigin]
 */
function show(next, nextId, nextOrigin) {
  [id, origin, saved, reading] = [nextId, nextOrigin, undefined, false];
  detour.value = origin?.startsWith("#") ? "" : (origin ?? "");
  markShowing();
  open(next);
  for (const topic of ["failure", "resume", "own"]) dismiss(topic);
}

/**
 * Go checks an autosave, and migrates one from an earlier release.
 * @param {Session} autosaved
 */
const read = (autosaved) => ask("readSession", {}, { file: new TextEncoder().encode(fileText(autosaved)) });

/** @param {import("./autosave.js").Autosave} entry */
export async function reopen(entry) {
  try {
    const checked = await read(entry.session);
    adopt(entry);
    visit(checked, entry.id, entry.origin);
  } catch (error) {
    report("The autosave could not be opened")(/** @type {Error} */ (error));
  }
}

/**
 * Opens a session under a new history entry, so that Back returns to this one.
 * @param {StoredSession} next
 * @param {string} [nextId] of its autosave
 * @param {string} [nextOrigin]
 */
export function visit(next, nextId = newId(), nextOrigin) {
  visits++;
  pushEntry({ id: nextId, origin: nextOrigin });
  show(next, nextId, nextOrigin);
}

/**
 * @param {import("./autosave.js").Autosave | undefined} entry
 * @param {string} text
 */
function offer(entry, text) {
  if (entry) notify("resume", { text, action: { label: "Open it", run: () => reopen(entry) } });
}

/** @param {string} [reloaded] the id of the session that this tab showed before a reload */
async function followAddress(reloaded) {
  const number = ++visits;
  const known = reloaded ?? history.state?.id ?? newId();
  const fragment = location.hash.slice(1);
  const from = history.state?.origin ?? (fragment || embedded ? originOf(fragment) : undefined);
  const earlier = from ? recent().filter((entry) => entry.origin === from) : [];
  // An autosave is written before the link, so it is never behind. A reloaded course page
  // gives its frame the first link again, and no history.
  const autosave = own(known) ?? (embedded ? earlier.find((entry) => own(entry.id)) : undefined);
  if (autosave?.session.format === blank.format) return show(autosave.session, autosave.id, autosave.origin);
  reading = true;
  markShowing(known);
  try {
    const latest = (embedded && !history.state && from && findCrumb(from)) || fragment;
    const linked = await (autosave ? read(autosave.session) : latest ? ask("readLink", latest) : gallery[0].session);
    if (number !== visits) return;
    if (autosave) return show(linked, autosave.id, autosave.origin);
    show(linked, known, from);
    offer(earlier[0], "Your earlier work on this is saved.");
  } catch (error) {
    if (number === visits) refuseLink(/** @type {Error} */ (error));
  }
}

/**
 * The faulty link gives up its history entry, or Back would lead to the error again.
 * @param {Error} error
 */
function refuseLink(error) {
  const faulty = location.href;
  reading = false;
  markShowing();
  if (opened.value) writeAddress();
  else show(gallery[0].session, newId());
  const action = { label: "Copy that link", run: () => navigator.clipboard?.writeText(faulty) };
  report("The link could not be opened", action)(error);
}

/** The steps that the address holds. @type {Session["steps"] | undefined} */
let addressed;

function writeAddress() {
  const made = link.value;
  if (reading || made?.of !== session.peek()) return;
  replaceEntry({ id, origin }, made.fragment, made.of.steps === addressed);
  addressed = made.of.steps;
  if (embedded && origin && made.fragment && unsaved.peek()) leaveCrumb(origin, made.fragment);
}

/** One notice says where the work is kept, when that is not everywhere. */
function warnOfLoss() {
  const unlinked = linkFault.value;
  const off = "Autosave is off: this browser's storage is full or disabled.";
  if (unsaved.value) {
    const elsewhere = embedded
      ? "To keep your work, choose Open in full."
      : "Your work is still in the address bar. Bookmark it, or save a file.";
    const text = `${off} ${unlinked ? "Your work is too long for the address bar too. Save a file to keep it." : elsewhere}`;
    notify("keeping", { text, error: true });
  } else if (unlinked) notify("keeping", { text: `The address bar no longer holds your work: ${unlinked}.` });
  else dismiss("keeping");
}

function autosave() {
  const now = session.value;
  if (!opened.value || detour.peek() || now.view?.lesson) return;
  // Merely opening a session, or looking around in it, makes no entry.
  saved ??= now;
  if (now === saved || (sameResult(saved, now) && !own(id))) return;
  saved = now;
  try {
    id = save(id, now, origin);
  } catch {
    unsaved.value = true;
    return;
  }
  unsaved.value = false;
  markShowing();
  if (history.state?.id !== id) replaceEntry({ id, origin });
  dismiss("resume");
}

// A mark that outlives the page means that the tab died while computing.
const computing = "emile.computing";

export function start() {
  const died = tryStorage(() => sessionStorage.getItem(computing));
  const [latest] = location.hash || embedded ? [] : recent();
  effect(autosave);
  effect(writeAddress);
  effect(warnOfLoss);
  effect(() => {
    const busy = progress.value !== null;
    tryStorage(() => (busy ? sessionStorage.setItem(computing, "1") : sessionStorage.removeItem(computing)));
  });
  addEventListener("pagehide", () => tryStorage(() => sessionStorage.removeItem(computing)));
  addEventListener("popstate", () => followAddress());
  // A reload goes to the history entry as it was when the reload began, and misses later changes.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const reloaded = arrival?.type === "reload" && !embedded && tryStorage(() => sessionStorage.getItem(showing));
  followAddress(reloaded && own(reloaded) ? reloaded : undefined).then(() => {
    if (died) halt("crashed", "the browser closed this tab while it was computing");
    if (latest?.id !== id) offer(latest, "Your last session is saved.");
  });
}
