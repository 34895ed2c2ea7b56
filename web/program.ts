// The page's wasm, in the two parts that tools/site/split.mjs cuts it into.

import { loadAsset } from './assets';

export class Program {
  private first?: WebAssembly.Instance;
  private screens?: Promise<WebAssembly.Module>;
  private joined?: Promise<unknown>;

  /** The part that holds the table. */
  async start(bytes: BufferSource, imports: WebAssembly.Imports): Promise<WebAssembly.Instance> {
    this.first = (await WebAssembly.instantiate(bytes, imports)).instance;
    return this.first;
  }

  /** Fetches the other screens ahead of need. A failure is left for addScreens() to meet again. */
  prepareScreens(): void {
    this.compileScreens().catch(() => undefined);
  }

  /** After start(). Until it resolves, only the table may be shown. */
  async addScreens(): Promise<void> {
    const screens = await this.compileScreens();
    this.joined ??= WebAssembly.instantiate(screens, { primary: this.first?.exports ?? {} });
    await this.joined;
  }

  private compileScreens(): Promise<WebAssembly.Module> {
    this.screens ??= loadAsset('screens.wasm')
      .then((bytes) => WebAssembly.compile(bytes))
      .catch((error: unknown) => {
        this.screens = undefined;
        throw error;
      });
    return this.screens;
  }
}
