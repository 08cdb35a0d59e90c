import { type Remote, wrap } from 'comlink';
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
  hear(message: JobMessage): void;
}

const pending = new Map<number, Pending>();
let current: Remote<WorkerApi> | null = null;
let lastId = 0;

/** The worker, started if there is none. When it dies, every open call is put to a new one. */
export function connect(): Remote<WorkerApi> {
  if (current) return current;
  const worker = spawnWorker();
  const remote = wrap<WorkerApi>(worker);
  const replace = (): void => {
    if (current !== remote) return;
    current = null;
    worker.terminate();
    for (const call of [...pending.values()]) call.send();
  };
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    replace();
  });
  worker.addEventListener('message', ({ data }: MessageEvent<JobMessage>) =>
    pending.get(data.job)?.hear(data),
  );
  const lock = `kmeans-live-${Math.random()}`;
  remote
    .holdLock(lock)
    .then(() => navigator.locks.request(lock, replace))
    // Pages on plain http or file: have no locks. There, only the error event tells of a crash.
    .catch(() => undefined);
  current = remote;
  return remote;
}

/** Runs one of the worker's calls. Rejects with a ProblemError if it fails. */
export function call<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  { signal, onProgress, onNews }: CallOptions<News<Name>> = {},
): Promise<Output<Name>> {
  const id = ++lastId;
  let attempts = 0;
  let cancel = (): void => undefined;
  return new Promise<Output<Name>>((resolve, reject) => {
    signal?.throwIfAborted();
    cancel = () => {
      pending.delete(id);
      void current?.cancel(id);
      reject(signal?.reason);
    };
    const fail = (error: unknown): void => {
      const { code, params } = toProblem(error);
      reject(new ProblemError(code, params));
    };
    const send = (): void => {
      if (attempts++ === MOST_CRASHES) fail(new ProblemError('workerCrashed'));
      else (connect().run(id, name, input) as Promise<Output<Name>>).then(resolve, fail);
    };
    const hear = (message: JobMessage): void =>
      'news' in message ? onNews?.(message.news as News<Name>) : onProgress?.(message.fraction);
    pending.set(id, { send, hear });
    signal?.addEventListener('abort', cancel);
    send();
  }).finally(() => {
    pending.delete(id);
    signal?.removeEventListener('abort', cancel);
  });
}
