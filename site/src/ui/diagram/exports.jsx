import { ask } from "../../state/learner.js";
import { report } from "../../state/notices.js";
import { download } from "../files.js";
import { Menu } from "../menu.jsx";
import { saveSvg } from "../pictures.js";

/**
 * Saves the diagram within an element as SVG, or what a route of Go writes as DOT.
 * @template {"graphDot" | "latticeDot" | "learnedDot"} Route
 * @param {{name: string, within: {current: Element | null}, drawn: boolean, route: Route, query: import("../../types.js").Query<Route>}} props
 */
export function DiagramExports({ name, within, drawn, route, query }) {
  function saveDrawing() {
    const svg = /** @type {SVGSVGElement | null | undefined} */ (within.current?.querySelector(".diagram svg"));
    if (svg) saveSvg(`${name}.svg`, svg);
  }
  const saveDot = () =>
    ask(route, query).then((text) => download(`${name}.dot`, text), report(`The ${name} was not exported`));
  return (
    <Menu label="Export">
      <button type="button" disabled={!drawn} onClick={saveDrawing}>
        The {name} as drawn (SVG)
      </button>
      <button type="button" onClick={saveDot}>
        The {name} for Graphviz (DOT)
      </button>
    </Menu>
  );
}
