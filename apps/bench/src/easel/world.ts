// The busy page in a worker. Each message asks for one step and its frame.
import { Framer, transferablesOf } from '@splodge/host';
import { startBusyPage } from '../busy-page';

const player = startBusyPage();
const framer = new Framer(player.world);

addEventListener('message', () => {
  player.step();
  const frame = framer.take();
  postMessage(frame, { transfer: frame ? transferablesOf(frame) : [] });
});
