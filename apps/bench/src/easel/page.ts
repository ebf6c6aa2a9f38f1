import { PAGE_HEIGHT, PAGE_WIDTH, TILE } from '@splodge/kernel';
import { createRenderer } from '@splodge/plugin-render';
import { createSpeaker } from '@splodge/plugin-sound';
import { views } from '@splodge/preset/view';
import type { Frame } from '@splodge/view';
import { Yardstick } from '../yardstick';
import type { Easel } from './easel';

/** Pixels a cell. WebGL is in software, and the script's work is the same at any size. */
const SCALE = 0.25;

function countUploads(gl: WebGL2RenderingContext, count: (tiles: number) => void): void {
  const upload = gl.texSubImage3D;
  gl.texSubImage3D = (...fields: unknown[]) => {
    const [width, height] = fields.slice(5) as number[];
    count((width * height) / (TILE * TILE));
    Reflect.apply(upload, gl, fields);
  };
}

async function openEasel(): Promise<Easel> {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const spent: ArrayBuffer[] = [];
  const onSpent = (buffer: ArrayBuffer): void => void spent.push(buffer);
  const renderer = await createRenderer(canvas, views, { alwaysSharp: true, onSpent });
  const page = { x: 0, y: 0, scale: SCALE, turned: false };
  renderer.layout({ width: SCALE * PAGE_WIDTH, height: SCALE * PAGE_HEIGHT, pixelRatio: 1, page });
  const speaker = createSpeaker(views);
  speaker.unlock();
  const worker = new Worker('world.js');
  const yardstick = new Yardstick();
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  let tiles = { changed: 0, uploaded: 0 };
  countUploads(gl, (count) => {
    tiles.uploaded += count;
  });

  return {
    frame: () =>
      new Promise((resolve, reject) => {
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.onmessage = ({ data: frame }: MessageEvent<Frame>) => {
          for (const patch of frame.patches) tiles.changed += patch.tiles.length;
          renderer.apply(frame);
          speaker.play(frame.sounds);
          requestAnimationFrame(() => {
            renderer.draw();
            resolve();
          });
        };
        const buffers = spent.splice(0);
        worker.postMessage(buffers, buffers);
      }),
    yardstick: () => new Promise((resolve) => setTimeout(() => resolve(yardstick.step()))),
    takeTiles() {
      const taken = tiles;
      tiles = { changed: 0, uploaded: 0 };
      return taken;
    },
  };
}

globalThis.easel = openEasel();
