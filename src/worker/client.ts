import { type Remote, wrap } from 'comlink';
import { randomId } from '../data/id.ts';
import { ProblemError, toProblem } from '../data/problem.ts';
import type { CallName, Input, News, Output } from './calls.ts';
import type { JobMessage } from './job.ts';
import { spawnWorker } from './spawn.ts';
import type { WorkerApi } from './worker.ts';

/** A call that has seen this many workers die is taken to be the cause. */
const MOST_CRASHES = 3;

export interface CallOptions<Item> {
  /** Cancels the call, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
  readonly onNews?: (news: Item) => void;
}

interface Pending {
  send(): void;
  /** Sends the call again after a worker has died, or fails it for the reason given if that keeps happening. */
  retry(reason: string): void;
  hear(message: JobMessage): void;
}

const pending = new Map<number, Pending>();
let current: { readonly worker: Worker; readonly remote: Remote<WorkerApi> } | null = null;
let lastId = 0;

function dropWorker(): Pending[] {
  current?.worker.terminate();
  current = null;
  return [...pending.values()];
}

/** The only way to stop work that never pauses. The open calls carry on in a new worker. */
export function restartWorker(): void {
  for (const call of dropWorker()) call.send();
}

/** The worker, started if there is none. When it dies, every open call is put to a new one. */
function connect(): Remote<WorkerApi> {
  if (current) return current.remote;
  const worker = spawnWorker();
  const remote = wrap<WorkerApi>(worker);
  const died = (reason: string): void => {
    if (current?.worker === worker) for (const call of dropWorker()) call.retry(reason);
  };
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    // A script that could not be fetched gives a bare event.
    died(event instanceof ErrorEvent ? 'workerCrashed' : 'notLoaded');
  });
  worker.addEventListener('message', ({ data }: MessageEvent<JobMessage>) =>
    pending.get(data.job)?.hear(data),
  );
  const lock = `kmeans-live-${randomId()}`;
  remote
    .holdLock(lock)
    .then(() => navigator.locks.request(lock, () => died('workerCrashed')))
    // Pages on plain http or file: have no locks. There, only the error event tells of a crash.
    .catch(() => undefined);
  current = { worker, remote };
  return remote;
}

/** Runs one of the worker's calls. Rejects with a ProblemError if it fails. */
export function call<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  { signal, onProgress, onNews }: CallOptions<News<Name>> = {},
): Promise<Output<Name>> {
  const id = ++lastId;
  let crashes = 0;
  let cancel = (): void => undefined;
  return new Promise<Output<Name>>((resolve, reject) => {
    signal?.throwIfAborted();
    cancel = () => {
      pending.delete(id);
      void current?.remote.cancel(id);
      reject(signal?.reason);
    };
    const fail = (error: unknown): void => {
      const { code, params } = toProblem(error);
      reject(new ProblemError(code, params));
    };
    const send = (): void => {
      (connect().run(id, name, input) as Promise<Output<Name>>).then(resolve, fail);
    };
    const retry = (reason: string): void =>
      ++crashes === MOST_CRASHES ? fail(new ProblemError(reason)) : send();
    const hear = (message: JobMessage): void =>
      'news' in message ? onNews?.(message.news as News<Name>) : onProgress?.(message.fraction);
    pending.set(id, { send, retry, hear });
    signal?.addEventListener('abort', cancel);
    send();
  }).finally(() => {
    pending.delete(id);
    signal?.removeEventListener('abort', cancel);
  });
}
