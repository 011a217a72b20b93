import { current, halted, progress, resume, status, stop } from "../state/learner.js";
import { addSteps, answer, look, session } from "../state/session.js";
import { capital, count, number } from "../ui/format.js";
import { Panel } from "../ui/panel.jsx";
import { Sentence, Words } from "../ui/symbols.jsx";
import { useQuestionPlace } from "../ui/waiting.jsx";
import { Findings } from "./guesses.jsx";
import { Player, playing } from "./player.jsx";
import { showSeveral } from "./several.jsx";
import "./question.css";

/** @import { Answer, Question as Asked, Status } from "../types.js" */

/** @param {Answer} verdict */
export function answerQuestion(verdict) {
  playing.value = false;
  // An answer only ever goes to the question that is on screen.
  const question = current.value && status.value?.question;
  if (question) answer(question.words, verdict);
}

/** @param {{of: Asked}} props */
function Purpose({ of: { words, from, to, like, purpose, reason } }) {
  const expression = <Words>{words.slice(from, to).join(" ")}</Words>;
  if (purpose === "doubt") return reason;
  if (purpose === "confirm") return "The answer graph infers yes. Is that right?";
  if (purpose === "check" || from >= to) return "The grammar so far makes this sentence. Is it right?";
  if (to - from === words.length) return "Can this expression stand alone, as a whole sentence?";
  if (like) {
    return (
      <>
        Can {expression} stand where <Words>{like}</Words> does?
      </>
    );
  }
  return (
    <>
      Does the expression {expression} fit the context{" "}
      <Words>{[...words.slice(0, from), "_", ...words.slice(to)].join(" ")}</Words>?
    </>
  );
}

const haltings = {
  stopped: "Stopped. Nothing is lost: change the examples or the method, or go on.",
  crashed: "This session could not be computed. Nothing is lost: try fewer examples or another method.",
  unloaded: "The learner could not be downloaded.",
};

/** @param {{title: string, children?: import("preact").ComponentChildren}} props */
const Message = ({ title, children }) => (
  <div class="message">
    <strong>{title}</strong>
    <div class="row">{children}</div>
  </div>
);

function Stage() {
  const [run, work, halt] = [status.value, progress.value, halted.value];
  if (halt) {
    return (
      <Message title={haltings[halt.cause]}>
        <span class="note">{halt.detail}</span>
        <button type="button" class="primary" onClick={resume}>
          {halt.cause === "stopped" ? "Go on" : "Retry"}
        </button>
      </Message>
    );
  }
  if (work && (run || work.working)) {
    return (
      <Message title={work.answered ? `Working: ${count(work.answered, "answer")}…` : "Working…"}>
        <progress
          aria-label="Progress"
          {...(work.exact && { value: work.answered, max: (work.answered ?? 0) + (work.left ?? 0) })}
        />
        <button type="button" onClick={stop}>
          Stop
        </button>
      </Message>
    );
  }
  if (!run) return <Message title="Loading the learner…" />;
  if (!run.ready || (!run.question && run.faults?.some(({ field }) => field === "examples")))
    return <Message title="Write a few sentences of your language under Examples." />;
  if (!run.method.asks) return <Findings run={run} />;
  if (!run.question) return <Finished run={run} />;
  const { question } = run;
  const length = question.words.join(" ").length;
  return (
    <>
      <p
        class="asked"
        data-length={length > 90 ? "longest" : length > 36 ? "long" : "short"}
        data-testid="question"
        dir="auto"
      >
        <Sentence of={question} />
      </p>
      <p class={question.purpose === "doubt" ? "purpose doubt" : "purpose"}>
        <Purpose of={question} />
      </p>
    </>
  );
}

/** @param {{run: Status}} props */
const Finished = ({ run: { open, stopped, can } }) => (
  <Message
    title={
      open.length === 0
        ? "Finished: nothing is left to ask."
        : stopped
          ? "Stopped at a limit."
          : "Nothing is left to ask, but:"
    }
  >
    <span class="note">{open.join(" ") || "Is a sentence missing? Add it to the examples."}</span>
    {can.check && (
      <button type="button" onClick={() => addSteps([{ check: true }])}>
        Check more
      </button>
    )}
  </Message>
);

/** @param {{run: Status}} props */
function Tally({ run: { answered, question, left, exact, saved, stage } }) {
  const ahead = left < 0 ? stage : `${exact ? "" : "at most "}${number(left)} left`;
  return (
    <span class="note">
      <strong data-testid="answered">{answered} answered</strong>
      {question && ` · ${ahead}`}
      {saved > 0 && ` · ${number(saved)} saved`}
    </span>
  );
}

/** @type {[Answer, string][]} */
const buttons = [
  ["yes", "Y"],
  ["no", "N"],
  ["skip", "S"],
];

export function Question() {
  const run = status.value;
  const { view, exercise } = session.value;
  const waiting = Boolean(run?.question) && !halted.value && !progress.value;
  if (run && !run.method.asks) {
    return (
      <Panel
        id="question"
        title="Question"
        hint="None: this method learns from the text alone."
        tools={run.ready && <Tally run={run} />}
      >
        <div class="stage" aria-live="polite">
          <Stage />
        </div>
      </Panel>
    );
  }
  return (
    <Panel
      id="question"
      title="Question"
      hint="Is this a sentence of the language?"
      tools={run?.ready && <Tally run={run} />}
    >
      <div
        ref={useQuestionPlace()}
        class="stage"
        aria-live={playing.value || progress.value ? "off" : "polite"}
        aria-atomic="true"
      >
        <Stage />
      </div>
      <div class="row answering">
        {buttons.map(([verdict, key]) => (
          <button
            key={key}
            type="button"
            class={verdict}
            aria-keyshortcuts={key}
            aria-disabled={!waiting}
            data-key={key}
            onClick={() => answerQuestion(verdict)}
          >
            {capital(verdict)}
          </button>
        ))}
        {run && !run.method.predicts && (
          <button type="button" class="quiet" disabled={!waiting} onClick={showSeveral}>
            Answer several…
          </button>
        )}
      </div>
      <div class="row transport">
        {view?.at ? (
          <button type="button" onClick={() => look({ at: "" })}>
            Back to the latest
          </button>
        ) : (
          run?.ready && run.hasTarget && !exercise && <Player waiting={waiting} />
        )}
      </div>
    </Panel>
  );
}
