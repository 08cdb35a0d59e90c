import { clusteredRows } from './dataset.ts';
import type { Job } from './job.ts';
import { findBest } from './search.ts';
import { show, timelines } from './show.ts';
import { tableCalls } from './table/calls.ts';
import { worksheet } from './worksheet.ts';

/** All that the page can ask. Each input says everything needed, so a fresh worker gives the same answer. */
export const calls = { show, timelines, findBest, worksheet, clusteredRows, ...tableCalls };

type Calls = typeof calls;

export type CallName = keyof Calls;
export type Input<Name extends CallName> = Parameters<Calls[Name]>[0];
export type Output<Name extends CallName> = Awaited<ReturnType<Calls[Name]>>;
export type News<Name extends CallName> = Parameters<Calls[Name]>[1] extends Job<infer Item> ? Item : never;
