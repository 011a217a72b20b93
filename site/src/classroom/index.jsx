// What a course adds to the page: lessons, a student's sheet of problems, and the teacher's desk.
import { computed } from "@preact/signals";
import { LessonBar, lessonPanels } from "./lessons/lesson.jsx";
import { SheetBar } from "./sheet/bar.jsx";
import { problem } from "./sheet/sheet.js";
import "./classroom.css";

export { showEditor } from "./desk/editor.jsx";
export { showMarking } from "./desk/marking.jsx";
export { showLessons } from "./lessons/lesson.jsx";
export { Workspace } from "./sheet/workspace.jsx";

/** The ids of the only panels to show, if a lesson or a problem chooses them. */
export const chosenPanels = computed(() => problem.value?.panels ?? lessonPanels.value);

/** Whether the open problem is one without the learner, whose workspace replaces the panels. */
export const withoutLearner = computed(() => Boolean(problem.value) && problem.value?.kind !== "teach");

export const Brief = () => (
  <>
    <LessonBar />
    <SheetBar />
  </>
);
