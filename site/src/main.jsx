import "./ui/theme.css";
import { computed } from "@preact/signals";
import { render } from "preact";
import { Board } from "./board.jsx";
import { Brief, chosenPanels, Workspace, withoutLearner } from "./classroom/index.jsx";
import { Header } from "./header.jsx";
import "./double-click.js";
import { onKey } from "./keyboard.js";
import { Notices } from "./notices.jsx";
import { start } from "./state/address.js";
import { status } from "./state/learner.js";
import { embedded } from "./state/preferences.js";
import { Dialog } from "./ui/dialog.jsx";
import { Waiting } from "./ui/waiting.jsx";
import "./layout.css";
import "./print.css";

const chosen = computed(() => chosenPanels.value ?? (embedded ? ["question", "matrix", "grammar"] : []));

const Work = () => (withoutLearner.value ? <Workspace /> : <Board only={chosen.value} />);

start();
addEventListener("keydown", onKey);
render(
  <>
    <Header />
    <main>
      <Notices />
      <Brief />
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
