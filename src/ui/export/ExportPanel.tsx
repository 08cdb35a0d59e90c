import type { JSX } from 'preact';

export function ExportPanel(): JSX.Element | null {
  return null;
}
