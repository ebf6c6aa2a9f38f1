import { Framer } from '@splodge/host';
import { createRenderer } from '@splodge/plugin-render';
import { plugins } from '@splodge/preset';
import { views } from '@splodge/preset/view';
import { type Scene, startScene } from '@splodge/scene';
import { type Frame, PALETTE } from '@splodge/view';
import type { ShotPlan } from '../shot-plan';
import type { Studio } from './studio';

function writeTime(sheet: CanvasRenderingContext2D, seconds: number, x: number, y: number): void {
  const text = `${seconds.toFixed(2)} s`;
  sheet.font = '12px sans-serif';
  sheet.fillStyle = PALETTE.ink;
  sheet.fillRect(x, y, sheet.measureText(text).width + 8, 16);
  sheet.fillStyle = PALETTE.cream;
  sheet.fillText(text, x + 4, y + 12);
}

async function openStudio(scene: Scene, plan: ShotPlan): Promise<Studio> {
  const { rect, width, height, frame, moments } = plan;
  const player = startScene(scene, { plugins });
  const framer = new Framer(player.world);
  const canvas = document.createElement('canvas');
  const renderer = await createRenderer(canvas, views, { alwaysSharp: true });
  const scale = frame.width / rect[2];
  const page = { x: -rect[0] * scale, y: -rect[1] * scale, scale, turned: false };
  renderer.layout({ ...frame, pixelRatio: 1, page });

  const picture = Object.assign(document.createElement('canvas'), { width, height });
  const sheet = picture.getContext('2d') as CanvasRenderingContext2D;
  sheet.fillStyle = PALETTE.ink;
  sheet.fillRect(0, 0, width, height);

  return {
    playTo: (seconds) => void player.playTo(seconds),
    async draw(moment) {
      const { x, y } = moments[moment];
      // A WebGL canvas does not keep its pixels, so even a still page is drawn again.
      framer.demandFrame();
      renderer.apply(framer.take() as Frame);
      await renderer.ready();
      renderer.draw();
      sheet.drawImage(canvas, x, y);
      if (moments.length > 1) writeTime(sheet, player.world.seconds, x, y);
    },
    finish: () => picture.toDataURL('image/png').split(',')[1],
  };
}

globalThis.openStudio = openStudio;
