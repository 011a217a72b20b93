import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./dialog.css";

/** @import { ComponentChildren } from "preact" */

const shown = signal(/** @type {{title: string, content: ComponentChildren} | null} */ (null));

/**
 * @param {string} title
 * @param {ComponentChildren} content
 */
export function showDialog(title, content) {
  shown.value = { title, content };
}

export const closeDialog = () => document.querySelector("dialog")?.close();

/** The one modal dialog. */
export function Dialog() {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const dialog = shown.value;
  useLayoutEffect(() => {
    if (dialog && !ref.current?.open) ref.current?.showModal();
  }, [dialog]);
  const onClose = () => {
    if (!ref.current?.open) shown.value = null;
  };
  return (
    <dialog ref={ref} aria-label={dialog?.title} onClose={onClose}>
      {dialog && (
        <div class="stack" key={dialog}>
          <h2>{dialog.title}</h2>
          {dialog.content}
          <button type="button" class="quiet close" aria-label="Close" onClick={closeDialog}>
            ✕
          </button>
        </div>
      )}
    </dialog>
  );
}
