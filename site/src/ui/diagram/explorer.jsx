import { selection } from "../../state/selection.js";
import { hue } from "../format.js";

/**
 * The body of a panel with a diagram, which lights its parts in the selected type's colour.
 * @param {{name: string, root: import("preact").Ref<HTMLDivElement>, children: import("preact").ComponentChildren}} props
 */
export const Explorer = ({ name, root, children }) => (
  <div ref={root} class={`panel-body ${name}`} style={{ "--hue": hue(selection.value.type ?? 0) }}>
    {children}
  </div>
);
