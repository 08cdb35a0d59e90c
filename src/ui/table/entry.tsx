import type { JSX } from 'preact';

export function followTables(): void {}

export function TableOverlay(): JSX.Element | null {
  return null;
}
