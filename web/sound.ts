// Plays the samples that C++ has synthesised.

import type { Services } from './bridge';

let context: AudioContext | undefined;

export const soundServices: Services = {
  sound: (args) => {
    // Browsers start audio only inside a click or a key press, which is where the first sound is.
    context ??= new AudioContext();
    if (context.state !== 'running') void context.resume();

    const samples = new Float32Array(args.bytes(0).buffer);
    const buffer = context.createBuffer(1, samples.length, args.number(1));
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  },
};
