import { useRef } from "preact/hooks";
import { look, looking } from "../state/session.js";
import "./tabs.css";

/** @typedef {{id: string, label: string, content: import("preact").ComponentChildren}} Tab */

const wanted = looking("tab");

/**
 * Shows one of several contents. The first is always there, and another stays once it was opened,
 * so that work under way in it goes on.
 * @param {{tabs: Tab[]}} props
 */
export function Tabs({ tabs }) {
  const at = Math.max(
    0,
    tabs.findIndex(({ id }) => id === wanted.value),
  );
  const visited = useRef(new Set()).current.add(tabs[0].id).add(tabs[at].id);
  /** @param {number} i */
  const choose = (i) => look({ tab: i ? tabs[i].id : "" });
  /** @param {KeyboardEvent} event */
  function move(event) {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const i = (to + tabs.length) % tabs.length;
    choose(i);
    document.getElementById(`tab-${tabs[i].id}`)?.focus();
  }
  return (
    <div class="column tabbed">
      <div class="tabs" role="tablist" aria-label="Panels" onKeyDown={move}>
        {tabs.map(({ id, label }, i) => (
          <button
            key={id}
            id={`tab-${id}`}
            type="button"
            role="tab"
            aria-selected={i === at}
            tabIndex={i === at ? 0 : -1}
            onClick={() => choose(i)}
          >
            {label}
          </button>
        ))}
      </div>
      {tabs.map(
        ({ id, content }, i) =>
          visited.has(id) && (
            <div key={id} class="column" role="tabpanel" aria-labelledby={`tab-${id}`} hidden={i !== at}>
              {content}
            </div>
          ),
      )}
    </div>
  );
}
