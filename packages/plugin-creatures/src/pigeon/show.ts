import type { DrawList } from '@splodge/kernel';
import { createMind, PIGEON_FIGURE, type Pigeon } from './mind';

export function createShow(): (pigeon: Pigeon, list: DrawList) => void {
  const pose = { ...createMind(0), x: 0, y: 0, z: 0, angle: 0 };
  const feet = new Float32Array(8);

  return ({ x, y, z, angle, mind }, list) => {
    Object.assign(pose, mind);
    pose.x = x;
    pose.y = y;
    pose.z = z;
    pose.angle = angle;
    if (mind.act === 'flying') {
      list.add(PIGEON_FIGURE, pose);
      return;
    }
    for (let side = 0; side < 2; side++) {
      const foot = mind.feet[side];
      feet[4 * side] = foot.x;
      feet[4 * side + 1] = foot.y;
      feet[4 * side + 2] = foot.angle;
      feet[4 * side + 3] = foot.lift;
    }
    list.add(PIGEON_FIGURE, pose, feet);
  };
}
