import { computed } from "@preact/signals";
export const lessonPanels = computed(() => /** @type {string[] | undefined} */ (undefined));
export const LessonBar = () => null;
export const showLessons = () => {};
