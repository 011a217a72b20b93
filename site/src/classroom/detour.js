// A detour is a session that is only looked at: a lesson's step, a preview, a student's hand-in.
// It is not autosaved, and it ends with the session that was open before it.
import { gallery } from "../gallery.js";
import { detour, visit, whereabouts } from "../state/address.js";
import { tryStorage } from "../state/autosave.js";
import { session } from "../state/session.js";

/** @import { Session } from "../types.js" */

const key = "emile.beforeDetour";

/** @type {ReturnType<typeof whereabouts> | undefined} */
let home = tryStorage(() => JSON.parse(sessionStorage.getItem(key) ?? ""));

/**
 * @param {"lesson" | "preview" | "hand-in"} kind
 * @param {Session} next
 */
export function makeDetour(kind, next) {
  if (!detour.value && !session.value.view?.lesson) {
    home = whereabouts();
    tryStorage(() => sessionStorage.setItem(key, JSON.stringify(home)));
  }
  visit(next, undefined, kind);
}

export const endDetour = () => visit(home?.session ?? gallery[0].session, home?.id, home?.origin);
