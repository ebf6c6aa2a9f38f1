import { vec3 } from '@splodge/view';
import { around, type BallLook, ballIcon } from '../look';
import { ballShader } from '../shader';

const FELT = '#d3e63f';
const SEAM = '#fffdf0';
const GROOVE = '#a9bd2c';
const CURVE = 'd="M-30-32C-6-16-6 16-30 32" fill="none"';

export const tennisBall: BallLook = {
  label: 'Tennis ball',
  icon: ballIcon(
    FELT,
    `${around(14, (at) => `<path d="M${8 + ((at * 11) % 28)} 0l3 1.5" stroke="${GROOVE}" stroke-width="1.3"/>`)}
    <g transform="rotate(28)">${around(2, () => `<path ${CURVE} stroke="${GROOVE}" stroke-width="8.5"/><path ${CURVE} stroke="${SEAM}" stroke-width="5"/>`)}</g>`,
    0.8,
    0,
  ),
  // The seam is where a saddle cuts the sphere.
  shader: ballShader({
    gloss: 0,
    fuzz: 1,
    pattern: `
  vec3 slope = vec3(2.0 * d.x, -2.0 * d.y, -0.32);
  float seam = abs(d.x * d.x - d.y * d.y - 0.32 * d.z) / length(slope - d * dot(slope, d));
  vec3 felt = mix(${vec3(GROOVE)}, ${vec3(FELT)}, smoothstep(0.06, 0.16, seam));
  return mix(${vec3(SEAM)}, felt, past(seam - 0.065, soft));`,
  }),
  voice: [
    { wave: 'sine', from: 430, to: 250, seconds: 0.075, gain: 1 },
    { wave: 'noise', from: 1100, seconds: 0.03, gain: 0.35, q: 2 },
  ],
};
