export const showExerciseForm = () => {};
