import { PALETTE, vec3 } from '@splodge/view';
import { type BallLook, ballIcon } from '../look';
import { ballShader } from '../shader';

const RUBBER = '#e4509b';
const star = (place: string): string =>
  `<path transform="${place}" d="M0-14L4-5.500L13.3-4.300L6.5 2.100L8.2 11.300L0 6.800L-8.2 11.300L-6.5 2.100L-13.3-4.300L-4-5.500Z" fill="${PALETTE.yellow}" stroke="${PALETTE.yellow}" stroke-width="3"/>`;

export const bouncyBall: BallLook = {
  label: 'Bouncy ball',
  icon: ballIcon(
    RUBBER,
    [
      'translate(3 3) rotate(12) scale(1.15)',
      'translate(-32 8) scale(.55 .85)',
      'translate(15 -31) rotate(25) scale(.85 .55)',
      'translate(22 29) rotate(-35) scale(.8 .5)',
    ]
      .map(star)
      .join(''),
    0.72,
    0.8,
  ),
  // One star on each face of a cube.
  shader: ballShader({
    gloss: 0.8,
    glow: 0.12,
    pattern: `
  vec3 a = abs(d);
  vec2 face = a.x > a.y && a.x > a.z ? d.yz : a.y > a.z ? d.zx : d.xy;
  float arm = abs(mod(atan(face.y, face.x), 1.2566) - 0.6283);
  float edge = length(face) * cos(arm - 1.1) - 0.25;
  return mix(${vec3(PALETTE.yellow)}, ${vec3(RUBBER)}, past(edge, soft));`,
  }),
  voice: [
    {
      wave: 'sine',
      from: 260,
      to: 640,
      seconds: 0.17,
      gain: 0.9,
      wobble: { rate: 28, depth: 0.07 },
    },
  ],
};
