import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { ProblemError } from '../../data/problem.ts';
import { LARGEST_NUMBER, PLAIN_NUMBER, toAscii } from '../../data/table/read/characters.ts';
import { useStore } from '../store.ts';

interface NumberFieldProps {
  readonly label: string;
  readonly value: number | null;
  readonly onChange: (value: number) => void;
  /** The least and most for a whole number, which the up and down keys step. Without it any number will do. */
  readonly range?: readonly [number, number];
  /** Reads what is not a plain number, giving NaN if it cannot. */
  readonly parse?: (text: string) => number;
  readonly format?: (value: number) => string;
}

const GROUPED = /^-?\d{1,3}(?:[, ]\d{3})+$/;

/** Takes effect on Enter or on leaving the field. A value that cannot be used is refused with the reason. */
export function NumberField({
  label,
  value,
  onChange,
  range,
  parse,
  format = String,
}: NumberFieldProps): JSX.Element {
  const store = useStore();
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);

  const commit = (typed: string): void => {
    setDraft(null);
    const ascii = toAscii(typed).trim();
    const text = range && GROUPED.test(ascii) ? ascii.replace(/[, ]/g, '') : ascii;
    const number = PLAIN_NUMBER.test(text) ? Number(text) : (parse?.(text) ?? NaN);
    const params = { label, text: typed.slice(0, 40) };
    if (range && !(Number.isInteger(number) && number >= range[0] && number <= range[1])) {
      store.report(new ProblemError('field-range', { ...params, least: range[0], most: range[1] }));
    } else if (!(Math.abs(number) <= LARGEST_NUMBER)) store.report(new ProblemError('field-number', params));
    else {
      store.clearProblems();
      if (number !== value) onChange(number);
    }
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') setDraft(null);
    if (!range || event.isComposing || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    const next = value === null ? range[0] : value + (event.key === 'ArrowUp' ? 1 : -1);
    commit(String(Math.min(range[1], Math.max(range[0], next))));
  };

  return (
    <div class="field">
      <label for={id} class="field-label">
        {label}
      </label>
      <input
        id={id}
        type="text"
        inputMode={range ? 'numeric' : 'text'}
        autocomplete="off"
        value={draft ?? (value === null ? '' : format(value))}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => commit(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
