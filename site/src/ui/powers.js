/** Fewer repeats, or fewer words, are read at a glance. */
const [longRun, longSentence] = [4, 6];

/**
 * A sentence with a long run of one word, written as a⁶ b⁶. Without such a run it is "".
 * @param {string[]} words
 */
export function withPowers(words) {
  /** @type {{word: string, times: number}[]} */
  const runs = [];
  for (const word of words) {
    const last = runs.at(-1);
    if (last?.word === word) last.times++;
    else runs.push({ word, times: 1 });
  }
  if (words.length < longSentence || runs.every(({ times }) => times < longRun)) return "";
  /** @param {number} n */
  const raised = (n) => String(n).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return runs.map(({ word, times }) => (times > 1 ? word + raised(times) : word)).join(" ");
}
