import { RuleButton, Words } from "../../ui/symbols.jsx";
import { linked } from "./layout.js";

/** @import { Trees } from "../../types.js" */

const deepestIndent = 16;

/**
 * A tree as text: its rules from the top down, each with the words that it covers.
 * @param {{of: Trees}} props
 */
export const Outline = ({ of: { nodes, words } }) => (
  <ul class="plain scrolls tree-outline" aria-label="The tree's rules, from the top">
    {linked(nodes)
      .filter((node) => node.rule >= 0)
      .map(({ symbol, rule, children, depth, from, to }, i) => (
        <li key={i} style={{ "--depth": Math.min(depth, deepestIndent) }}>
          <span class="unseen">Level {depth + 1}: </span>
          <RuleButton of={{ id: rule, left: symbol, right: children.map((child) => child.symbol) }} />{" "}
          {children.some((child) => child.rule >= 0) && (
            <span class="note">
              covers <Words>{words.slice(from, to).join(" ") || "ε"}</Words>
            </span>
          )}
        </li>
      ))}
  </ul>
);
