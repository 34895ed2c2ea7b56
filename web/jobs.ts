// The page's side of background jobs. The worker starts with the first job; if it cannot start or
// breaks, its jobs fail with the reason and the next job starts a new one.
import { loadAsset, startWorker } from './assets';
import { messageOf, type Request, type Services } from './bridge';
import type { Order, Report } from './job_messages';
import { tr } from './language';

interface Listener {
  progress(answer: Uint8Array): void;
  resolve(answer?: Uint8Array): void;
  reject(reason: Error): void;
}

async function loadModule(): Promise<Uint8Array<ArrayBuffer>> {
  const simd = await loadAsset('worker-simd.wasm');
  // Safari before 16.4 has no SIMD.
  return WebAssembly.validate(simd) ? simd : loadAsset('worker-scalar.wasm');
}

class JobWorker {
  broken = false;
  private readonly listeners = new Map<number, Listener>();
  private readonly starting = startWorker();
  private readonly ready = this.load();
  private lastJob = 0;

  run(text: Uint8Array, request: Request): Promise<Uint8Array | undefined> {
    const job = ++this.lastJob;
    return new Promise<Uint8Array | undefined>((resolve, reject) => {
      this.listeners.set(job, { progress: request.progress.bind(request), resolve, reject });
      this.send({ type: 'start', job, request: text });
      request.signal.addEventListener('abort', () => {
        this.send({ type: 'cancel', job });
        resolve(undefined);
      });
    }).finally(() => this.listeners.delete(job));
  }

  private async load(): Promise<Worker> {
    const listening = this.starting.then((worker) => this.listenTo(worker));
    const [worker, module] = await Promise.all([listening, loadModule()]);
    worker.postMessage({ type: 'load', module } satisfies Order, [module.buffer]);
    return worker;
  }

  private listenTo(worker: Worker): Worker {
    worker.onmessage = (event: MessageEvent<Report>) => {
      this.hear(event.data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.break(event.message || tr('The browser would not run the worker.'));
    };
    return worker;
  }

  private send(order: Order): void {
    this.ready
      .then((worker) => {
        worker.postMessage(order);
      })
      .catch((error: unknown) => {
        this.break(messageOf(error));
      });
  }

  private hear(report: Report): void {
    if (report.type === 'broken') {
      this.break(report.reason);
      return;
    }
    const listener = this.listeners.get(report.job);
    if (report.type === 'failed') listener?.reject(new Error(report.reason));
    else if (report.type === 'finished') listener?.resolve(report.answer);
    else listener?.progress(report.answer);
  }

  private break(reason: string): void {
    this.broken = true;
    for (const listener of this.listeners.values()) listener.reject(new Error(reason));
    this.starting.then(
      (worker) => {
        worker.terminate();
      },
      () => undefined, // it never started, and its jobs have been told
    );
  }
}

export function jobServices(): Services {
  let worker: JobWorker | undefined;
  return {
    job: (args, request) => {
      if (!worker || worker.broken) worker = new JobWorker();
      return worker.run(args.bytes(0), request);
    },
  };
}
