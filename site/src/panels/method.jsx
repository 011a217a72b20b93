// The choice of a method, and its settings. Go's registry says what there is to choose.
import { status } from "../state/learner.js";
import { change, session } from "../state/session.js";
import { count } from "../ui/format.js";
import { Choice, Tick } from "../ui/menu.jsx";

function Forecast() {
  const run = status.value;
  if (!run?.ready || run.working || !run.question || run.remaining < 0) return null;
  return (
    <p class="note">{`This takes ${run.exact ? "" : "at most "}${count(run.answered + run.remaining, "question")}.`}</p>
  );
}

export function MethodChoice() {
  const { method, trusting } = session.value;
  const methods = status.value?.methods;
  const options = methods
    ? Object.fromEntries(methods.map((m) => [m.name, `${m.name}: ${m.summary}`]))
    : { [method]: method };
  const chosen = methods?.find(({ name }) => name === method);
  return (
    <>
      <Choice label="Method" value={method} options={options} onChange={(method) => change({ method })} />
      <Forecast />
      {chosen?.infers && (
        <Tick checked={Boolean(trusting)} onChange={(trusting) => change({ trusting })}>
          Trust an inferred yes, as the thesis does (can overgenerate)
        </Tick>
      )}
    </>
  );
}
