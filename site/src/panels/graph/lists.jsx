// The equations that merge states, and the answers inferred from them.
import { useState } from "preact/hooks";
import { pinned, selects } from "../../state/selection.js";
import { useView } from "../../state/views.js";
import { Pager } from "../../ui/diagram/pager.jsx";
import { count, number } from "../../ui/format.js";
import { Words } from "../../ui/symbols.jsx";

/** @param {{equations: [string, string][], total: number, refuted: number, onMore(): void}} props */
export const Equations = ({ equations, total, refuted, onMore }) => (
  <div class="chips">
    {total === 0 && <span class="note">None fit the same contexts yet.</span>}
    {equations.map(([expression, other]) => (
      <button key={`${expression}\n${other}`} type="button" class="symbols" {...selects({ expression, other })}>
        <Words>{expression}</Words> = <Words>{other}</Words>
      </button>
    ))}
    {total > equations.length && (
      <button type="button" class="quiet" onClick={onMore}>
        {number(total - equations.length)} more…
      </button>
    )}
    {refuted > 0 && <span class="note">Left out: {count(refuted, "equation")} that the answers contradict.</span>}
  </div>
);

/** @param {{seen: boolean}} props */
export function Inferred({ seen }) {
  const [starts, setStarts] = useState([0]);
  const { view } = useView("inferred", seen ? starts[starts.length - 1] : null, 200);
  if (!view) return <div class="chips" />;
  return (
    <div class="chips">
      {(starts.length > 1 || view.next > 0) && (
        <Pager
          what="inferences"
          back={starts.length > 1 ? () => setStarts(starts.slice(0, -1)) : undefined}
          forward={view.next && view.next !== starts.at(-1) ? () => setStarts([...starts, view.next]) : undefined}
        >
          {starts.length}
        </Pager>
      )}
      {view.rows.length === 0 && (
        <span class="note">
          Nothing is inferred {view.next || starts.length > 1 ? "in this part of the matrix" : "yet"}.
        </span>
      )}
      {view.rows.map(({ words, answer }) => {
        const sentence = words.join(" ");
        return (
          <button
            key={sentence}
            type="button"
            class={pinned.value?.sentence === sentence ? "symbols lit" : "symbols"}
            {...selects({ sentence })}
          >
            <span role="img" aria-label={answer === "yes" ? "accepted:" : "rejected:"}>
              {answer === "yes" ? "✓" : "✗"}
            </span>{" "}
            <Words>{sentence}</Words>
          </button>
        );
      })}
    </div>
  );
}
