import type { ComponentChildren, JSX } from 'preact';

/** A frame for a table that may be too wide or long for the panel. The keyboard can scroll it. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
