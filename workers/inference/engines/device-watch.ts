/** Neither library tells when its GPU device is lost or out of memory, so Loupe listens itself. */
import { Fault } from '../../contracts/failure.ts';

export type Trouble = 'device-lost' | 'out-of-memory';

interface GpuNews {
  gpu?: Trouble | 'device';
}

/**
 * Reports the trouble of every device that this thread asks for, until the returned function is
 * called. It must use nothing from outside itself: its text also runs in wllama's worker.
 */
export function watchDevices(
  onTrouble: (trouble: Trouble) => void,
  onDevice: (device: GPUDevice) => void,
): () => void {
  const { prototype } = GPUAdapter;
  const original = Reflect.get(prototype, 'requestDevice');
  const judge = (error: GPUError | null) => {
    if (error instanceof GPUOutOfMemoryError) onTrouble('out-of-memory');
    return error;
  };
  prototype.requestDevice = async function (this: GPUAdapter, descriptor) {
    const device = await original.call(this, descriptor);
    void device.lost.then(() => onTrouble('device-lost'));
    device.addEventListener('uncapturederror', ({ error }) => judge(error));
    const pop = device.popErrorScope.bind(device);
    device.popErrorScope = () => pop().then(judge);
    onDevice(device);
    return device;
  };
  return () => void (prototype.requestDevice = original);
}

export function troubleOf(trouble: Trouble, name: string): Fault {
  return trouble === 'out-of-memory'
    ? new Fault(trouble, `The GPU has too little free memory for ${name}.`)
    : new Fault(trouble, `The GPU dropped ${name}: it ran out of memory, or its driver was reset.`);
}

/** Runs `start` such that the workers which it spawns report their devices. It takes one at a time. */
export async function watchingWorkers<T>(
  onTrouble: (trouble: Trouble) => void,
  onDevice: () => void,
  start: () => Promise<T>,
): Promise<T> {
  const script = (code: string) =>
    URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const prelude = script(
    `(${watchDevices.toString()})((gpu) => postMessage({ gpu }), () => postMessage({ gpu: 'device' }));`,
  );
  const Plain = Worker;
  globalThis.Worker = class extends Plain {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(script(`import "${prelude}"; import "${String(url)}";`), options);
      this.addEventListener('message', (event: MessageEvent<GpuNews | null>) => {
        const news = event.data?.gpu;
        if (!news) return;
        event.stopImmediatePropagation();
        if (news === 'device') onDevice();
        else onTrouble(news);
      });
    }
  };
  try {
    return await start();
  } finally {
    globalThis.Worker = Plain;
  }
}
