// The script's half of src/app/ports/files.hpp: downloads, opened files, the clipboard and sharing.

import type { Services } from './bridge';
import { tr } from './language';

// Safari starts reading a download's address some time after the click.
const DOWNLOAD_LIFETIME_MS = 60_000;

function download(name: string, type: string, content: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, DOWNLOAD_LIFETIME_MS);
}

/** The files that the player has chosen or dropped, handed over one at a time. */
class Inbox {
  private readonly waiting: File[] = [];
  private arrived: (() => void) | undefined;
  // Kept, because Safari loses the choice if the input is collected while its dialog is open.
  private readonly chooser = document.createElement('input');

  constructor() {
    this.chooser.type = 'file';
    this.chooser.multiple = true;
    this.chooser.addEventListener('change', () => {
      this.add(this.chooser.files);
      this.chooser.value = '';
    });
    addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    addEventListener('drop', (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.add(event.dataTransfer.files);
    });
  }

  choose(): void {
    this.chooser.click();
  }

  async next(): Promise<File> {
    for (;;) {
      const file = this.waiting.shift();
      if (file) return file;
      await new Promise<void>((resolve) => (this.arrived = resolve));
    }
  }

  private add(files: FileList | null): void {
    this.waiting.push(...Array.from(files ?? []));
    this.arrived?.();
  }
}

// The clipboard's own interface is missing on pages served over plain http.
function copyBySelection(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else copies without https
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return copied;
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) throw new Error(tr('This browser did not allow copying.'));
  }
}

/** Gives nothing if the player closes the sheet. */
async function share(text: string): Promise<string> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return '';
    throw error;
  }
}

export function fileServices(): Services {
  const inbox = new Inbox();
  return {
    'files.save': (args) => {
      download(args.text(0), args.text(1), args.bytes(2));
    },
    'files.choose': () => {
      inbox.choose();
    },
    'files.next': async (args) => {
      const file = await inbox.next();
      // C++ has the words for this refusal, in whatever language it speaks by now.
      if (file.size > args.number(0)) throw new Error();
      return new Uint8Array(await file.arrayBuffer());
    },
    'clipboard.copy': (args) => copy(args.text(0)),
    // Afterwards, since printing asks for a frame and this call comes from within one.
    'page.print': () => {
      setTimeout(() => {
        print();
      });
    },
    'page.source': () =>
      document.querySelector<HTMLMetaElement>('meta[name=source]')?.content ?? '',
    'share.available': () => ('share' in navigator ? 'yes' : ''),
    'share.text': (args) => share(args.text(0)),
    'share.address': () => location.href.replace(/[?#].*/, ''),
  };
}
