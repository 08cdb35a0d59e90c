import type { JSX } from 'preact';

export function LessonCard(): JSX.Element | null {
  return null;
}
