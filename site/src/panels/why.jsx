// From the pinned selection to the answers behind it.

import { useEffect, useState } from "preact/hooks";
import { status } from "../state/learner.js";
import { clearSelection, pinned } from "../state/selection.js";
import { look } from "../state/session.js";
import { useView } from "../state/views.js";
import { Decided } from "../ui/event.jsx";
import { EvidenceList } from "../ui/evidence.jsx";
import { count, number } from "../ui/format.js";
import { RuleText, TypeButton, Words } from "../ui/symbols.jsx";
import { Members } from "./grammar.jsx";
import "./why.css";

/** @import { Why as WhyView } from "../types.js" */

/** @param {{view: WhyView}} props */
function Inference({ view: { sentence, witness, equations } }) {
  return (
    <>
      {sentence && <EvidenceList of={[sentence]} />}
      {sentence?.source === "grammar" && (
        <p class="note">Nobody has answered this. The grammar so far predicts {sentence.answer}.</p>
      )}
      {witness && (
        <>
          <p>In the answer graph it ends in the same state as this real answer:</p>
          <EvidenceList of={[witness]} />
          <p>These equations lead from one to the other:</p>
          <ul class="plain">
            {equations?.map(([expression, representative]) => (
              <li key={expression}>
                <Words>{expression}</Words> = <Words>{representative}</Words>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

/** @param {{view: WhyView}} props */
function Apart({ view: { expression, others, apart } }) {
  const other = pinned.value?.other ?? "";
  return (
    <>
      <label class="choice">
        Tell it from
        <select
          value={other}
          onChange={(event) => {
            pinned.value = { ...pinned.value, other: event.currentTarget.value };
          }}
        >
          <option value="">another type's member…</option>
          {[...new Set([...others, other])].map((text) => text && <option key={text}>{text}</option>)}
        </select>
      </label>
      {apart && <EvidenceList of={apart} />}
      {other && !apart && (
        <p class="note">
          No context tells <Words>{expression}</Words> from <Words>{other}</Words> so far.
        </p>
      )}
    </>
  );
}

/** @param {{rule: number}} props */
function Origin({ rule }) {
  const [part, setPart] = useState(0);
  const { view } = useView("origin", rule, 0, part);
  useEffect(() => {
    if (view?.pending) setPart(part + 1);
  }, [view]);
  if (!view || view.pending) return <p class="note">Looking for how it arose…</p>;
  const { event, examples } = view;
  if (!event) return examples ? <p>It comes from the examples alone.</p> : null;
  return (
    <p>
      It arose with{" "}
      <button
        type="button"
        class="quiet"
        onClick={() => look({ at: event.to < (status.value?.total ?? 0) ? String(event.to) : "" })}
      >
        answer {number(event.to)}
      </button>
      <Decided of={event} />
    </p>
  );
}

/** @param {{view: WhyView}} props */
function Grounds({ view }) {
  const { rule, type, expression, cells, cellCount } = view;
  if (!type && !expression) return <p class="note">This is no longer in the grammar.</p>;
  return (
    <>
      {rule && (
        <p>
          <RuleText of={rule} />{" "}
          {expression && rule.right.some(({ type }) => type >= 0) && (
            <>
              makes <Words>{expression}</Words>
            </>
          )}
        </p>
      )}
      {rule && <Origin key={rule.id} rule={rule.id} />}
      {type && (
        <div class="type-head">
          <TypeButton of={type.symbol} />
          {type.symbol.type === 0 ? <span class="note">is a whole sentence.</span> : <Members of={type} room={70} />}
        </div>
      )}
      {type?.provisional && (
        <p class="note">
          {status.value?.method.asks
            ? "Provisional: it rests on questions that are still open."
            : "Provisional: it is a guess from the text."}
        </p>
      )}
      {expression && (
        <>
          <p>
            <Words>{expression}</Words> fits {status.value?.method.predicts && "at least "}
            {count(cellCount, "context")}
            {cellCount > cells.length && ", among them"}:
          </p>
          <EvidenceList of={cells} />
          <Apart view={view} />
        </>
      )}
    </>
  );
}

function Card() {
  const { view } = useView("why", pinned.value);
  return (
    <aside class="why stack" aria-label="Why" aria-live="polite">
      <div class="row">
        <h2>Why</h2>
        <button type="button" class="quiet" aria-label="Clear the selection" onClick={clearSelection}>
          ✕
        </button>
      </div>
      {view && (view.sentence ? <Inference view={view} /> : <Grounds view={view} />)}
    </aside>
  );
}

export const Why = () => (pinned.value ? <Card /> : null);
