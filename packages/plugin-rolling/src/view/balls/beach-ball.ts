import { PALETTE, vec3 } from '@splodge/view';
import { GORES } from '../../balls';
import { around, type BallLook, ballIcon } from '../look';
import { ballShader } from '../shader';

const { red, cream } = PALETTE;

export const beachBall: BallLook = {
  label: 'Beach ball',
  icon: ballIcon(
    red,
    `<g transform="translate(6 -9)">
      ${around(6, (at) => `<path d="M0 0Q28-12 60 8L60 70L23 56Q24 18 0 0Z" fill="${GORES[at]}"/>`)}
      <path d="M0 0Q28-12 60 8L40 30Z" fill="${red}"/>
      <circle r="8" fill="${cream}" stroke="#c9b5b0" stroke-width="1.4"/>
    </g>`,
    1,
    0.85,
  ),
  shader: ballShader({
    gloss: 0.85,
    glow: 0.1,
    pattern: `
  vec3 gores[6] = vec3[6](${GORES.map(vec3).join(', ')});
  float ring = length(d.xy);
  float turn = atan(d.y, d.x) / 1.0472 + 6.0;
  int join = int(turn + 0.5);
  float across = (turn - float(join)) * 1.0472 * ring;
  vec3 colour = mix(gores[(join + 5) % 6], gores[join % 6], past(across, soft));
  colour *= 0.92 + 0.08 * smoothstep(0.0, 0.04, abs(across));
  colour = mix(${vec3('#c9b5b0')}, colour, past(ring - 0.235, soft));
  return mix(${vec3(cream)}, colour, past(ring - 0.215, soft));`,
  }),
  voice: [
    { wave: 'sine', from: 260, to: 150, seconds: 0.22, gain: 0.8, attack: 0.012 },
    { wave: 'sine', from: 640, to: 600, seconds: 0.3, gain: 0.16 },
    { wave: 'noise', from: 1500, seconds: 0.03, gain: 0.15 },
  ],
};
