// Paints the cells: their colours as one stretched bitmap, and their symbols where there is room.
import { penOf } from "./palette.js";

/** @import { Axis } from "./camera.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Matrix, MatrixRange } from "../../types.js" */

const leastForSymbols = 10;
const leastForLines = 6;
/** Past so many cells in view, the states that fill most of a matrix go without their symbols. */
const maxSymbols = { moving: 2000, still: 8000 };
const plentiful = [3, 5, 7, 9];

/** @type {WeakMap<Matrix, {palette: Palette, image: OffscreenCanvas}>} */
const bitmaps = new WeakMap();

/**
 * A pixel for each bin. Those not yet read are transparent.
 * @param {Matrix} frame
 * @param {Palette} palette
 */
function bitmap(frame, palette) {
  const kept = bitmaps.get(frame);
  if (kept?.palette === palette) return kept.image;
  const [width, height] = [frame.columns.range.count, frame.rows.range.count];
  const data = new ImageData(width, height);
  const [pixels, colours] = [new Uint32Array(data.data.buffer), new Uint32Array(256)];
  colours.set(palette.states.map(({ pixel }) => pixel));
  const cells = frame.bytes ?? [];
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) pixels[y * width + x] = colours[cells[x * height + y]];
  }
  const image = new OffscreenCanvas(width, height);
  penOf(image).putImageData(data, 0, 0);
  bitmaps.set(frame, { palette, image });
  return image;
}

/** @type {(scene: Scene, frame: Matrix) => void} */
export function paintColours({ pen, palette, camera }, frame) {
  if (!frame.bytes) return;
  const [rows, columns] = [frame.rows.range, frame.columns.range];
  pen.imageSmoothingEnabled = false;
  pen.drawImage(
    bitmap(frame, palette),
    camera.columns.pixel(columns.from),
    camera.rows.pixel(rows.from),
    columns.count * columns.step * camera.columns.cell,
    rows.count * rows.step * camera.rows.cell,
  );
}

let stamps = { palette: /** @type {Palette | null} */ (null), size: 0, images: /** @type {ImageBitmap[]} */ ([]) };

/**
 * Each state's symbol as a picture, which is far quicker to repeat than text.
 * @param {Matrix} frame
 * @param {Palette} palette
 * @param {number} size in device pixels
 */
function stampsOf({ states }, palette, size) {
  if (stamps.palette === palette && stamps.size === size) return stamps.images;
  const canvas = new OffscreenCanvas(size, size);
  const pen = penOf(canvas);
  pen.font = `${0.85 * size}px ${palette.types}`;
  pen.textAlign = "center";
  for (const image of stamps.images) image.close();
  const images = states.map(({ symbol }, state) => {
    const box = pen.measureText(symbol);
    pen.fillStyle = palette.states[state].ink;
    pen.fillText(symbol, size / 2, (size + box.actualBoundingBoxAscent - box.actualBoundingBoxDescent) / 2);
    return canvas.transferToImageBitmap();
  });
  stamps = { palette, size, images };
  return images;
}

/**
 * The bins of a range that are in view, each with its first pixel.
 * @param {Axis} axis
 * @param {MatrixRange} range
 * @param {(place: number) => number} slid
 */
const inView = (axis, { from, count }, slid) =>
  Array.from({ length: count }, (_, bin) => ({ bin, at: axis.pixel(slid(from + bin)) })).filter(
    ({ at }) => at + axis.cell > axis.start && at < axis.start + axis.room + axis.spill,
  );

/** @type {(scene: Scene, frame: Matrix) => void} */
export function paintCells(scene, frame) {
  const { pen, palette, camera, slide, ratio } = scene;
  const [width, height] = [camera.columns.cell, camera.rows.cell];
  const fine = frame.rows.range.step === 1 && frame.columns.range.step === 1;
  if (!slide.moving || !fine) paintColours(scene, frame);
  if (!fine || !frame.bytes) return;
  const cells = frame.bytes;
  const rows = inView(camera.rows, frame.rows.range, slide.row);
  const columns = inView(camera.columns, frame.columns.range, slide.column);
  /** @param {(state: number, x: number, y: number) => void} paint */
  const each = (paint) => {
    for (const column of columns) {
      for (const row of rows) paint(cells[column.bin * frame.rows.range.count + row.bin], column.at, row.at);
    }
  };
  if (slide.moving) {
    each((state, x, y) => {
      pen.fillStyle = palette.states[state]?.fill ?? palette.paper;
      pen.fillRect(x, y, width, height);
    });
  }
  if (Math.min(width, height) < leastForLines) return;
  pen.fillStyle = palette.line;
  for (const { at } of columns) pen.fillRect(Math.round(at + width) - 1, 0, 1, scene.height);
  for (const { at } of rows) pen.fillRect(0, Math.round(at + height) - 1, scene.width, 1);
  if (Math.min(width, height) < leastForSymbols) return;

  const size = Math.round(ratio * Math.min(width - 2, height - 2, 0.45 * height + 8));
  const crowded = rows.length * columns.length > maxSymbols[scene.restless ? "moving" : "still"];
  const images = stampsOf(frame, palette, size).map((image, state) =>
    frame.states[state].symbol && !(crowded && plentiful.includes(state)) ? image : null,
  );
  /** @type {(from: number, length: number) => number} */
  const centred = (from, length) => Math.round((from + length / 2 - 0.5) * ratio - size / 2) / ratio;
  each((state, x, y) => {
    const image = images[state];
    if (image) pen.drawImage(image, centred(x, width), centred(y, height), size / ratio, size / ratio);
  });
}
