// What is drawn over the cells: blocks, the selection, and the waiting cell.
import { hue } from "../../ui/format.js";
import { abbreviate } from "./text.js";

/** @import { Scene } from "./scene.js" */
/** @import { MatrixBand, Matrix } from "../../types.js" */

/**
 * Some rows and columns as x, y, width and height. Far edges are brought near, as dashes cost by length.
 * @param {Scene} scene
 * @param {number[]} rows
 * @param {number[]} columns
 * @returns {[number, number, number, number]}
 */
function box({ camera, width, height }, rows, columns) {
  const [x, y] = [Math.max(camera.columns.pixel(columns[0]), 0), Math.max(camera.rows.pixel(rows[0]), 0)];
  const [right, bottom] = [camera.columns.pixel(columns[1]), camera.rows.pixel(rows[1])];
  return [x, y, Math.min(right, width + 9) - x, Math.min(bottom, height + 9) - y];
}

/**
 * Names a block in its corner, where that hides no symbol or there are none.
 * @param {Scene} scene
 * @param {MatrixBand} band
 * @param {number[]} box
 */
function tag({ pen, palette, camera, headings }, { symbol }, [x, y, width, height]) {
  const size = Math.round(0.75 * headings.font);
  const symbols = Math.min(camera.rows.cell, camera.columns.cell) >= 10;
  const room = Math.min(symbols ? (camera.columns.cell - headings.font) / 2 - 3 : width - 6, 10 * size);
  if (room < 0.8 * size || height < size + 3) return;
  pen.font = `700 ${size}px ${palette.types}`;
  const text = abbreviate(pen, symbol.text, Math.floor(room));
  const breadth = pen.measureText(text).width;
  if (!text) return;
  const [left, top] = [Math.max(x, camera.columns.start), Math.max(y, camera.rows.start)];
  if (top + size > y + height || left + breadth > x + width) return;
  pen.fillStyle = palette.paper;
  pen.fillRect(left + 2, top + 2, breadth + 4, size + 1);
  pen.fillStyle = palette.ink;
  pen.textAlign = "left";
  pen.fillText(text, left + 4, top + 3 + size / 2);
}

/** @type {(scene: Scene, frame: Matrix) => void} */
export function paintBlocks(scene, frame) {
  const { pen, palette, camera, selected } = scene;
  const line = Math.min(camera.rows.cell, camera.columns.cell) >= 10 ? 2.5 : 1.5;
  for (const band of frame.bands) {
    const lit = band.symbol.type === selected.type;
    pen.strokeStyle = pen.fillStyle = hue(band.symbol.type);
    if (lit) {
      pen.globalAlpha = 0.22;
      pen.fillRect(...box(scene, [0, frame.rows.size], band.columns));
    }
    pen.globalAlpha = scene.slide.settled;
    for (const rows of band.blocks ?? []) {
      const [x, y, width, height] = box(scene, rows, band.columns);
      if (width <= 0 || height <= 0 || (!lit && Math.min(width, height) < 4)) continue;
      if (line > 2 && height >= 22) {
        // A pale edge keeps the outline apart from the cells' own colours.
        pen.setLineDash([]);
        pen.lineWidth = 4;
        pen.strokeStyle = palette.paper;
        pen.strokeRect(x + 1.5, y + 1.5, width - 4, height - 4);
      }
      pen.setLineDash(band.provisional && line > 2 ? [5, 3] : []);
      pen.lineWidth = line;
      pen.strokeStyle = lit ? palette.ink : hue(band.symbol.type);
      pen.strokeRect(x + line / 2 - 0.5, y + line / 2 - 0.5, width - line, height - line);
      tag(scene, band, [x, y, width, height]);
    }
  }
  pen.setLineDash([]);
  pen.globalAlpha = 1;
}

/**
 * Fades the rows and columns that have left, with the answers that they had.
 * @type {(scene: Scene, frame: Matrix) => void}
 */
export function paintVeils({ pen, palette, camera, slide, width, height }, { rows, columns }) {
  pen.fillStyle = palette.paper;
  pen.globalAlpha = 0.45;
  for (const { dropped, place } of camera.rows.stride === 1 ? rows.labels : []) {
    if (dropped) pen.fillRect(0, camera.rows.pixel(slide.row(place)), width, camera.rows.cell);
  }
  for (const { dropped, place } of camera.columns.stride === 1 ? columns.labels : []) {
    if (dropped) pen.fillRect(camera.columns.pixel(slide.column(place)), 0, camera.columns.cell, height);
  }
  pen.globalAlpha = 1;
}

/**
 * Frames a cell, large enough to be found however small the cell is.
 * @param {Scene} scene
 * @param {number} row
 * @param {number} column
 * @param {string} colour
 * @param {string} [fill]
 */
function ring({ pen, camera: { rows, columns }, slide }, row, column, colour, fill) {
  const [width, height] = [Math.max(columns.cell, 10) - 3, Math.max(rows.cell, 10) - 3];
  const [x, y] = [columns.pixel(slide.column(column) + 0.5) - 0.5, rows.pixel(slide.row(row) + 0.5) - 0.5];
  pen.beginPath();
  pen.rect(x - width / 2, y - height / 2, width, height);
  pen.fillStyle = fill ?? "transparent";
  pen.fill();
  pen.strokeStyle = colour;
  pen.lineWidth = 2;
  pen.stroke();
  return { x, y, size: Math.min(width, height) };
}

/** @type {(scene: Scene, frame: Matrix) => void} */
export function paintRings(scene, { rows, columns }) {
  const { pen, palette, marked } = scene;
  if (rows.waiting >= 0) {
    const { x, y, size } = ring(scene, rows.waiting, columns.waiting, palette.ink, palette.mark);
    pen.font = `700 ${Math.round(Math.min(0.9 * size, 0.45 * size + 8))}px ${palette.types}`;
    pen.textAlign = "center";
    pen.fillStyle = palette.ink;
    pen.fillText("?", x, y + 1);
  }
  if (marked) ring(scene, marked.row, marked.column, palette.accent);
}
