import type { JSX } from 'preact';

interface OpenButtonProps {
  readonly label: string;
  /** What the browser's dialog lists. The page goes by a file's content all the same. */
  readonly accept?: string;
  readonly primary?: boolean;
}

/** Chooses a file, which the shell then opens just as if it had been dropped. */
export function OpenButton({ label, accept, primary }: OpenButtonProps): JSX.Element {
  return (
    <label class={primary ? 'button button-primary' : 'button'}>
      <input class="hidden" type="file" accept={accept} data-opens />
      {label}
    </label>
  );
}
