import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { appearance } from "../state/preferences.js";

/** @typedef {{width: number, height: number, rem: number}} Space in CSS pixels */

/**
 * The room that an element has. It is null until the element has been shown, and stays while it is hidden.
 * @returns {[import("preact").RefObject<HTMLDivElement | null>, Space | null]}
 */
export function useSpace() {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [space, setSpace] = useState(/** @type {Space | null} */ (null));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      const [width, height] = [Math.floor(contentRect.width), Math.floor(contentRect.height)];
      if (width && height) setSpace({ width, height, rem });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [appearance.value]);
  return [ref, space];
}
