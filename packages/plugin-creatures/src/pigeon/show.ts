import type { DrawList } from '@splodge/kernel';
import type { Soles } from '../public';
import { createMind, PIGEON_FIGURE, type Pigeon } from './mind';
import { COAT } from './numbers';

const PARTS = 2 + COAT.length;

export function createShow(soles: Soles): (pigeon: Pigeon, list: DrawList) => void {
  const pose = { ...createMind(0), x: 0, y: 0, z: 0, angle: 0, standing: 0 };
  const extra = new Float32Array(8 + 2 * PARTS);

  return (pigeon, list) => {
    const { x, y, z, angle, mind } = pigeon;
    Object.assign(pose, mind);
    pose.x = x;
    pose.y = y;
    pose.z = z;
    pose.angle = angle;
    pose.standing = mind.act === 'flying' ? 0 : 1;
    for (let side = 0; side < 2; side++) {
      const foot = mind.feet[side];
      extra[4 * side] = foot.x;
      extra[4 * side + 1] = foot.y;
      extra[4 * side + 2] = foot.angle;
      extra[4 * side + 3] = foot.lift;
    }
    for (let part = 0; part < PARTS; part++) {
      const colour = soles.colourOf(pigeon, part);
      extra[8 + 2 * part] = colour & 0xffffff;
      extra[9 + 2 * part] = (colour >>> 24) / 255;
    }
    list.add(PIGEON_FIGURE, pose, extra);
  };
}
