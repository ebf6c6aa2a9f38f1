import type { Pose } from '@splodge/kernel';
import type { Painter, ToolView, View } from '@splodge/view';
import { SENT, TYRE_TREAD, type TyreField } from '../tyre/tyre';
import { arrowArt, TYRE_BOX, tyreIcon, tyreOutline, tyreShader } from './tyre-art';

const lanes = { width: 1, height: TYRE_TREAD.lanes, bytes: new Uint8Array(4 * TYRE_TREAD.lanes) };

export function drawTyre(painter: Painter, pose: Pose<TyreField>, paint: Float32Array): void {
  const { x, y, angle, rolled } = pose;
  for (let lane = 0; lane < lanes.height; lane++) {
    const cover = paint[2 * lane + 1];
    for (let channel = 0; channel < 3; channel++)
      lanes.bytes[4 * lane + channel] = ((paint[2 * lane] >> (16 - 8 * channel)) & 255) * cover;
    lanes.bytes[4 * lane + 3] = 255 * cover;
  }
  // Its hub faces the bottom of the page, whichever way it goes.
  const side = Math.cos(angle) >= 0 ? 1 : -1;
  painter.shadow(tyreOutline, { x, y: y + 12, angle }, 30);
  painter.shaded(
    tyreShader,
    { x, y, angle, scaleX: TYRE_BOX.along, scaleY: side * TYRE_BOX.across, band: 'tools' },
    { values: [rolled, side, Math.cos(angle), Math.sin(angle)], texels: lanes },
  );
}

export const drawAim: ToolView = (painter, { x, y, down, pose }) => {
  if (!down) painter.sprite(tyreIcon, { x, y, scaleX: 0.5, scaleY: 0.5, band: 'tools' });
  else if (pose !== SENT) painter.sprite(arrowArt, { x, y, angle: pose, band: 'tools' });
};

export const TYRE_VOICES: View['voices'] = {
  'tyre-rev': [
    {
      wave: 'sawtooth',
      from: 62,
      to: 150,
      seconds: 0.8,
      attack: 0.2,
      gain: 0.7,
      lowpass: 650,
      wobble: { rate: 19, depth: 0.14 },
    },
    { wave: 'noise', from: 240, to: 520, seconds: 0.6, attack: 0.2, gain: 0.3 },
  ],
  'tyre-thud': [
    { wave: 'sine', from: 115, to: 48, seconds: 0.28, attack: 0.01, gain: 0.75 },
    {
      wave: 'sawtooth',
      from: 84,
      seconds: 0.5,
      attack: 0.08,
      gain: 0.35,
      lowpass: 480,
      wobble: { rate: 22, depth: 0.12 },
    },
    { wave: 'noise', from: 330, to: 170, seconds: 0.2, gain: 0.35 },
  ],
};
