import { createHash } from 'node:crypto';
import { readLink } from '../../src/state/link.ts';
import { dataOf, runsOf } from '../../src/state/request.ts';
import { createJob } from '../../src/worker/job.ts';
import { show } from '../../src/worker/show.ts';

export const newJob = () => createJob(1, new AbortController().signal, () => {});

/** The settings of a link that must have no mistake in it, with `patch` on top. */
export function settingsOf(link, patch = {}) {
  const { settings, problems } = readLink(link);
  if (problems.length > 0) throw new Error(`${link}: ${JSON.stringify(problems)}`);
  return { ...settings, ...patch };
}

/** What the worker shows for a link. */
export function showLink(link, patch = {}) {
  const settings = settingsOf(link, patch);
  const { step, pick, axes, select: selection } = settings;
  const request = { data: dataOf(settings), runs: runsOf(settings), step, pick, axes, selection };
  return show({ ...request, trails: true, rings: true, drawingId: null }, newJob());
}

/** The first run's frame. */
export async function frameOf(link, patch = {}) {
  return (await showLink(link, patch)).frames[0];
}

export const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);
