// The Emscripten module that src/platform/web/main.cpp is linked into.

declare module 'chance-module' {
  /** What the module imports from the page; see src/platform/web/bridge.js. */
  export interface Host {
    call(request: number, parts: number, count: number): number;
    takeAnswer(destination: number): void;
    cancel(request: number): void;
  }

  export interface ChanceModule {
    readonly HEAPU8: Uint8Array<ArrayBuffer>;
    _malloc(size: number): number;
    _free(address: number): void;
    _chance_start(
      regular: number,
      regularSize: number,
      bold: number,
      boldSize: number,
      hasWebGl: boolean,
    ): void;
    _chance_resize(
      width: number,
      height: number,
      pixelRatio: number,
      textScale: number,
      reducedMotion: boolean,
    ): void;
    _chance_printing(printing: boolean): void;
    _chance_arrive(fragment: number, size: number, revisited: boolean): void;
    _chance_event(
      kind: number,
      id: number,
      idSize: number,
      text: number,
      textSize: number,
      x: number,
      y: number,
      source: number,
      seconds: number,
    ): number;
    _chance_deliver(request: number, delivery: number, answer: number, size: number): void;
    _chance_context_lost(lost: boolean): void;
    _chance_add_screens(): void;
    _chance_paint(): void;
  }

  export interface ModuleOptions {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
    canvas: HTMLCanvasElement;
    host: Host;
    locateFile(name: string): string;
    onAbort(reason: unknown): void;
  }

  export default function createChance(options: ModuleOptions): Promise<ChanceModule>;
}
