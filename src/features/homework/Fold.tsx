import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

/** Its contents exist, and are worked out, only while it is open. */
export function Fold({
  title,
  open: atFirst = false,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [open, setOpen] = useState(atFirst);
  return (
    <details class="homework-fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="group">{children}</div>}
    </details>
  );
}
