/**
 * The badge that says how much is hidden behind a node.
 * @param {{count: number, x: number, y: number, title: string, onClick(): void}} props
 */
export function Hidden({ count, x, y, title, onClick }) {
  const width = 14 + 7 * String(count).length;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the text form has the same as a button
    <g class="hidden" transform={`translate(${x} ${y})`} onClick={onClick}>
      <title>{title}</title>
      <rect y={-7.5} width={width} height={15} rx={7.5} />
      <text x={width / 2}>+{count}</text>
    </g>
  );
}
