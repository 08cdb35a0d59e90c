import type { JSX } from 'preact';

export function TablePanel(): JSX.Element | null {
  return null;
}
