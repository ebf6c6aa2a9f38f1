import { Framer } from '@splodge/host';
import { World } from '@splodge/kernel';
import { createRenderer } from '@splodge/plugin-render';
import { offered } from './offered';

const plugins = await Promise.all(offered.map((offer) => offer.load()));
const views = await Promise.all(offered.flatMap((offer) => offer.loadView?.() ?? []));
const world = new World({ plugins });
const framer = new Framer(world);
const canvas = document.body.appendChild(document.createElement('canvas'));
const renderer = await createRenderer(canvas, views);
const page = { x: 0, y: 0, scale: 1.5, turned: false };
renderer.layout({ width: 768, height: 576, pixelRatio: 1, page });

function tick(): void {
  world.step();
  const frame = framer.take();
  if (frame) renderer.apply(frame);
  renderer.draw();
  requestAnimationFrame(tick);
}
tick();
