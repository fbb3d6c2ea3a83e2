/** The worker within the sandbox's frame. It runs one program, or reads the pages of scans. */
import { expose } from 'comlink';
import type { Ending, Program, Recognition, RunnerApi } from '../contracts/sandbox.ts';
import { javascript } from './javascript.ts';
import { recogniser } from './ocr.ts';
import { python } from './python.ts';

const unprepared = () => Promise.reject(new Error('The runtime was not prepared.'));

let run: (program: Program) => Ending | Promise<Ending> = unprepared;
let recognise: (image: Blob) => Promise<Recognition> = unprepared;

const api: RunnerApi = {
  async prepare(runtime, pack) {
    if (runtime === 'ocr') recognise = await recogniser(pack);
    else run = await { javascript, python }[runtime](pack);
  },
  run: async (program) => run(program),
  recognise: (image) => recognise(image),
};

addEventListener('message', ({ ports: [port] }) => port && expose(api, port), { once: true });
