import type { DrawList } from '@splodge/kernel';
import type { Soles } from '../public';
import { createMind, PIGEON_FIGURE, type Pigeon } from './mind';

export function createShow(soles: Soles): (pigeon: Pigeon, list: DrawList) => void {
  const pose = { ...createMind(0), x: 0, y: 0, z: 0, angle: 0, standing: 0 };
  const extra = new Float32Array(12);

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
      const colour = soles.colourOf(pigeon, side);
      extra[8 + 2 * side] = colour & 0xffffff;
      extra[9 + 2 * side] = (colour >>> 24) / 255;
    }
    list.add(PIGEON_FIGURE, pose, extra);
  };
}
