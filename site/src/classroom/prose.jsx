import { Words } from "../ui/symbols.jsx";

/**
 * A text in which words of the language stand in “curly quotes”. They get the typeface of words instead.
 * @param {{children: string}} props
 */
export const Prose = ({ children }) => (
  <>{children.split(/“([^“”]*)”/).map((part, i) => (i % 2 ? <Words key={i}>{part}</Words> : part))}</>
);
