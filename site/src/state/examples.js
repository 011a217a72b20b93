// Editing the examples, and the settings that follow from what was typed.
import { computed } from "@preact/signals";
import { gallery } from "../gallery.js";
import { visit } from "./address.js";
import { ask, status } from "./learner.js";
import { dismiss, notify } from "./notices.js";
import { blank, change, opened, session } from "./session.js";

/** @import { Advice, Session } from "../types.js" */

/** In characters. A method that asks could be slow to start on more, so the advice comes first. */
const longText = 2000;

/** One line that the gallery's grammar rejects may be half typed, or a test of it. */
const foreignLines = 2;

/** The gallery language whose hidden target grammar the session has. */
export function galleryOrigin() {
  const { target, exercise } = session.value;
  return exercise ? undefined : gallery.find((language) => language.session.target === target)?.session;
}

/**
 * Leaves a gallery language for one's own. Nothing of it carries over but what the user chose.
 * @param {string} examples
 * @param {Advice} [advice] if it is already at hand
 */
export function startOwnLanguage(examples, advice) {
  const [now, origin] = [session.value, galleryOrigin()];
  const method = now.method === origin?.method ? blank.method : now.method;
  const words = now.words === origin?.words ? blank.words : now.words;
  const markup = String(now.markup) === String(origin?.markup) ? undefined : now.markup;
  const own = { examples, method, words, markup, target: "", names: undefined, steps: [] };
  // Answers by hand keep their autosave and their history entry.
  const answered = now.steps.some((step) => !step.target);
  if (answered) visit({ ...blank, ...own });
  else change(own, "examples");
  const earlier = answered ? " Your earlier answers do not count here; the browser's Back returns to them." : "";
  const text = `This is your own language now, and no target grammar answers.${earlier}`;
  notify("own", { text });
  if (advice) return heed(advice, examples, text);
  return advise("", examples).then((late) => heed(late, examples, text));
}

/**
 * @param {string} before
 * @param {string} after
 * @returns {Promise<Advice>}
 */
function advise(before, after) {
  const { words, markup, view } = session.value;
  const compare = Boolean(galleryOrigin()) && !view?.lesson;
  return ask("advice", { before, after, words, hyphens: markup?.includes("hyphens"), compare }).catch(() => ({}));
}

/** @type {Record<string, string>} */
const readings = {
  prose: "This is running text, so it is split into sentences.",
  natural: "Each line is read as a sentence of words.",
  formal: "These look like formal symbols, so they are read exactly as typed.",
  characters: "These lines have no spaces, so each character is read as a word.",
};

/**
 * Follows Go's advice on a text, unless it has changed since, or there is a target grammar for it.
 * @param {Advice} advice
 * @param {string} examples
 * @param {string} [said] what the notice already says
 */
function heed({ words, method, hyphens }, examples, said) {
  const now = session.value;
  if (now.examples !== examples || now.exercise || now.target) return;
  const told = [
    words && words !== now.words && `${readings[words]} Choose another way under Words.`,
    hyphens === "on" && "Hyphens part morphemes, each of which is read as a word.",
    hyphens === "off" && "Hyphens belong to their words.",
    method && method !== now.method && `The ${method} method guesses its types without asking.`,
  ].filter(Boolean);
  if (told.length === 0) return;
  const others = now.markup?.filter((kind) => !hyphens || kind !== "hyphens") ?? [];
  const markup = hyphens === "on" ? [...others, "hyphens"] : others;
  const patch = { words: words ?? now.words, method: method ?? now.method, markup: markup.length ? markup : undefined };
  change(patch, "examples");
  notify("own", { text: [said, ...told].join(" ").trim() });
}

/** @param {string} examples */
export async function editExamples(examples) {
  const [before, from, origin] = [session.value.examples, opened.value, galleryOrigin()];
  const theirs = origin?.examples.split("\n") ?? [];
  /** @param {string} text */
  const sharesLine = (text) => text.split("\n").some((line) => line.trim() && theirs.includes(line.trim()));
  const leaves = sharesLine(before) && !sharesLine(examples);
  const advice = () => advise(leaves ? "" : before, examples);
  // Advice that is at hand changes the session together with the text, so only one run starts.
  const early = examples.length > longText && status.value ? await advice() : undefined;
  if (opened.value !== from) return;
  if (leaves) return startOwnLanguage(examples, early);
  const asked = early ?? advice();
  change({ examples }, "examples");
  const advised = early ?? (await asked);
  const foreign = (advised.foreign ?? 0) >= foreignLines && galleryOrigin();
  if (foreign && session.value.examples === examples) return startOwnLanguage(examples);
  heed(advised, examples);
}

/** @param {string} words */
export function chooseWords(words) {
  dismiss("own"); // it may tell of another way
  change({ words });
}

// Whoever answers has read the notice, which would otherwise cover a view for the rest of the run.
computed(() => session.value.steps.length).subscribe((steps) => steps > 0 && dismiss("own"));
