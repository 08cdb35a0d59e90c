import { expose } from 'comlink';
import { toProblem } from '../data/problem.ts';
import { type CallName, calls } from './calls.ts';
import { createJob, type Job } from './job.ts';

const running = new Map<number, AbortController>();

const api = {
  async run(id: number, name: CallName, input: unknown): Promise<unknown> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const call = calls[name] as (input: unknown, job: Job<unknown>) => Promise<unknown>;
      return await call(
        input,
        createJob(id, controller.signal, (message) => postMessage(message)),
      );
    } catch (error) {
      // As plain data: an Error would reach the page without its code.
      throw toProblem(error);
    } finally {
      running.delete(id);
    }
  },

  cancel(id: number): void {
    running.get(id)?.abort();
  },

  /** Takes a lock that the browser releases when this worker dies, which fires no event of its own. */
  holdLock(name: string): Promise<void> {
    return new Promise((held, refused) => {
      const forever = (): Promise<never> => new Promise(() => held());
      navigator.locks.request(name, forever).catch(refused);
    });
  },
};

export type WorkerApi = typeof api;

expose(api);
