// Reads and replaces a wasm module's data: the bytes that it puts into memory when it is instantiated.

/** @typedef {{address: number, bytes: Uint8Array}} Segment */

const headerSize = 8;
const sectionIds = { data: 11, dataCount: 12 };
const opcodes = { constant: 0x41, end: 0x0b };

/** Walks through bytes. @param {Uint8Array} bytes */
function cursor(bytes, at = 0) {
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = bytes[at++];
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  };
  const sized = () => {
    const size = number();
    return bytes.subarray(at, (at += size));
  };
  return { number, sized, position: () => at };
}

/** LEB128 that is right whether it is read with a sign or without. @param {number} value */
function encoded(value) {
  const bytes = [];
  for (; value >= 0x40; value >>= 7) bytes.push((value & 0x7f) | 0x80);
  return Buffer.from([...bytes, value]);
}

/** @param {Uint8Array} bytes */
const withSize = (bytes) => Buffer.concat([encoded(bytes.length), bytes]);

/** @param {Uint8Array} module */
function sectionsOf(module) {
  const sections = [];
  for (const next = cursor(module, headerSize); next.position() < module.length;) {
    sections.push({ id: next.number(), content: next.sized() });
  }
  return sections;
}

/** Each with the offset of its bytes in the data section. @param {Uint8Array} module */
export function readData(module) {
  const section = sectionsOf(module).find(({ id }) => id === sectionIds.data);
  if (!section) return [];
  const next = cursor(section.content);
  return Array.from({ length: next.number() }, () => {
    if (next.number() !== 0 || next.number() !== opcodes.constant) {
      throw new Error('A data segment has no fixed address.');
    }
    const address = next.number();
    next.number(); // The end of the expression.
    const bytes = next.sized();
    return { address, bytes, offset: next.position() - bytes.length };
  });
}

/** @param {Uint8Array} module It has no custom section. @param {Segment[]} segments */
export function withData(module, segments) {
  const data = segments.flatMap(({ address, bytes }) => [
    Buffer.from([0, opcodes.constant, ...encoded(address), opcodes.end]),
    withSize(bytes),
  ]);
  const sections = [
    ...sectionsOf(module).filter(({ id }) => !Object.values(sectionIds).includes(id)),
    { id: sectionIds.data, content: Buffer.concat([encoded(segments.length), ...data]) },
  ];
  return Buffer.concat([
    module.subarray(0, headerSize),
    ...sections.flatMap(({ id, content }) => [Buffer.from([id]), withSize(content)]),
  ]);
}
