import type { Animal } from './animal';

type SmallPose = Record<'x' | 'y' | 'z' | 'angle' | 'mess' | 'messCover', number>;

/** Fills the pose of an animal whose mind holds the rest of it. `mess` is what is on its feet, as 0xaarrggbb. */
export function fillPose<Pose extends SmallPose>(
  pose: Pose,
  animal: Animal<object>,
  mess: number,
): Pose {
  Object.assign(pose, animal.mind);
  pose.x = animal.x;
  pose.y = animal.y;
  pose.z = animal.z;
  pose.angle = animal.angle;
  pose.mess = mess & 0xffffff;
  pose.messCover = (mess >>> 24) / 255;
  return pose;
}
