// The script's half of src/platform/web/bridge.hpp: it runs the services that C++ asks for by name.

import type { ChanceModule, Host } from 'chance-module';

import { Delivery } from './enums';
import { english } from './language';

export type Answer = string | Uint8Array | undefined;

/** What a service gets when C++ made a request rather than a plain call. */
export interface Request {
  /** Sends an answer that is not the last. */
  progress(answer: Answer): void;
  /** Aborted when C++ cancels the request. */
  readonly signal: AbortSignal;
}

/** Returns or resolves with its last answer; what it throws reaches C++ as an Error. */
export type Service = (args: Arguments, request: Request) => unknown;
export type Services = Record<string, Service>;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export class Arguments {
  constructor(private readonly parts: Uint8Array<ArrayBuffer>[]) {}

  get length(): number {
    return this.parts.length;
  }

  bytes(index: number): Uint8Array<ArrayBuffer> {
    const part = this.parts[index];
    if (!part) throw new RangeError(english(`There is no argument ${String(index)}.`));
    return part;
  }

  text(index: number): string {
    return decoder.decode(this.bytes(index));
  }

  number(index: number): number {
    return Number(this.text(index));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function toBytes(answer: unknown): Uint8Array {
  if (answer instanceof Uint8Array) return answer;
  return encoder.encode(typeof answer === 'string' ? answer : '');
}

/** Copies text or bytes into the module's memory for as long as `use` runs. */
export function withBytes<T>(
  module: ChanceModule,
  content: Answer,
  use: (address: number, size: number) => T,
): T {
  const bytes = toBytes(content);
  const address = module._malloc(bytes.length + 1);
  try {
    module.HEAPU8.set(bytes, address);
    return use(address, bytes.length);
  } finally {
    module._free(address);
  }
}

export class Bridge implements Host {
  private readonly services: Services = {};
  private readonly requests = new Map<number, AbortController>();
  private answer: Uint8Array = new Uint8Array();
  private attached: ChanceModule | undefined;

  attach(module: ChanceModule): void {
    this.attached = module;
  }

  provide(services: Services): void {
    Object.assign(this.services, services);
  }

  call(id: number, parts: number, count: number): number {
    const [name, ...args] = this.readParts(parts, count);
    const run = (request: Request): unknown => {
      const service = this.services[decoder.decode(name)];
      if (!service) throw new Error(english(`There is no service ${decoder.decode(name)}.`));
      return service(new Arguments(args), request);
    };
    if (id !== 0) {
      void this.serve(id, run);
      return 0;
    }
    try {
      const unheard = { progress: () => undefined, signal: new AbortController().signal };
      this.answer = toBytes(run(unheard));
      return this.answer.length;
    } catch (error) {
      this.answer = toBytes(messageOf(error));
      return -1 - this.answer.length;
    }
  }

  takeAnswer(destination: number): void {
    this.module.HEAPU8.set(this.answer, destination);
    this.answer = new Uint8Array();
  }

  cancel(id: number): void {
    this.requests.get(id)?.abort();
  }

  private get module(): ChanceModule {
    if (!this.attached) throw new Error(english('The module has not started.'));
    return this.attached;
  }

  // Copies, because a service may outlive the call and the module's memory may move.
  private readParts(address: number, count: number): Uint8Array<ArrayBuffer>[] {
    const heap = this.module.HEAPU8;
    const fields = new DataView(heap.buffer, address);
    return Array.from({ length: count }, (_, index) => {
      const start = fields.getUint32(8 * index, true);
      return heap.slice(start, start + fields.getUint32(8 * index + 4, true));
    });
  }

  // The service starts inside the call: Safari allows copying, sharing and file dialogs only while
  // a click is being handled.
  private async serve(id: number, run: (request: Request) => unknown): Promise<void> {
    const controller = new AbortController();
    this.requests.set(id, controller);
    const progress = (answer: Answer): void => {
      this.deliver(id, Delivery.Progress, answer);
    };
    try {
      this.deliver(id, Delivery.Done, toBytes(await run({ progress, signal: controller.signal })));
    } catch (error) {
      this.deliver(id, Delivery.Failed, messageOf(error));
    } finally {
      this.requests.delete(id);
    }
  }

  // Queued, so that C++ is never entered from inside its own call.
  private deliver(id: number, delivery: Delivery, answer: Answer): void {
    queueMicrotask(() => {
      withBytes(this.module, answer, (address, size) => {
        this.module._chance_deliver(id, delivery, address, size);
      });
    });
  }
}
