export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values) => quantile(values, 0.5);

const rounded = (n) => Number(n.toPrecision(n < 100 ? 2 : 3)).toLocaleString("en", { maximumFractionDigits: 4 });
export const ms = (n) => (n < 1000 ? `${rounded(n)} ms` : `${rounded(n / 1000)} s`);
export const mb = (n) => `${rounded(n)} MB`;
export const times = (n) => `${rounded(n)} ×`;
export const spread = (values) => `median ${ms(median(values))}, 95% within ${ms(quantile(values, 0.95))}`;
