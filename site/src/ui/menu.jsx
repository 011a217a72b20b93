import { useEffect, useRef } from "preact/hooks";
import "./menu.css";

/**
 * A fold-away list of buttons and settings. Pressing one of its buttons closes it.
 * @param {{label: string, children: import("preact").ComponentChildren}} props
 */
export function Menu({ label, children }) {
  const ref = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useEffect(() => {
    /** @param {Event} event */
    function close(event) {
      const [menu, target] = [ref.current, /** @type {Element} */ (event.target)];
      if (!menu?.open) return;
      const inside = menu.contains(target);
      const done =
        event instanceof KeyboardEvent
          ? event.key === "Escape"
          : !inside || (event.type === "click" && target.closest("button"));
      if (!done) return;
      menu.open = false;
      if (inside && menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    }
    const listening = new AbortController();
    for (const type of ["click", "keydown", "focusin"]) document.addEventListener(type, close, listening);
    return () => listening.abort();
  }, []);
  return (
    <details class="menu" ref={ref}>
      <summary>{label}</summary>
      <div>{children}</div>
    </details>
  );
}

/**
 * A labelled drop-down list.
 * @param {{label: string, value: string, options: Record<string, string>, onChange(value: string): void, hideLabel?: boolean}} props
 */
export const Choice = ({ label, value, options, onChange, hideLabel }) => (
  <label class="choice">
    <span class={hideLabel ? "unseen" : undefined}>{label}</span>
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {Object.entries(options).map(([key, text]) => (
        <option key={key} value={key}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

/** @param {{checked: boolean, onChange(checked: boolean): void, children: import("preact").ComponentChildren}} props */
export const Tick = ({ checked, onChange, children }) => (
  <label>
    <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    <span>{children}</span>
  </label>
);
