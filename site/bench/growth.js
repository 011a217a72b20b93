export function* growthRows() {}
