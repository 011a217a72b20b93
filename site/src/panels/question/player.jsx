// Moving through a run: the timeline, and the target grammar's answers.
import { effect, signal } from "@preact/signals";
import { current, status } from "../../state/learner.js";
import { askTarget, look, opened, session, TO_THE_END } from "../../state/session.js";
import "./player.css";

export const playing = signal(false);

let played = 0;

// Play starts slowly enough to read, and speeds up so that long runs end too.
effect(() => {
  if (!playing.value) {
    played = 0;
    return;
  }
  if (!current.value) return;
  if (!status.value?.question || !status.value.hasTarget || session.value.view?.at) {
    playing.value = false;
    return;
  }
  const timer = setTimeout(
    () => {
      const count = Math.ceil((played + 1) / 100);
      played += count;
      askTarget(count, "play");
    },
    Math.max(600 - 15 * played, 120),
  );
  return () => clearTimeout(timer);
});

opened.subscribe(() => {
  playing.value = false;
});

/** @param {{waiting: boolean}} props */
export function Player({ waiting }) {
  /**
   * @param {number} count
   * @param {string} [gesture]
   */
  function give(count, gesture) {
    playing.value = false;
    if (waiting) askTarget(count, gesture);
  }
  function toggle() {
    playing.value = waiting && !playing.value;
  }
  return (
    <fieldset class="row player" aria-label="Let the target answer">
      <span class="note" title="Let the target grammar answer">
        Target:
      </span>
      <button type="button" data-repeats aria-disabled={!waiting} onClick={() => give(1)}>
        Step
      </button>
      <button type="button" aria-disabled={!waiting} onClick={toggle}>
        {playing.value ? "Pause" : "Play"}
      </button>
      <button type="button" aria-disabled={!waiting} onClick={() => give(TO_THE_END, "finish")}>
        Finish
      </button>
    </fieldset>
  );
}

export function Timeline() {
  const total = status.value?.total ?? 0;
  const at = Math.min(Number(session.value.view?.at ?? total), total);
  return (
    <label class="timeline note">
      Timeline
      <input
        type="range"
        min="0"
        max={total}
        value={at}
        disabled={total === 0}
        aria-valuetext={`after ${at} of ${total} answers`}
        onInput={({ currentTarget: { value } }) => look({ at: Number(value) < total ? value : "" })}
      />
    </label>
  );
}
