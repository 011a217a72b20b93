import "./ui/theme.css";
import { computed } from "@preact/signals";
import { render } from "preact";
import { Board } from "./board.jsx";
import { ExerciseBar } from "./classroom/exercise.jsx";
import { LessonBar, lessonPanels } from "./classroom/lesson.jsx";
import { Header } from "./header.jsx";
import "./double-click.js";
import { onKey } from "./keyboard.js";
import { Notices } from "./notices.jsx";
import { start } from "./state/address.js";
import { status } from "./state/learner.js";
import { embedded } from "./state/preferences.js";
import { session } from "./state/session.js";
import { Dialog } from "./ui/dialog.jsx";
import { Waiting } from "./ui/waiting.jsx";
import "./layout.css";
import "./print.css";

const chosen = computed(
  () => session.value.exercise?.panels ?? lessonPanels.value ?? (embedded ? ["question", "matrix", "grammar"] : []),
);

const Work = () => <Board only={chosen.value} />;

start();
addEventListener("keydown", onKey);
render(
  <>
    <Header />
    <main>
      <Notices />
      <LessonBar />
      <ExerciseBar />
      <Work />
    </main>
    <Waiting />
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
