import type { Pose } from '@splodge/kernel';
import { clamp, lerp } from '@splodge/math';
import {
  type FigureView,
  nearness,
  type Painter,
  type Shaded,
  seenAngle,
  uprightView,
} from '@splodge/view';
import { CONTAINER, type ContainerField, LID } from '../figures';
import { riseOf, SLANT } from '../sight';
import { VESSELS } from '../vessels';
import { attitudeOf } from './attitude';
import { drawFizz, drawSteam, drawStream, type Mouth, paler } from './effects';
import { drawFroth, drawJet } from './froth';
import { LID_ART, lyingOutline } from './icons';
import { LOOKS } from './looks';
import { radiusAt } from './profile';
import { reachOf, vesselShader } from './shader';

const SORTS = VESSELS.map((vessel) => {
  const look = LOOKS[vessel.id];
  const [shader, outline] = [vesselShader(vessel, look), lyingOutline(vessel, look)];
  return { vessel, look, shader, outline, reach: reachOf(vessel, look) };
});
export const VESSEL_SHADERS: readonly Shaded[] = SORTS.map(({ shader }) => shader);
/** Radians that it shivers at a knock, or when its lid is about to go. */
const SHIVER = 0.06;
/** Radians of lean beyond which nothing stands on its mouth. */
const FALLEN = 1;
/** How much paler a frozen drink is. */
const FROST = 0.5;

function drawShadow(
  painter: Painter,
  { sort, x, y, z, lean, heading }: Pose<ContainerField>,
): void {
  const { vessel, outline } = SORTS[sort];
  const down = Math.sin(lean);
  if (down > 0.75)
    painter.shadow(outline, { x, y, angle: heading, scaleX: down }, z + 0.5 * vessel.radius);
  else {
    const foot = y - riseOf(vessel, 0) * Math.cos(lean);
    painter.roundShadow(
      x,
      foot - 0.3 * vessel.radius,
      0.95 * vessel.radius,
      z + 0.14 * vessel.height,
    );
  }
}

export const containerView: FigureView = uprightView(CONTAINER, (painter, onPage) => {
  const heading = seenAngle(painter, onPage.heading);
  // Its handle is only a picture, and stays at the side.
  const twist = onPage.twist + onPage.heading - heading;
  const pose = painter.isTurned ? { ...onPage, heading, twist } : onPage;
  const { vessel, look, shader, reach } = SORTS[pose.sort];
  const { lean, fill, head } = pose;
  const colour = pose.temperature < 0 ? paler(pose.colour, FROST) : pose.colour;
  const shaking = painter.reducedMotion ? 0 : Math.max(pose.rattle, pose.pressure ** 2);
  const { axis, handle, up } = attitudeOf(pose, SHIVER * shaking * Math.sin(painter.time * 55));
  const near = nearness(pose.z);
  const half = vessel.height / 2;
  const { x } = pose;
  const y = pose.y - riseOf(vessel, half) * Math.cos(lean);

  // The drink's level is measured from the middle, along the way up.
  const standing = lerp(2, look.brim, fill) - half;
  const lying = vessel.radius * (1.7 * fill - 0.86);
  const level = lerp(standing * Math.cos(lean), lying, Math.sin(lean) ** 4);
  const room = 1.015 - fill;
  const foam = Math.min(1, head / room) * (half - level);

  drawShadow(painter, pose);
  painter.shaded(
    shader,
    { x, y, scaleX: reach * near, scaleY: reach * near },
    {
      // biome-ignore format: one row for each vector
      values: [
        axis.x, axis.y, axis.z, foam,
        handle.x, handle.y, handle.z, pose.sealed,
        up.x, up.y, up.z, level,
        (colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255,
        fill > 0.002 ? Math.max(0.01, pose.cover) : 0,
      ],
    },
  );
  if (pose.sealed) return;

  const mouth: Mouth = {
    x: x + axis.x * half * near,
    y: y + axis.y * half * near,
    radius: vessel.mouth,
    outX: axis.x,
    outY: axis.y,
    drop: SLANT * vessel.height,
    side: (down) => radiusAt(look.profile, (1 - down) * vessel.height),
  };
  if (pose.pouring > 0) drawStream(painter, pose, mouth);
  const crown = Math.max(pose.frothing, clamp((head - room) / 0.085, 0, 1));
  if (pose.jet > 0) drawJet(painter, pose, mouth);
  if (lean > FALLEN || pose.jet > 0) return;
  if (crown > 0.02) drawFroth(painter, pose, mouth, crown);
  drawFizz(painter, pose, mouth);
  if (fill > 0.05) drawSteam(painter, pose, mouth);
});

export const lidView: FigureView = uprightView(LID, (painter, { x, y, z, angle }) => {
  const scale = nearness(z);
  painter.roundShadow(x, y, 5.3, z + 2);
  // In the air it is drawn up the page, as the mouth that it left was, and it tumbles.
  const tumble = Math.min(1, z / 10);
  painter.sprite(LID_ART, {
    x,
    y: y - 0.45 * z,
    angle: tumble * Math.sin(angle),
    scaleX: scale,
    scaleY: scale * (1 - 0.5 * tumble * Math.sin(z / 7) ** 2),
    band: z > 10 ? 'air' : 'things',
  });
});
