import { createHash } from 'node:crypto';
import { readKeys, writeKeys } from '../../src/state/link/keys.ts';
import { readLink } from '../../src/state/link/link.ts';
import { createJob } from '../../src/worker/job.ts';
import { show } from '../../src/worker/show.ts';

export const newJob = () => createJob(1, new AbortController().signal, () => {});

/** What a link opens, with the keys of `patch` on top. It must have no mistake in it. */
export function snapshotOf(link, patch?) {
  const { snapshot, problems } = readLink(patch ? writeKeys({ ...readKeys(link).keys, ...patch }) : link);
  if (problems.length > 0) throw new Error(`${link}: ${JSON.stringify(problems)}`);
  return snapshot;
}

/** The first run of a link, as the worker's calls take it. */
export function runInputOf(link) {
  const { source, runs } = snapshotOf(link).document;
  return { source, run: runs[0] };
}

/** What the worker shows for a link. */
export function showLink(link, patch?, job = newJob()) {
  const { document, cursor, view } = snapshotOf(link, patch);
  const details = { axes: view.axes, selection: view.select, trails: true, rings: true, drawingId: null };
  return show({ ...document, ...cursor, ...details }, job);
}

/** The first run's frame. */
export async function frameOf(link, patch?) {
  return (await showLink(link, patch)).frames[0];
}

export const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);
