import "./ui/theme.css";
import { computed } from "@preact/signals";
import { render } from "preact";
import { ExerciseBar } from "./classroom/exercise.jsx";
import { LessonBar, lessonPanels } from "./classroom/lesson.jsx";
import { Header } from "./header.jsx";
import { onKey } from "./keyboard.js";
import { Notices } from "./notices.jsx";
import { panels } from "./panels/index.js";
import { Why } from "./panels/why.jsx";
import { start } from "./state/address.js";
import { halted, status } from "./state/learner.js";
import { embedded } from "./state/preferences.js";
import { session } from "./state/session.js";
import { Dialog } from "./ui/dialog.jsx";
import { full } from "./ui/panel.jsx";
import "./layout.css";
import "./print.css";

/** The ids of the panels that show, or "" for all. */
const chosen = computed(() => {
  const few =
    session.value.exercise?.panels ?? lessonPanels.value ?? (embedded ? ["question", "matrix", "grammar"] : []);
  return few.join(" ");
});

/** The results are those of the last examples that could be read. */
const stale = computed(() =>
  Boolean(halted.value || (status.value?.ready && status.value.faults?.some((f) => f.field === "examples"))),
);

function Board() {
  const shown = panels.filter(({ id }) => !chosen.value || chosen.value.split(" ").includes(id));
  const classes = [
    "board",
    chosen.value ? "few" : "all",
    stale.value && "stale",
    shown.some(({ id }) => id === full.value) && "zoomed",
  ];
  return (
    <div class={classes.filter(Boolean).join(" ")} data-panels={shown.length}>
      {shown.map(({ id, Panel }) => (
        <Panel key={id} />
      ))}
    </div>
  );
}

start();
addEventListener("keydown", onKey);
render(
  <>
    <Header />
    <main>
      <Notices />
      <LessonBar />
      <ExerciseBar />
      <Board />
    </main>
    <Why />
    <Dialog />
  </>,
  document.body,
);

// Once the learner has arrived, so that the offline copy does not compete with it.
const registration = status.subscribe((first) => {
  if (!first) return;
  queueMicrotask(registration);
  navigator.serviceWorker?.register("offline.js").catch(() => {});
});
