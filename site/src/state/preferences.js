// Settings of this browser, which no link carries.
import { effect, signal } from "@preact/signals";
import { tryStorage } from "./autosave.js";

/**
 * @param {string} name
 * @param {string} usual
 */
function preference(name, usual) {
  const key = `emile.${name}`;
  const value = signal(tryStorage(() => localStorage.getItem(key)) ?? usual);
  effect(() => {
    const chosen = value.value;
    document.documentElement.dataset[name] = chosen;
    tryStorage(() => (chosen === usual ? localStorage.removeItem(key) : localStorage.setItem(key, chosen)));
  });
  return value;
}

export const theme = preference("theme", "system");
export const size = preference("size", "usual");
export const keys = preference("keys", "on");

/** The compact form, for a frame in a course page. */
export const embedded = new URLSearchParams(location.search).has("embed");

/** Goes up when colours or type size change, so that canvases are drawn again. */
export const appearance = signal(0);
const restyled = () => {
  appearance.value = appearance.peek() + 1;
};
theme.subscribe(restyled);
size.subscribe(restyled);
for (const query of ["(prefers-color-scheme: dark)", "print"]) matchMedia(query).addEventListener("change", restyled);
