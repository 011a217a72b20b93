import { useState } from "preact/hooks";
import { pinned, selection } from "../../state/selection.js";
import { hue } from "../format.js";

/**
 * The body of a panel with a diagram. What is pinned in it moves the Why card out of its way.
 * @param {{name: string, root: import("preact").Ref<HTMLDivElement>, children: import("preact").ComponentChildren}} props
 */
export function Explorer({ name, root, children }) {
  const [mine, setMine] = useState(pinned.value);
  return (
    // biome-ignore lint/a11y: it only notes where a selection was made
    <div
      ref={root}
      class={`panel-body ${name} ${mine && mine === pinned.value ? "has-pinned" : ""}`}
      style={{ "--hue": hue(selection.value.type ?? 0) }}
      onClick={() => setMine(pinned.value)}
    >
      {children}
    </div>
  );
}
