// A canvas cannot read CSS, so the theme's colours and fonts are looked up for it.

const names = /** @type {const} */ (["paper", "ink", "muted", "line", "accent", "mark"]);

/**
 * @typedef {object} Theme
 * @property {number} rem
 * @property {string} words the font of words
 * @property {string} types the font of types' names
 * @property {{fill: string, ink: string, pixel: number}[]} states `pixel` is the fill as ImageData holds it
 * @typedef {Theme & Record<(typeof names)[number], string>} Palette
 */

/**
 * @param {HTMLElement} parent
 * @param {number} states how many there are
 * @returns {Palette}
 */
export function readPalette(parent, states) {
  const probe = parent.appendChild(document.createElement("span"));
  const style = getComputedStyle(probe);
  const pen = penOf(new OffscreenCanvas(1, 1), { willReadFrequently: true });
  const fills = Array.from({ length: states }, (_, state) => {
    probe.className = `cell-${state}`;
    pen.fillStyle = style.backgroundColor;
    pen.fillRect(0, 0, 1, 1);
    const [pixel] = new Uint32Array(pen.getImageData(0, 0, 1, 1).data.buffer);
    return { fill: style.backgroundColor, ink: style.color, pixel };
  });
  const colours = names.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, style.color];
  });
  const palette = {
    ...Object.fromEntries(colours),
    rem: Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
    words: style.getPropertyValue("--words"),
    types: style.getPropertyValue("--types"),
    states: fills,
  };
  probe.remove();
  return palette;
}

/**
 * @param {OffscreenCanvas} canvas
 * @param {object} [options]
 */
export const penOf = (canvas, options) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", options));
