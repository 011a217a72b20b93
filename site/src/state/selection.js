// One selection for all panels: hover or focus previews it, a click pins it, Escape clears it.
import { computed, effect, signal } from "@preact/signals";
import { opened } from "./session.js";

/** @import { Selection } from "../types.js" */

export const pinned = signal(/** @type {Selection | null} */ (null));
export const previewed = signal(/** @type {Selection | null} */ (null));

/** What panels light up. */
export const selection = computed(() => previewed.value ?? pinned.value ?? {});

export function clearSelection() {
  pinned.value = null;
  previewed.value = null;
}

/**
 * The event handlers that make a button select something.
 * @param {Selection} what
 */
export function selects(what) {
  const show = () => {
    previewed.value = what;
  };
  const hide = () => {
    previewed.value = null;
  };
  return {
    // What a drag from or onto it would mean: see panels/trees/alike.js.
    "data-expression": what.expression,
    "data-type": what.type && what.rule === undefined ? what.type : undefined,
    onPointerEnter: show,
    onFocus: show,
    onPointerLeave: hide,
    onBlur: hide,
    onClick: () => {
      pinned.value = JSON.stringify(pinned.value) === JSON.stringify(what) ? null : what;
      hide();
    },
  };
}

effect(() => {
  if (opened.value) clearSelection();
});
