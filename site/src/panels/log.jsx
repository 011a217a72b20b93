import { useEffect, useState } from "preact/hooks";
import { status } from "../state/learner.js";
import { look } from "../state/session.js";
import { useOnScreen, useView } from "../state/views.js";
import { Changed, Decided } from "../ui/event.jsx";
import { number } from "../ui/format.js";
import { Panel } from "../ui/panel.jsx";
import "./log.css";

const eventsAtOnce = 30;

export function Log() {
  const [ref, , seen] = /** @type {typeof useOnScreen<HTMLDivElement>} */ (useOnScreen)();
  const [limit, setLimit] = useState(eventsAtOnce);
  const [part, setPart] = useState(0);
  const { view } = useView("log", seen ? limit : null, 0, part);
  useEffect(() => {
    if (view?.pending) setPart(part + 1);
  }, [view]);
  const { answered = 0, total = 0 } = status.value ?? {};
  return (
    <Panel id="log" title="Log" hint="What each answer decided and changed. Click one to go back to it.">
      <div ref={ref} class="scrolls">
        {view?.pending && view.events.length === 0 && (
          <label>
            Reading the run… <progress value={view.read} max={total} />
          </label>
        )}
        {view && !view.pending && view.events.length === 0 && <p class="note">No answer has changed anything yet.</p>}
        <ol class="plain log">
          {view?.events.map((event) => (
            <li key={event.to}>
              <button
                type="button"
                aria-current={event.from <= answered && answered <= event.to ? "step" : undefined}
                onClick={() => look({ at: event.to < total ? String(event.to) : "" })}
              >
                <span class="note">
                  <span class="unseen">Answer </span>
                  {event.from < event.to && `${number(event.from)}–`}
                  {number(event.to)}
                </span>
                <span>
                  <Decided of={event} />
                </span>
                {event.addedCount + event.removedCount > 0 && (
                  <span class="changed">
                    <Changed of={event} />
                  </span>
                )}
              </button>
            </li>
          ))}
        </ol>
        {view?.more && (
          <button type="button" class="quiet" onClick={() => setLimit(limit + 2 * eventsAtOnce)}>
            Earlier…
          </button>
        )}
      </div>
    </Panel>
  );
}
