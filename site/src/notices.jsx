import { status } from "./state/learner.js";
import { dismiss, notices } from "./state/notices.js";
import { change, removeSteps, session } from "./state/session.js";
import { Words } from "./ui/symbols.jsx";

/** @param {{of: import("./types.js").Conflict}} props */
function Conflict({ of: { sentence, line, starred, steps } }) {
  const dropExample = () =>
    change({
      examples: session.value.examples
        .split(/\r\n|[\n\r\u2028\u2029]/)
        .filter((_, i) => i + 1 !== line)
        .join("\n"),
    });
  return (
    <div class="notice error row" role="alert">
      <p>
        Conflict: <Words>{sentence}</Words> is {starred ? "a starred" : "an"} example (line {line}), but you answered{" "}
        {starred ? "yes" : "no"}. The example counts until you settle it.
      </p>
      <button type="button" onClick={() => removeSteps(steps)}>
        Keep the example
      </button>
      <button type="button" onClick={dropExample}>
        Keep my answer
      </button>
    </div>
  );
}

export const Notices = () => (
  <div class="notices">
    {status.value?.conflicts?.slice(0, 1).map((conflict) => (
      <Conflict key={conflict.line} of={conflict} />
    ))}
    {Object.entries(notices.value).map(([topic, { text, error, action }]) => (
      <div key={topic} class={error ? "notice error row" : "notice row"} role={error ? "alert" : "status"}>
        <p>{text}</p>
        {action && (
          <button type="button" onClick={action.run}>
            {action.label}
          </button>
        )}
        <button type="button" class="quiet" aria-label="Dismiss" onClick={() => dismiss(topic)}>
          ✕
        </button>
      </div>
    ))}
  </div>
);
