import { SPOTS_PER_CELL } from '../../marks/spots';
import { DYE_SCALE } from '../../marks/words';

/** Coats and ink, over the sheet and the wash that is on it. */
export const MARKS: string = /* glsl */ `
// Smoothing hides the spots but blurs an outline. This brings it back, as sharp as the pixels allow.
float outlineOf(float cover) {
  float soft = clamp(0.9 * uPixel, 0.2, 0.48);
  return smoothstep(0.48 - soft, 0.48 + soft, cover);
}

vec4 marksAt(vec2 cell, float plane) {
  return smoothIn(uMarks, ${SPOTS_PER_CELL}.0 * cell, ${SPOTS_PER_CELL}.0 * PAGE, plane);
}

vec3 withMarks(vec3 colour, vec2 cell, vec3 tooth) {
  vec4 coat = quickAt(uMarks, cell, 0.0);
  if (coat.a > 0.0) {
    vec4 glaze = quickAt(uGlaze, cell + 0.24 * tooth.yz, 0.0);
    vec3 own = pow(coat.rgb / coat.a * (glaze.rgb + 1e-3) / (glaze.a + 1e-3), vec3(2.2));
    // A thin coat catches on the tooth's peaks.
    float cover = coat.a * (1.0 + 1.2 * tooth.x * (1.0 - coat.a));
    vec3 lit = sheetOf(0.97 * own, cell, 0.5 * tooth);
    // The eye judges a blend by its roots. Blended as light, a pencil line would look far too faint.
    colour = mix(sqrt(colour), sqrt(lit), cover);
    colour *= colour;
  }
  if (quickAt(uMarks, cell, 1.0).a == 0.0) return colour;
  vec4 ink = marksAt(cell, 1.0);
  vec3 through = exp(${(-127.5 / DYE_SCALE).toFixed(4)} * ink.rgb / ink.a);
  through = mix(vec3(1.0), through, outlineOf(ink.a));
  return colour * through * through;
}
`;
