/**
 * Buttons that stay focusable at either end of a list.
 * @param {{what: string, back?: () => void, forward?: () => void, children?: import("preact").ComponentChildren}} props
 */
export const Pager = ({ what, back, forward, children }) => (
  <div class="row">
    <button type="button" data-repeats aria-label={`Earlier ${what}`} aria-disabled={!back} onClick={back}>
      ‹
    </button>
    <span class="note">{children}</span>
    <button type="button" data-repeats aria-label={`Later ${what}`} aria-disabled={!forward} onClick={forward}>
      ›
    </button>
  </div>
);
