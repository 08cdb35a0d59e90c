import type { Store } from '../state/store.ts';

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])';

/** A key's action, and the focused controls, besides text fields, that have their own use for it. */
interface Key {
  readonly action: () => void;
  readonly ownedBy?: string;
}

export function followKeys({ playback, putToolDown, undo, redo }: Store): void {
  const keys: Readonly<Record<string, Key | undefined>> = {
    ' ': { action: playback.togglePlay, ownedBy: 'button, summary, input:not([type=range]), .scroller' },
    arrowright: { action: playback.stepForward, ownedBy: '[type=range], [type=radio], .scroller' },
    arrowleft: { action: playback.stepBack, ownedBy: '[type=range], [type=radio], .scroller' },
    r: { action: playback.reset },
    escape: { action: putToolDown },
    'control+z': { action: undo },
    'control+y': { action: redo },
  };
  addEventListener('keydown', (event) => {
    // A browser that fills in a field sends an event without a key.
    if (event.defaultPrevented || event.altKey || event.shiftKey || !event.key) return;
    if (document.querySelector('dialog[open]')) return;
    const key = keys[`${event.ctrlKey || event.metaKey ? 'control+' : ''}${event.key.toLowerCase()}`];
    const target = event.target instanceof Element ? event.target : document.body;
    if (!key || target.matches(TYPING) || (key.ownedBy && target.matches(key.ownedBy))) return;
    event.preventDefault();
    if (!event.repeat || event.key !== ' ') key.action();
  });
}
