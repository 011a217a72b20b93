// Moves nodes from one drawing to the next.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** @import { Node, Place } from "./layout.js" */

const duration = 600;
const mostNodes = 120; // more could not be drawn in every frame

/**
 * @template {Node} N
 * @typedef {object} Drawing
 * @property {N[]} nodes
 * @property {Place[]} places
 * @property {(key: string) => number} locate the node that stands for one of another drawing, or -1
 */

/**
 * @param {Place} from
 * @param {Place} to
 * @param {number} t
 */
const between = (from, to, t) => ({ ...to, x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t });

/**
 * The nodes' places just now, and the nodes of the last drawing that are sliding into them.
 * @template {Node} N
 * @param {Drawing<N>} drawing
 * @param {boolean} still movement would explain nothing, or nobody is looking
 */
export function useSlide(drawing, still) {
  const last = useRef(drawing);
  const [motion, setMotion] = useState({ from: drawing, t: 1 });
  useLayoutEffect(() => {
    const from = last.current;
    last.current = drawing;
    const large = Math.max(from.nodes.length, drawing.nodes.length) > mostNodes;
    if (from === drawing || still || large || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      return setMotion({ from: drawing, t: 1 });
    }
    const start = performance.now();
    let frame = 0;
    (function advance() {
      const time = Math.min((performance.now() - start) / duration, 1);
      setMotion({ from, t: time * time * (3 - 2 * time) });
      if (time < 1) frame = requestAnimationFrame(advance);
    })();
    return () => cancelAnimationFrame(frame);
  }, [drawing]);

  const { from, t } = motion;
  if (t === 1) return { places: drawing.places, leaving: [] };
  const origins = drawing.nodes.map(({ key }) => from.locate(key));
  const places = drawing.places.map((place, i) => between(from.places[origins[i]] ?? place, place, t));
  const leaving = from.nodes.flatMap((node, i) => {
    const heir = drawing.locate(node.key);
    return heir < 0 || origins[heir] === i ? [] : [{ node, place: between(from.places[i], drawing.places[heir], t) }];
  });
  return { places, leaving };
}
