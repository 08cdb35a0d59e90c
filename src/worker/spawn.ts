import RunWorker from './worker.ts?worker';

export function spawnWorker(): Worker {
  return new RunWorker();
}
