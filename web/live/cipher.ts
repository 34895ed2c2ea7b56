// What a party's key gives: the relay's topic, and the cipher that the relay cannot open.

const NONCE_BYTES = 12;
const TOPIC_BITS = 128;

const encoder = new TextEncoder();

export interface Cipher {
  readonly topic: string;
  seal(text: string): Promise<string>;
  /** Nothing for a message that was not sealed with this key, or has been changed. */
  open(sealed: string): Promise<string | undefined>;
}

function derivation(purpose: string): HkdfParams {
  const info = encoder.encode(`game-of-chance ${purpose}`);
  return { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info };
}

export async function cipherFor(secret: Uint8Array<ArrayBuffer>): Promise<Cipher> {
  const { subtle } = crypto;
  const root = await subtle.importKey('raw', secret, 'HKDF', false, ['deriveBits', 'deriveKey']);
  const topic = new Uint8Array(await subtle.deriveBits(derivation('topic'), root, TOPIC_BITS));
  const aes = { name: 'AES-GCM', length: 256 };
  const key = await subtle.deriveKey(derivation('cipher'), root, aes, false, [
    'encrypt',
    'decrypt',
  ]);
  return {
    topic: Array.from(topic, (byte) => byte.toString(16).padStart(2, '0')).join(''),
    async seal(text) {
      const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const sealed = await subtle.encrypt({ name: aes.name, iv }, key, encoder.encode(text));
      return btoa(String.fromCharCode(...iv, ...new Uint8Array(sealed)));
    },
    async open(sealed) {
      try {
        const bytes = Uint8Array.from(atob(sealed), (character) => character.charCodeAt(0));
        const iv = bytes.subarray(0, NONCE_BYTES);
        const text = await subtle.decrypt({ name: aes.name, iv }, key, bytes.subarray(NONCE_BYTES));
        return new TextDecoder().decode(text);
      } catch {
        return undefined;
      }
    },
  };
}
