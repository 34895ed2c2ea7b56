// The worker: runs src/platform/worker/worker.cpp in slices, and takes new orders in between.
import { ReportKind } from './enums';
import type { Order, Report } from './job_messages';

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  create_runner(): number;
  start_job(runner: number, job: number, request: number, size: number): void;
  cancel_job(runner: number, job: number): void;
  slice_milliseconds(): number;
  step_jobs(runner: number): number;
  send_reports(runner: number): number;
}

function post(report: Report, transfer: Transferable[] = []): void {
  self.postMessage(report, { transfer });
}

function postReport(job: number, kind: ReportKind, progress: number, bytes: Uint8Array): void {
  if (kind === ReportKind.Failed) {
    post({ type: 'failed', job, reason: new TextDecoder().decode(bytes) });
    return;
  }
  const answer = new Uint8Array(bytes.length + Float64Array.BYTES_PER_ELEMENT);
  answer.set(bytes);
  new DataView(answer.buffer).setFloat64(bytes.length, progress, true);
  post({ type: kind === ReportKind.Finished ? 'finished' : 'running', job, answer }, [
    answer.buffer,
  ]);
}

/** Runs `work`; if it throws, the module is in no known state, so the page is told to drop it. */
function guarded(work: () => void): void {
  try {
    work();
  } catch (error) {
    post({ type: 'broken', reason: String(error) });
  }
}

class Runner {
  private readonly wasm: Exports;
  private readonly address: number;
  // A message comes back at once, after any orders; a nested timer would wait 4 ms.
  private readonly wakeUps = new MessageChannel();
  private awake = false;

  constructor(bytes: Uint8Array<ArrayBuffer>) {
    const env = {
      emscripten_notify_memory_growth: () => undefined,
      send_report: (
        job: number,
        kind: ReportKind,
        progress: number,
        start: number,
        size: number,
      ) => {
        postReport(job, kind, progress, this.memory(start, size));
      },
    };
    // The C library imports a few system calls, which it makes only on its way to abort().
    const system = new Proxy({}, { get: () => () => 0 });
    const imports = { env, wasi_snapshot_preview1: system };
    const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
    this.wasm = instance.exports as unknown as Exports;
    this.wasm._initialize();
    this.address = this.wasm.create_runner();
    this.wakeUps.port1.onmessage = () => {
      guarded(() => {
        this.workOneSlice();
      });
    };
  }

  start(job: number, request: Uint8Array): void {
    const text = this.wasm.malloc(request.length + 1);
    this.memory(text, request.length).set(request);
    this.wasm.start_job(this.address, job, text, request.length);
    this.wasm.free(text);
    if (!this.awake) this.wake();
  }

  cancel(job: number): void {
    this.wasm.cancel_job(this.address, job);
  }

  private memory(start: number, size: number): Uint8Array {
    return new Uint8Array(this.wasm.memory.buffer, start, size);
  }

  private wake(): void {
    this.awake = true;
    this.wakeUps.port2.postMessage(null);
  }

  private workOneSlice(): void {
    this.awake = false;
    const end = performance.now() + this.wasm.slice_milliseconds();
    while (this.wasm.step_jobs(this.address) && performance.now() < end);
    if (this.wasm.send_reports(this.address)) this.wake();
  }
}

let runner: Runner | undefined;

self.onmessage = ({ data: order }: MessageEvent<Order>) => {
  guarded(() => {
    if (order.type === 'load') runner = new Runner(order.module);
    else if (order.type === 'start') runner?.start(order.job, order.request);
    else runner?.cancel(order.job);
  });
};
