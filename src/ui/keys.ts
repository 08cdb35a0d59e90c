import { putToolDown } from '../state/editing.ts';
import { reset, stepBack, stepForward, togglePlay } from '../state/playback.ts';
import { redo, undo } from '../state/undo.ts';

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])';

/** Each key's action, and the focused controls, besides text fields, that have their own use for it. */
const KEYS: Readonly<Record<string, { readonly action: () => void; readonly ownedBy?: string } | undefined>> =
  {
    ' ': { action: togglePlay, ownedBy: 'button, summary, input:not([type=range]), .scroller' },
    arrowright: { action: stepForward, ownedBy: '[type=range], [type=radio], .scroller' },
    arrowleft: { action: stepBack, ownedBy: '[type=range], [type=radio], .scroller' },
    r: { action: reset },
    escape: { action: putToolDown },
    'control+z': { action: undo },
    'control+y': { action: redo },
  };

export function followKeys(): void {
  addEventListener('keydown', (event) => {
    // A browser that fills in a field sends an event without a key.
    if (event.defaultPrevented || event.altKey || event.shiftKey || !event.key) return;
    if (document.querySelector('dialog[open]')) return;
    const key = KEYS[`${event.ctrlKey || event.metaKey ? 'control+' : ''}${event.key.toLowerCase()}`];
    const target = event.target instanceof Element ? event.target : document.body;
    if (!key || target.matches(TYPING) || (key.ownedBy && target.matches(key.ownedBy))) return;
    event.preventDefault();
    if (!event.repeat || event.key !== ' ') key.action();
  });
}
