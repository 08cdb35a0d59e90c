import { type ReadonlySignal, signal } from '@preact/signals';

function follow(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

export const prefersDark = follow('(prefers-color-scheme: dark)');
export const prefersStillness = follow('(prefers-reduced-motion: reduce)');
