import { expose } from 'comlink';
import { createHost } from './host.ts';

expose(createHost((message, transfer) => postMessage(message, { transfer })));
