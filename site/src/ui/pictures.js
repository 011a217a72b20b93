// Saves a drawing on the page as a file that stands alone.
import { download } from "./files.js";

const styles =
  "fill fill-opacity stroke stroke-width stroke-dasharray stroke-linejoin opacity paint-order font-family font-size font-style font-weight text-anchor dominant-baseline unicode-bidi";

/**
 * A copy of a drawing with its styles written in, in light colours.
 * @param {SVGSVGElement} svg
 * @param {{x: number, y: number, width: number, height: number}} box
 */
function standalone(svg, { x, y, width, height }) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const copies = [copy, ...copy.querySelectorAll("*")];
  svg.style.colorScheme = "light";
  [svg, ...svg.querySelectorAll("*")].forEach((element, i) => {
    const computed = getComputedStyle(element);
    for (const name of ["class", "style", "tabindex"]) copies[i].removeAttribute(name);
    for (const name of styles.split(" ")) copies[i].setAttribute(name, computed.getPropertyValue(name));
  });
  svg.style.colorScheme = "";
  copy.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  return new XMLSerializer().serializeToString(copy);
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
