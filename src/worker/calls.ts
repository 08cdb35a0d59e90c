import { fetched } from '../data/problem.ts';
import type { Job } from './job.ts';
import { show, timelines } from './show.ts';

/** The calls that the first picture needs. The others are fetched later. */
const FIRST_CALLS = { show, timelines };

/** All that the page can ask. Each input says everything needed, so a fresh worker gives the same answer. */
type Calls = typeof FIRST_CALLS & typeof import('./later-calls.ts');

export type CallName = keyof Calls;
export type Input<Name extends CallName> = Parameters<Calls[Name]>[0];
export type Output<Name extends CallName> = Awaited<ReturnType<Calls[Name]>>;
export type News<Name extends CallName> = Parameters<Calls[Name]>[1] extends Job<infer Item> ? Item : never;

export async function callOf(name: CallName): Promise<Calls[CallName]> {
  const later = name in FIRST_CALLS ? null : await fetched(import('./later-calls.ts'));
  return ({ ...FIRST_CALLS, ...later } as Calls)[name];
}
