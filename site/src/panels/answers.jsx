import { useState } from "preact/hooks";
import { useView } from "../state/views.js";
import { EvidenceList } from "../ui/evidence.jsx";
import { count } from "../ui/format.js";
import { Choice } from "../ui/menu.jsx";
import { Panel } from "../ui/panel.jsx";

/** @import { Evidence } from "../types.js" */

const filters = { "": "all", yes: "yes", no: "no", skip: "skipped" };
const pageSize = 30;

export function Answers() {
  const [search, setSearch] = useState("");
  const [answer, setAnswer] = useState("");
  const [limit, setLimit] = useState(pageSize);
  const { view } = useView("answers", { search, answer, limit });
  return (
    <Panel id="answers" title="Answers" hint="Every answer, newest first. Change or remove any of them.">
      <div class="row">
        <input
          type="search"
          aria-label="Search the answers"
          placeholder="Search"
          dir="auto"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Choice label="Show" value={answer} options={filters} onChange={setAnswer} />
      </div>
      {view && (
        <div class="scrolls">
          <EvidenceList of={view.rows} />
          {view.rows.length === 0 && <p class="note">{search || answer ? "No answer matches." : "None yet."}</p>}
          {view.dormant && (
            <>
              <p class="note">Kept but not used, being examples now or having a word that no example has:</p>
              <EvidenceList of={view.dormant} />
            </>
          )}
          {(view.more || view.dormant?.length === limit) && (
            <button type="button" class="quiet" onClick={() => setLimit(limit + 5 * pageSize)}>
              More answers…
            </button>
          )}
          {view.unlisted > 0 && (
            <p class="note">The target's last {count(view.unlisted, "rejection")} are used but not listed.</p>
          )}
        </div>
      )}
    </Panel>
  );
}
