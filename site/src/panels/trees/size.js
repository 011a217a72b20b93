import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Drawings are laid out in units that are pixels in the usual type. */
export const unitsPerRem = 15;

/** An element's size in units that grow with the page's type. */
export function useSize() {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [size, setSize] = useState({ width: 600, height: 300 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const scale = unitsPerRem / Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      if (contentRect.width) setSize({ width: contentRect.width * scale, height: contentRect.height * scale });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, ...size };
}
