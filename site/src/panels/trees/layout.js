// Places a tree's nodes. Each subtree gets a strip as wide as its children's strips or its own
// label, so nothing overlaps and no edges cross. Types stand by depth, and words on one baseline.

/** @import { TreeNode } from "../../types.js" */

/** @typedef {TreeNode & {children: Placed[], above: TreeNode[], depth: number, width: number, strip: number, left: number, x: number, y: number}} Placed */

export const nodeHeight = 22;
export const nodeGap = 8;
const [leastRow, mostRow, margin] = [nodeHeight + 7, 46, 3];

/**
 * The nodes in preorder with their children and depths, and an ε under each empty rule.
 * @param {TreeNode[]} nodes
 * @returns {Placed[]}
 */
export function linked(nodes) {
  /** @type {(node: TreeNode, depth: number) => Placed} */
  const place = (node, depth) => ({ ...node, children: [], above: [], depth, width: 0, strip: 0, left: 0, x: 0, y: 0 });
  /** @type {Placed[]} */
  const placed = [];
  for (const node of nodes) {
    const parent = placed[node.parent];
    placed.push(place(node, parent ? parent.depth + 1 : 0));
    parent?.children.push(placed[placed.length - 1]);
  }
  return placed.flatMap((node, parent) => {
    if (node.rule < 0 || node.children.length) return [node];
    node.children.push(place({ ...node, symbol: { text: "ε", type: -1 }, parent, rule: -1 }, node.depth + 1));
    return [node, node.children[0]];
  });
}

/**
 * Draws a chain of types over the same words as one node: the lowest, or at the root the start symbol.
 * @param {Placed[]} nodes in preorder
 */
function unchained(nodes) {
  /** @type {Placed[]} */
  const kept = [];
  for (const stack = [nodes[0]]; stack.length; ) {
    const node = /** @type {Placed} */ (stack.pop());
    while (node.children.length === 1 && node.children[0].rule >= 0) {
      const [{ symbol, rule, children }] = node.children;
      if (node.parent < 0 && children.length === 1 && children[0].rule < 0) break;
      node.above.push(node.parent < 0 ? node.children[0] : { ...node });
      Object.assign(node, node.parent < 0 ? { children } : { symbol, rule, children });
    }
    for (const child of node.children) child.depth = node.depth + 1;
    kept.push(node);
    stack.push(...[...node.children].reverse());
  }
  return kept;
}

/**
 * @param {TreeNode[]} tree
 * @param {(symbol: TreeNode["symbol"]) => number} widthOf
 * @param {boolean} mirrored
 * @param {number} height that the rows should fill, within their bounds
 */
export function layOut(tree, widthOf, mirrored, height) {
  const nodes = unchained(linked(tree));
  const upwards = [...nodes].reverse();
  const deepest = Math.max(...nodes.map((node) => node.depth));
  const row = Math.min(Math.max((height - 2 * margin - nodeHeight) / deepest, leastRow), mostRow);
  /** @param {Placed} node */
  const below = (node) => node.children.reduce((sum, child) => sum + child.strip, 0);
  for (const node of upwards) {
    node.width = widthOf(node.symbol);
    node.strip = Math.max(node.width + nodeGap, below(node));
    node.y = margin + nodeHeight / 2 + row * (node.rule < 0 ? deepest : node.depth);
  }
  for (const node of nodes) {
    let left = node.left + (node.strip - below(node)) / 2;
    for (const child of node.children) {
      child.left = left;
      left += child.strip;
    }
  }
  for (const node of upwards) {
    const { children, left, strip } = node;
    const middle = children.length ? (children[0].x + children[children.length - 1].x) / 2 : left + strip / 2;
    const half = (node.width + nodeGap) / 2;
    node.x = Math.min(Math.max(middle, left + half), left + strip - half);
  }
  const width = nodes[0].strip;
  if (mirrored) for (const node of nodes) node.x = width - node.x;
  return { nodes, width, row, height: 2 * margin + nodeHeight + row * deepest };
}

/**
 * The path from a node to its children. An edge to a word fans out like the others, and then drops.
 * @param {Placed} node
 * @param {number} row the height of one
 */
export const edges = ({ x, y, children }, row) =>
  children
    .map((child) => `M${x} ${y + nodeHeight / 2}L${child.x} ${y + row - nodeHeight / 2}V${child.y - nodeHeight / 2}`)
    .join("");
