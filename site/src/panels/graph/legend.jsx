import { status } from "../../state/learner.js";
import { pinned } from "../../state/selection.js";
import { StateShape, verdicts } from "./figure.jsx";

/**
 * Names only the shapes and lines that are on show.
 * @param {{scene: import("../../types.js").GraphScene, witness: string}} props
 */
export function Legend({ scene, witness }) {
  const answers = Object.keys(verdicts).filter((answer) => scene.states.some((state) => state.answer === answer));
  const shapes = answers.map((answer) => ({ answer, merged: 1, text: verdicts[answer] }));
  if (scene.states.some((state) => state.merged > 1)) shapes.push({ answer: "", merged: 2, text: "merged" });
  const lines = [
    ["question", status.value?.question && "question"],
    ["pinned", pinned.value?.sentence && "selected"],
    ["witness", witness && "real answer"],
  ];
  return (
    <p class="legend note" aria-hidden="true">
      {shapes.map((shape) => (
        <span key={shape.text}>
          <svg viewBox="-14 -14 28 28" aria-hidden="true">
            <StateShape of={shape} />
          </svg>
          {shape.text}
        </span>
      ))}
      {lines.map(
        ([light, text]) =>
          text && (
            <span key={light}>
              <svg viewBox="0 0 28 28" aria-hidden="true">
                <path class={`edge ${light}`} d="M0 14H28" stroke="currentcolor" />
              </svg>
              {text}
            </span>
          ),
      )}
    </p>
  );
}
