import { change, look, looking, session } from "../../state/session.js";
import { useOnScreen, useView } from "../../state/views.js";
import { Explorer } from "../../ui/diagram/explorer.jsx";
import { DiagramExports } from "../../ui/diagram/exports.jsx";
import { count, number } from "../../ui/format.js";
import { Choice, Tick } from "../../ui/menu.jsx";
import { Panel } from "../../ui/panel.jsx";
import { Changes } from "./changes.jsx";
import { Lattice } from "./lattice.jsx";
import "./restructuring.css";

const showing = looking("restructuring");
const page = looking("changes-page");

/** In the order in which they are applied. */
const steps = [
  ["hierarchy", "Hierarchy", "rewrites a type to one that fits more contexts, where that is safe."],
  ["generalise", "Generalise", "does so everywhere, which can enlarge the language."],
  ["unfold", "Unfold", "removes rules that follow from other rules."],
  ["fold", "Fold", "shortens rules with the types that have a single rule."],
];

const views = { changes: "Changed rules", lattice: "Type lattice", text: "Lattice as text" };

/** Generalising is a form of the hierarchy, so it goes on and off with that. */
function Switches() {
  const on = new Set(session.value.restructure);
  if (on.has("generalise")) on.add("hierarchy");
  /**
   * @param {string} step
   * @param {boolean} wanted
   */
  function set(step, wanted) {
    if (wanted) on.add(step);
    else on.delete(step);
    if (step === "hierarchy") on.delete("generalise");
    const restructure = steps.map(([name]) => name).filter((name) => on.has(name));
    change({ restructure: restructure.length ? restructure : undefined });
  }
  return (
    <div class="switches">
      {steps.map(([step, name, effect]) => (
        <Tick key={step} checked={on.has(step)} onChange={(wanted) => set(step, wanted)}>
          <strong>{name}</strong> {effect}
        </Tick>
      ))}
    </div>
  );
}

export function Restructuring() {
  const [ref, seen] = /** @type {typeof useOnScreen<HTMLDivElement>} */ (useOnScreen)();
  const { restructure = [] } = session.value;
  const usual = restructure.length ? "changes" : "lattice";
  const shown = Object.hasOwn(views, showing.value) ? showing.value : usual;
  const { view, error } = useView("restructuring", Number(page.value) | 0, seen ? 0 : 700);
  const hint =
    view && restructure.length ? (
      <>
        <strong data-testid="restructured">
          {count(view.before, "rule")} before, {number(view.after)} after.
        </strong>{" "}
        {restructure.includes("generalise") ? "The language may have grown." : "The language is the same."}
      </>
    ) : (
      `Ways to make the grammar smaller.${view ? ` It has ${count(view.before, "rule")}.` : ""}`
    );
  const tools = (
    <>
      <Choice
        label="Show in restructuring"
        hideLabel
        value={shown}
        options={views}
        onChange={(choice) => look({ restructuring: choice === usual ? "" : choice })}
      />
      <DiagramExports name="lattice" within={ref} drawn={shown === "lattice"} route="latticeDot" query={{}} />
    </>
  );
  return (
    <Panel id="restructuring" title="Restructuring" hint={hint} tools={tools}>
      <Explorer name="restructuring" root={ref}>
        <Switches />
        {error && <p class="fault">{error}</p>}
        {shown !== "changes" && <Lattice seen={seen} asText={shown === "text"} />}
        {shown === "changes" &&
          view &&
          (view.changeCount ? (
            <Changes view={view} onPage={(n) => look({ "changes-page": n ? String(n) : "" })} />
          ) : (
            <p class="note">
              {restructure.length ? "These steps change no rule." : "Switch a step on to see its changes."}
            </p>
          ))}
      </Explorer>
    </Panel>
  );
}
