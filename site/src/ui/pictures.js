// Saves a drawing on the page as a file that stands alone.
import { download } from "./files.js";

const styles =
  "fill fill-opacity stroke stroke-width stroke-dasharray stroke-linejoin opacity paint-order font-family font-size font-style font-weight text-anchor unicode-bidi";

/**
 * Turns a colour into six hex digits and an opacity. Browsers compute forms such as color(srgb …),
 * which Inkscape and librsvg paint black.
 * @param {string} colour
 * @param {OffscreenCanvasRenderingContext2D} pen
 */
function plain(colour, pen) {
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return { hex: `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0")}`, opacity: alpha / 255 };
}

/** A function that writes the computed styles of one element into another, as attributes. */
function styler() {
  const canvas = new OffscreenCanvas(1, 1);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  /** @type {Record<string, ReturnType<typeof plain>>} */
  const colours = {};
  return (/** @type {Element} */ from, /** @type {Element} */ to) => {
    const computed = getComputedStyle(from);
    for (const name of ["class", "style", "tabindex"]) to.removeAttribute(name);
    for (const name of styles.split(" ")) to.setAttribute(name, computed.getPropertyValue(name));
    // librsvg knows no dominant-baseline, so centred text is moved down by half a capital instead.
    if (from.matches("text") && computed.dominantBaseline === "central") to.setAttribute("dy", "0.35em");
    for (const paint of ["fill", "stroke"]) {
      const colour = computed.getPropertyValue(paint);
      if (!CSS.supports("color", colour)) continue;
      colours[colour] ??= plain(colour, pen);
      const opacity = colours[colour].opacity * Number(computed.getPropertyValue(`${paint}-opacity`));
      to.setAttribute(paint, colours[colour].hex);
      to.setAttribute(`${paint}-opacity`, String(Math.round(opacity * 100) / 100));
    }
  };
}

// XML has no way to write control characters, half a surrogate pair, U+FFFE or U+FFFF.
const notInXml = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/**
 * A copy of a drawing with its styles written in, in light colours.
 * @param {SVGSVGElement} svg
 * @param {{x: number, y: number, width: number, height: number}} box
 */
function standalone(svg, { x, y, width, height }) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const copies = [copy, ...copy.querySelectorAll("*")];
  svg.style.colorScheme = "light";
  const style = styler();
  for (const [i, element] of [svg, ...svg.querySelectorAll("*")].entries()) style(element, copies[i]);
  svg.style.colorScheme = "";
  copy.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  return new XMLSerializer().serializeToString(copy).replace(notInXml, "\ufffd");
}

/**
 * @param {string} name
 * @param {SVGSVGElement} svg
 * @param {{x: number, y: number, width: number, height: number}} [box] the part to save
 */
export const saveSvg = (name, svg, box = svg.viewBox.baseVal) => download(name, standalone(svg, box), "image/svg+xml");

/**
 * @param {string} name
 * @param {SVGSVGElement} svg
 */
export async function savePng(name, svg) {
  const box = svg.viewBox.baseVal;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(standalone(svg, box))}`;
  await image.decode();
  const scale = Math.min(3, 8000 / Math.max(box.width, box.height));
  const canvas = new OffscreenCanvas(Math.ceil(box.width * scale), Math.ceil(box.height * scale));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(name, await canvas.convertToBlob(), "image/png");
}
