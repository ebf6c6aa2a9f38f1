// The busy page in a worker. Each message hands back buffers, as the app's do, and asks for one step and its frame.
import { Framer, transferablesOf } from '@splodge/host';
import { startBusyPage } from '../busy-page';

const player = startBusyPage();
const framer = new Framer(player.world);

addEventListener('message', ({ data: spent }: MessageEvent<ArrayBuffer[]>) => {
  for (const buffer of spent) framer.recycle(buffer);
  player.step();
  const frame = framer.take();
  postMessage(frame, { transfer: frame ? transferablesOf(frame) : [] });
});
