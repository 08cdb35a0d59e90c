import { signal } from '@preact/signals';
import { type Problem, toProblem } from '../data/problem.ts';

/** What the page's alert shows. */
export const problems = signal<readonly Problem[]>([]);

/** Shows what went wrong. A cancellation is no problem. */
export function report(error: unknown): void {
  if (error instanceof DOMException && error.name === 'AbortError') return;
  problems.value = [toProblem(error)];
}

export function clearProblems(): void {
  if (problems.peek().length > 0) problems.value = [];
}
