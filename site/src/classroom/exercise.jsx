export const ExerciseBar = () => null;
