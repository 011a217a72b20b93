// What both graphs offer.
import { computed } from "@preact/signals";
import { status } from "../../state/learner.js";
import { look, looking } from "../../state/session.js";
import { Tick } from "../../ui/menu.jsx";
import { Switch } from "../../ui/switch.jsx";

export const asText = looking("graph-text");
const [chosen, apart] = [looking("graph"), looking("graph-apart")];

/** The thesis's methods are about the answers as given, and the others about the grammar. */
const usual = computed(() => (status.value?.method.predicts === false || apart.value ? "answers" : "learned"));

export const showsAnswers = computed(() => (chosen.value || usual.value) === "answers");

export const Which = () => (
  <Switch
    label="What the graph shows"
    value={showsAnswers.value ? "answers" : "learned"}
    options={{ learned: "Learned", answers: "Answers" }}
    onChange={(graph) => look({ graph: graph === usual.value ? "" : graph })}
  />
);

export const AsText = () => (
  <Tick checked={Boolean(asText.value)} onChange={(on) => look({ "graph-text": on ? "1" : "" })}>
    As text
  </Tick>
);
