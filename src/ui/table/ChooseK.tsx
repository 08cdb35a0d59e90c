import type { JSX } from 'preact';

export function ChooseK(): JSX.Element | null {
  return null;
}
