import "./switch.css";

/**
 * A choice between two or three forms of one thing, all in sight.
 * @param {{label: string, value: string, options: Record<string, string>, onChange(value: string): void}} props
 */
export const Switch = ({ label, value, options, onChange }) => (
  <fieldset class="switch" aria-label={label}>
    {Object.entries(options).map(([key, text]) => (
      <button key={key} type="button" aria-pressed={key === value} onClick={() => onChange(key)}>
        {text}
      </button>
    ))}
  </fieldset>
);
