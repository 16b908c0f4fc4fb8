import { withPass } from "../net/pass";
import type { SoundFile } from "../protocol/generated";

/** Decoding needs a context, and only an offline one may be made before the first key or tap. */
async function load(url: string): Promise<AudioBuffer> {
  const reply = await fetch(withPass(url));
  return new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await reply.arrayBuffer());
}

/** A game's own sound files. The built-in sound serves while one loads, or if it cannot. */
export class Recordings {
  private readonly buffers = new Map<string, AudioBuffer>();

  constructor(readonly files: readonly SoundFile[]) {
    for (const { name, url } of files) {
      load(url).then(
        (buffer) => this.buffers.set(name, buffer),
        (error) => console.warn(`This browser cannot play the game's sound "${name}".`, error),
      );
    }
  }

  named(name: string): AudioBuffer | undefined {
    return this.buffers.get(name);
  }
}
