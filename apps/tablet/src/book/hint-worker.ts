import { Framer, transferablesOf } from '@splodge/host';
import { plugins } from '@splodge/preset';
import { type ScenePlayer, startScene } from '@splodge/scene';
import type { CardScene, Frame } from '@splodge/view';

/** Plays on to this time. With a scene, it first starts that on a blank page. */
export interface HintOrder {
  readonly scene?: CardScene;
  readonly seconds: number;
}

/** Each order gets one answer. There is no frame if nothing has changed. */
export interface HintAnswer {
  readonly frame?: Frame;
  readonly fault?: string;
}

// A worker of its own, with no saves, no undo and no way to reach the child's page.
let playing: { player: ScenePlayer; framer: Framer } | undefined;

function answer({ scene, seconds }: HintOrder): HintAnswer {
  try {
    if (scene) {
      const player = startScene({ splodge: 1, ...scene }, { plugins });
      playing = { player, framer: new Framer(player.world) };
    }
    playing?.player.playTo(seconds);
    return { frame: playing?.framer.take() };
  } catch (error) {
    return { fault: error instanceof Error ? error.message : String(error) };
  }
}

self.addEventListener('message', ({ data }: MessageEvent<HintOrder>) => {
  const reply = answer(data);
  self.postMessage(reply, { transfer: reply.frame ? transferablesOf(reply.frame) : [] });
});
