// The words that are selected in a tree.

/** @import { TreeNode } from "../../types.js" */

/** @typedef {{from: number, to: number, anchor: number}} Span the anchor is the word that it grew from */

/** @type {(anchor: number, word: number) => Span} */
const between = (anchor, word) => ({ from: Math.min(anchor, word), to: Math.max(anchor, word) + 1, anchor });

/**
 * A first click takes a word, and a second the words up to another. A third starts again.
 * @param {Span | null} span
 * @param {number} word
 */
export function afterClick(span, word) {
  if (!span || span.to - span.from > 1) return between(word, word);
  return word === span.anchor ? null : between(span.anchor, word);
}

/**
 * Left and right move, or with Shift extend. Up takes the phrase around the words.
 * @param {Span | null} span
 * @param {KeyboardEvent} event
 * @param {TreeNode[]} tree
 * @param {boolean} mirrored
 * @returns {Span | null | undefined} undefined if the key means nothing here
 */
export function afterKey(span, { key, shiftKey, altKey, metaKey }, tree, mirrored) {
  const length = tree[0].to;
  if (key === "Escape" && span) return null;
  if (key === "ArrowUp" && span) {
    const { from, to } =
      tree.findLast((n) => n.from <= span.from && n.to >= span.to && n.to - n.from > span.to - span.from) ?? span;
    return { from, to, anchor: from };
  }
  if ((key !== "ArrowLeft" && key !== "ArrowRight") || altKey || metaKey || !length) return undefined;
  if (!span) return between(0, 0);
  const end = span.anchor === span.from ? span.to - 1 : span.from;
  const word = Math.min(Math.max(end + ((key === "ArrowRight") === mirrored ? -1 : 1), 0), length - 1);
  return between(shiftKey ? span.anchor : word, word);
}
