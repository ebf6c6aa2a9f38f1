import { PALETTE, vec3 } from '@splodge/view';
import { type BallLook, ballIcon } from '../look';
import { ballShader } from '../shader';

const GLASS = '#4fc0dc';
const { orange, cream, blue } = PALETTE;

export const marble: BallLook = {
  label: 'Marble',
  icon: ballIcon(
    GLASS,
    `<circle cx="13" cy="16" r="19" fill="${cream}" opacity=".35"/>
    <path d="M-33 20C-30-22 14 8 32-22C32 26-10 2-33 20Z" fill="${blue}" transform="translate(0 7)"/>
    <path d="M-33 20C-26-28 10 0 32-22C28 22-12-2-33 20Z" fill="${orange}" stroke="${cream}" stroke-width="3"/>`,
    0.62,
    1,
  ),
  // A ribbon that twists from pole to pole.
  shader: ballShader({
    gloss: 1,
    glow: 0.45,
    pattern: `
  float twist = 1.9 * d.z;
  float across = d.x * cos(twist) + d.y * sin(twist);
  float width = 0.3 * (1.0 - d.z * d.z);
  vec3 colour = mix(${vec3(blue)}, ${vec3(GLASS)}, smoothstep(0.3, 0.75, abs(across)));
  colour = mix(${vec3(cream)}, colour, past(abs(across) - 1.45 * width, 1.5 * soft));
  return mix(${vec3(orange)}, colour, past(abs(across) - width, 1.5 * soft));`,
  }),
  voice: [
    { wave: 'sine', from: 2300, seconds: 0.06, gain: 0.8, attack: 0.001 },
    { wave: 'sine', from: 3650, seconds: 0.035, gain: 0.35, attack: 0.001 },
  ],
};
