import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ProblemError } from '../../data/problem.ts';
import { words } from '../names.ts';
import { useStore } from '../store.ts';
import { Button } from './Button.tsx';

/** With `html`, a document pastes a table; a spreadsheet or an editor takes the text. */
export interface Clipping {
  readonly text: string;
  readonly html?: string;
}

export async function copy({ text, html }: Clipping): Promise<void> {
  const blobs = Object.entries({ 'text/plain': text, ...(html && { 'text/html': html }) }).map(
    ([type, content]) => [type, new Blob([content], { type })] as const,
  );
  try {
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  } catch {
    throw new ProblemError('clipboard');
  }
}

interface CopyButtonProps {
  readonly label: string;
  /** Undefined if it was cancelled. */
  readonly content: () => Clipping | Promise<Clipping | undefined>;
}

/** Milliseconds for which the button says that it has copied. */
const CONFIRMATION = 2000;

export function CopyButton({ label, content }: CopyButtonProps): JSX.Element {
  const store = useStore();
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION);
    return () => clearTimeout(timer);
  }, [copied]);
  const onClick = (): void => {
    Promise.resolve()
      .then(content)
      .then((clipping) => clipping && copy(clipping).then(() => setCopied(true)))
      .catch(store.report);
  };
  return (
    <span class="copy">
      <Button label={label} icon="copy" onClick={onClick} />
      <span class="copied" aria-live="polite">
        {copied && words(store).copied}
      </span>
    </span>
  );
}
