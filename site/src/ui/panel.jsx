import { look, looking } from "../state/session.js";
import { WaitingButton } from "./waiting.jsx";
import "./panel.css";

/** @import { ComponentChildren } from "preact" */

/** The id of the panel that fills the screen. */
export const full = looking("full");

/**
 * A named region with one line on what it shows. Its body fills the room that the layout gives.
 * @param {{id: string, title: string, hint: ComponentChildren, tools?: ComponentChildren, children: ComponentChildren}} props
 */
export function Panel({ id, title, hint, tools, children }) {
  const isFull = full.value === id;
  return (
    <section id={id} class={isFull ? "panel full" : "panel"} aria-labelledby={`${id}-title`}>
      <div class="panel-head">
        <h2 id={`${id}-title`}>{title}</h2>
        <div class="row">
          {isFull && id !== "question" && <WaitingButton />}
          {tools}
        </div>
        <button
          type="button"
          class="quiet"
          title={isFull ? "Leave full screen" : "Full screen"}
          aria-label={isFull ? "Leave full screen" : `Full screen: ${title}`}
          onClick={() => look({ full: isFull ? "" : id })}
        >
          <svg viewBox="0 0 12 12" aria-hidden="true">
            <path d={isFull ? "M2 2l8 8M10 2l-8 8" : "M1 4.5V1h3.5M7.5 1H11v3.5M11 7.5V11H7.5M4.5 11H1V7.5"} />
          </svg>
        </button>
      </div>
      <p class="note panel-hint">{hint}</p>
      <div class="panel-body">{children}</div>
    </section>
  );
}
