import type { JSX } from 'preact';

export function LessonsPanel(): JSX.Element | null {
  return null;
}
