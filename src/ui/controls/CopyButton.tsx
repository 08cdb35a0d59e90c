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

function asHtml(text: string): string {
  return Object.assign(document.createElement('pre'), { textContent: text }).outerHTML;
}

/**
 * Copies a clipping, and says whether it did: one that was cancelled is undefined. WebKit allows a write only within
 * the click itself, so this must be called there, with a promise of what is not yet known.
 */
export async function copy(content: Clipping | Promise<Clipping | undefined>): Promise<boolean> {
  const part = async (type: string): Promise<Blob> => {
    const clipping = await content;
    if (!clipping) throw new DOMException('There is nothing to copy.', 'AbortError');
    return new Blob([type === 'text/html' ? (clipping.html ?? asHtml(clipping.text)) : clipping.text], {
      type,
    });
  };
  const types = content instanceof Promise || content.html ? ['text/plain', 'text/html'] : ['text/plain'];
  const parts = types.map(part);
  const write = async (): Promise<void> =>
    navigator.clipboard.write([
      new ClipboardItem(Object.fromEntries(types.map((type, i) => [type, parts[i]]))),
    ]);
  const [written] = await Promise.allSettled([write(), ...parts]);
  if (!(await content)) return false;
  if (written.status === 'rejected') throw new ProblemError('clipboard');
  return true;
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
  const onClick = async (): Promise<void> => setCopied(await copy(content()));
  return (
    <span class="copy">
      <Button label={label} icon="copy" onClick={() => onClick().catch(store.report)} />
      <span class="copied" aria-live="polite">
        {copied && words(store).copied}
      </span>
    </span>
  );
}
