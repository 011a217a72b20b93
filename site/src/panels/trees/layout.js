// Places a tree's nodes. Each subtree gets a strip as wide as its children's strips or its own
// label, so nothing overlaps and no edges cross. Types stand by depth, and words on one baseline.

/** @import { TreeNode } from "../../types.js" */

/** @typedef {TreeNode & {children: Placed[], depth: number, width: number, strip: number, left: number, x: number, y: number}} Placed */

export const nodeHeight = 24;
const [rowHeight, gap, margin] = [46, 14, 4];

/**
 * The nodes in preorder with their children and depths, and an ε under each empty rule.
 * @param {TreeNode[]} nodes
 * @returns {Placed[]}
 */
export function linked(nodes) {
  /** @type {(node: TreeNode, depth: number) => Placed} */
  const place = (node, depth) => ({ ...node, children: [], depth, width: 0, strip: 0, left: 0, x: 0, y: 0 });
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
 * @param {TreeNode[]} tree
 * @param {(symbol: TreeNode["symbol"]) => number} widthOf
 * @param {boolean} mirrored
 */
export function layOut(tree, widthOf, mirrored) {
  const nodes = linked(tree);
  const upwards = [...nodes].reverse();
  const deepest = Math.max(...nodes.map((node) => node.depth));
  /** @param {Placed} node */
  const below = (node) => node.children.reduce((sum, child) => sum + child.strip, 0);
  for (const node of upwards) {
    node.width = widthOf(node.symbol);
    node.strip = Math.max(node.width + gap, below(node));
    node.y = margin + nodeHeight / 2 + rowHeight * (node.rule < 0 ? deepest : node.depth);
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
    const half = (node.width + gap) / 2;
    node.x = Math.min(Math.max(middle, left + half), left + strip - half);
  }
  const width = nodes[0].strip;
  if (mirrored) for (const node of nodes) node.x = width - node.x;
  return { nodes, width, height: 2 * margin + nodeHeight + rowHeight * deepest };
}

/**
 * The path from a node to its children. An edge to a word fans out like the others, and then drops.
 * @param {Placed} node
 */
export const edges = ({ x, y, children }) =>
  children
    .map(
      (child) => `M${x} ${y + nodeHeight / 2}L${child.x} ${y + rowHeight - nodeHeight / 2}V${child.y - nodeHeight / 2}`,
    )
    .join("");
