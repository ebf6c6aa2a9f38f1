import type { Pose } from '@splodge/kernel';
import { LIGHT, nearness, type Painter, type ShadedInputs } from '@splodge/view';
import { PIN_HEADING, PIN_RADIUS, PIN_REACH, slammedPin } from '../pin';
import { SHOWN_ALONG, SHOWN_AROUND } from '../pin-coat';
import type { PinField } from '../rolling-pin';
import { OUT_OF_SIGHT, type SwingField } from '../striker';
import { bangArt } from './hammer-art';
import { barrel, pinArt } from './pin-art';

const CLEAN = new Float32Array(0);
const texels = {
  width: SHOWN_AROUND,
  height: SHOWN_ALONG,
  bytes: new Uint8Array(4 * SHOWN_AROUND * SHOWN_ALONG),
};

/** Premultiplied, so that paint blends cleanly into bare wood. */
function paintOf(colours: Float32Array): ShadedInputs['texels'] {
  for (let at = 0; 2 * at < colours.length; at++) {
    const cover = colours[2 * at + 1];
    for (let channel = 0; channel < 3; channel++)
      texels.bytes[4 * at + channel] =
        (((colours[2 * at] >> (16 - 8 * channel)) & 255) * cover) / 255;
    texels.bytes[4 * at + 3] = cover;
  }
  return texels;
}

export function drawPin(
  painter: Painter,
  pose: Pose<PinField>,
  colours: Float32Array = CLEAN,
  alpha = 1,
): void {
  const { x, y, z, turns } = pose;
  // Its picture is lit from above, so it is kept that way up.
  const way = Math.sin(pose.angle + 0.7) >= 0 ? 1 : -1;
  const angle = pose.angle - (way * Math.PI) / 2;
  const scale = nearness(z);
  const place = { x, y, angle, scaleX: scale, scaleY: scale, alpha, band: 'tools' } as const;
  const isPainted = colours.length > 0;
  const light = LIGHT.y * Math.cos(angle) - LIGHT.x * Math.sin(angle);
  painter.shadow(pinArt, { x, y, angle, alpha }, z + PIN_RADIUS / 2);
  painter.sprite(pinArt, place);
  painter.shaded(
    barrel,
    { ...place, scaleX: scale * PIN_REACH, scaleY: scale * PIN_RADIUS },
    {
      values: [turns, isPainted ? 1 : 0, way, light],
      texels: isPainted ? paintOf(colours) : undefined,
    },
  );
}

export function drawSlammedPin(
  painter: Painter,
  pose: Omit<Pose<SwingField>, 'size' | 'side'>,
): void {
  const { x, y, lift, impact, alpha } = pose;
  if (lift === OUT_OF_SIGHT) {
    painter.shadow(pinArt, { x, y, angle: PIN_HEADING - Math.PI / 2 }, slammedPin.top);
    return;
  }
  if (impact > 0 && !painter.reducedMotion) {
    const burst = 0.9 + 0.6 * impact;
    for (const end of [-0.7 * PIN_REACH, 0.7 * PIN_REACH]) {
      const at = { x: x + end * Math.sin(PIN_HEADING), y: y - end * Math.cos(PIN_HEADING) };
      painter.sprite(bangArt, { ...at, scaleX: burst, scaleY: burst, band: 'tools' });
    }
  }
  drawPin(painter, { x, y, z: lift * slammedPin.top, angle: PIN_HEADING, turns: 0 }, CLEAN, alpha);
}
