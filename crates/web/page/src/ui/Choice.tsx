import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  /** Each value, with its label. */
  options: [T, string][];
  value: T;
  onChange: (value: T) => void;
}

/** A row of radio buttons, drawn as one pill. */
export function Choice<T>({ label, options, value, onChange }: Props<T>): VNode {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={text}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}
