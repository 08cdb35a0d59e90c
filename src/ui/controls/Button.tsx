import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

interface ButtonProps {
  readonly label: string;
  readonly onClick: () => void;
  readonly icon?: IconName;
  /** `icon` shows the icon alone, and keeps the label for screen readers and the tooltip. */
  readonly kind?: 'primary' | 'quiet' | 'icon';
  /** An unavailable button keeps the focus, which a disabled one would drop. */
  readonly unavailable?: boolean;
  readonly pressed?: boolean;
  /** The tooltip. */
  readonly hint?: string;
}

export function Button({ label, onClick, icon, kind, unavailable, pressed, hint }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={kind ? `button button-${kind}` : 'button'}
      title={hint ?? (kind === 'icon' ? label : undefined)}
      aria-disabled={unavailable}
      aria-pressed={pressed}
      onClick={() => unavailable || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span class={kind === 'icon' ? 'hidden' : 'button-label'}>{label}</span>
    </button>
  );
}
