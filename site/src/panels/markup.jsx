import { change, session } from "../state/session.js";
import { useView } from "../state/views.js";
import { Tick } from "../ui/menu.jsx";

/** @type {Record<string, string>} */
const readings = {
  brackets: "Brackets mark phrases",
  hyphens: "Hyphens part morphemes",
  glosses: "Glosses are not words",
};

/** Offers each convention that the examples seem to follow, and keeps showing those in use. */
export function MarkupChoice() {
  const { markup = [] } = session.value;
  const { view: seen = [] } = useView("markup", {});
  /** @type {(kind: string, on: boolean) => void} */
  function choose(kind, on) {
    const next = Object.keys(readings).filter((other) => (other === kind ? on : markup.includes(other)));
    change({ markup: next.length ? next : undefined });
  }
  const shown = Object.keys(readings).filter((kind) => markup.includes(kind) || seen.includes(kind));
  return shown.length === 0 ? null : (
    <div class={shown.length > markup.length ? "markup offered" : "markup"}>
      {shown.map((kind) => (
        <Tick key={kind} checked={markup.includes(kind)} onChange={(on) => choose(kind, on)}>
          {readings[kind]}
        </Tick>
      ))}
    </div>
  );
}
