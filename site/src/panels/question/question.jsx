import { answerable, halted, progress, resume, status, stop } from "../../state/learner.js";
import { addSteps, answer, look, opened, session } from "../../state/session.js";
import { story } from "../../state/story.js";
import { Changed, ClaimText, Decided } from "../../ui/event.jsx";
import { capital, count, number } from "../../ui/format.js";
import { Panel } from "../../ui/panel.jsx";
import { useQuestionPlace } from "../../ui/waiting.jsx";
import { Findings } from "../guesses.jsx";
import { Asked } from "./asked.jsx";
import { Frames } from "./frames.jsx";
import { Player, playing } from "./player.jsx";
import { showSeveral } from "./several.jsx";
import "./question.css";

/** @import { Answer, Status } from "../../types.js" */

/** @param {Answer} verdict */
export function answerQuestion(verdict) {
  playing.value = false;
  // An answer only ever goes to the question that is on screen.
  const question = answerable.value && status.value?.question;
  if (question) answer(question.words, verdict);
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
  // Its slider must not go away in the middle of a drag.
  if (run?.ready && run.can.guess && !run.faults?.length && run.method.name === session.value.method) {
    return <Findings run={run} />;
  }
  if (work && (run || work.working)) {
    return (
      <Message title={work.answered ? `Working: ${count(work.answered, "answer")}…` : "Working…"}>
        <progress
          aria-label="Progress"
          {...(work.exact && { value: work.answered, max: (work.answered ?? 0) + (work.remaining ?? 0) })}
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
  return <Asked of={run.question} />;
}

/** @param {{run: Status}} props */
function Finished({ run: { open, stopped } }) {
  if (open.length === 0) {
    return (
      <Message title="Finished: nothing is left to ask.">
        <span class="note">Is a sentence missing? Add it to the examples.</span>
      </Message>
    );
  }
  return (
    <div class="unsettled">
      <strong>{stopped ? "Stopped at a limit." : "Nothing is left to ask, but this is still open:"}</strong>
      <ul>
        {open.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </div>
  );
}

/** @param {{run: Status}} props */
function Tally({ run: { answered, question, remaining, exact, saved } }) {
  return (
    <span class="note tally">
      <strong data-testid="answered">{answered} answered</strong>
      {question && remaining >= 0 && ` · ${exact ? "" : "at most "}${number(remaining)} left`}
      {saved > 0 && ` · ${number(saved)} saved`}
    </span>
  );
}

/** @param {{run: Status}} props */
function Testing({ run: { question, stage } }) {
  const claim = story.value?.testing;
  if (!question) return null;
  if (!claim) return <span class="testing note">{capital(stage)}</span>;
  return (
    <span class="testing" data-testid="testing">
      <strong>Testing</strong> <ClaimText of={claim} />
    </span>
  );
}

/** What came of the last answer. */
function Outcome() {
  const event = story.value?.latest;
  return (
    <div class="outcome" data-testid="outcome">
      {event ? (
        <>
          <p>
            <Decided of={event} />
          </p>
          <p>
            <Changed of={event} />
          </p>
        </>
      ) : (
        status.value?.answered === 0 && <p class="note">What each answer decides and changes will show here.</p>
      )}
    </div>
  );
}

/** @type {[Answer, string][]} */
const buttons = [
  ["yes", "Y"],
  ["no", "N"],
  ["skip", "S"],
];

/** @param {{waiting: boolean}} props */
function Controls({ waiting }) {
  const run = status.value;
  const { view, exercise } = session.value;
  return (
    <div class="row answering">
      <div class="row">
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
      </div>
      {view?.at ? (
        <button type="button" onClick={() => look({ at: "" })}>
          Back to the latest
        </button>
      ) : (
        run?.ready && run.hasTarget && !exercise && <Player waiting={waiting} />
      )}
    </div>
  );
}

export function Question() {
  const [run, place] = [status.value, useQuestionPlace()];
  const asks = run?.method.asks ?? true;
  const calm = !halted.value && !progress.value;
  const waiting = Boolean(run?.question) && calm;
  const hint = waiting
    ? "Is this a sentence? Judge its form, not its sense: odd but grammatical is a yes."
    : "When the learner needs to know whether something is a sentence, it asks here.";
  const tools = run?.ready && (
    <>
      <Testing run={run} />
      <Tally run={run} />
    </>
  );
  return (
    <Panel
      id="question"
      title="Question"
      hint={asks ? hint : "None: this method learns from the text alone."}
      tools={tools}
    >
      <div class={run?.question && run.can.group ? "posed grouped" : "posed"}>
        <div
          ref={place}
          class="stage"
          aria-live={playing.value || progress.value ? "off" : "polite"}
          aria-atomic="true"
        >
          <Stage />
        </div>
        {waiting && run?.frames && <Frames key={opened.value} of={run.frames} />}
        {waiting && !run?.method.predicts && (
          <button type="button" class="quiet further" onClick={showSeveral}>
            Answer several…
          </button>
        )}
        {calm && run?.ready && !run.question && run.can.check && (
          <button type="button" class="further" onClick={() => addSteps([{ check: true }])}>
            Check more
          </button>
        )}
      </div>
      {asks && <Controls waiting={waiting} />}
      {asks && <Outcome />}
    </Panel>
  );
}
