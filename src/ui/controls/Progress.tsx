import type { JSX } from 'preact';
import { words } from '../names.ts';
import { Button } from './Button.tsx';

interface ProgressProps {
  readonly label: string;
  /** From 0 to 1. */
  readonly fraction: number;
  readonly onCancel: () => void;
}

/** A long job under way. */
export function Progress({ label, fraction, onCancel }: ProgressProps): JSX.Element {
  return (
    <div class="progress">
      <label>
        {label}
        <progress value={fraction} />
      </label>
      <Button label={words().cancel} onClick={onCancel} />
    </div>
  );
}
