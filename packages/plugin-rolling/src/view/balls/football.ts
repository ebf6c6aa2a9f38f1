import { PALETTE, vec3 } from '@splodge/view';
import { around, type BallLook, ballIcon } from '../look';
import { ballShader } from '../shader';

const LEATHER = '#fdf9f0';
const PANEL = PALETTE.ink;

export const football: BallLook = {
  label: 'Football',
  icon: ballIcon(
    LEATHER,
    `<g transform="rotate(12)" fill="${PANEL}" stroke="${PANEL}" stroke-width="1.8">
      <path d="M0-14L13.3-4.300L8.2 11.300H-8.200L-13.3-4.300Z"/>
      ${around(5, () => '<path d="M0-14V-26M12.5-33.5L28-22.2" fill="none"/><path d="M0-26L12.5-33.5L9-44H-9L-12.5-33.5Z"/>')}
    </g>`,
    0.95,
    0.5,
  ),
  // A truncated icosahedron: the panel is the face whose plane the direction meets first.
  shader: ballShader({
    gloss: 0.5,
    pattern: `
  float first = 0.0;
  float second = 0.0;
  float pentagon = 0.0;
  for (int k = 0; k < 16; k++) {
    vec3 e = k % 3 == 0 ? d : k % 3 == 1 ? d.yzx : d.zxy;
    float side = (k / 3) % 2 == 0 ? 1.0 : -1.0;
    vec3 face = k < 6 ? 0.974 * vec3(0.0, 0.5257 * side, 0.8507)
      : k < 12 ? vec3(0.3568 * side, 0.0, 0.9342)
      : 0.5774 * vec3(k == 15 ? 1.0 : -1.0, 1.0, 1.0);
    float nearness = abs(dot(e, face));
    if (k < 6) pentagon = max(pentagon, nearness);
    second = max(second, min(first, nearness));
    first = max(first, nearness);
  }
  float seam = (first - second) / 0.68;
  vec3 panel = pentagon == first ? ${vec3(PANEL)} : ${vec3(LEATHER)} * (0.94 + 0.06 * smoothstep(0.0, 0.09, seam));
  return mix(${vec3('#7d7388')}, panel, past(seam - 0.011, soft));`,
  }),
  voice: [
    { wave: 'sine', from: 170, to: 72, seconds: 0.17, gain: 1 },
    { wave: 'triangle', from: 520, to: 470, seconds: 0.12, gain: 0.14 },
    { wave: 'noise', from: 700, seconds: 0.035, gain: 0.35 },
  ],
};
