// Mess on an animal's coat. Even in red it must look like a dollop that lies on top, and never like a
// wound, so it is round, plump and shiny, with a pale edge and a shadow, and is never ragged or dark-rimmed.
import { type Art, art } from './art';
import type { Joint } from './joint';

/** Each has a radius of about 1: a puff with a fat drip, a dollop with a curl on top, and a round one. */
const SHAPES = [
  'M0 -.86 C.42 -.96 .74 -.7 .78 -.42 C1.16 -.24 1.1 .36 .7 .44 C.86 1.3 -.1 1.34 .02 .62 C-.2 .86 -.7 .78 -.74 .38 C-1.14 .2 -1.1 -.36 -.72 -.44 C-.66 -.8 -.3 -.94 0 -.86Z',
  'M.22 -1.16 C.4 -1.2 .36 -.9 .44 -.72 C.8 -.56 1 -.26 1 .1 C1 .6 .54 .82 0 .82 C-.54 .82 -1 .6 -1 .1 C-1 -.4 -.6 -.62 -.3 -.76 C-.06 -.88 .02 -1.1 .22 -1.16Z',
  'M0 -.88 C.54 -.88 .92 -.46 .92 .02 C.92 .54 .5 .86 0 .86 C-.5 .86 -.92 .54 -.92 .02 C-.92 -.46 -.54 -.88 0 -.88Z',
];
const BOX: Art['box'] = [-8, -8, 16, 18];
/** The pictures are this many times the size of the shapes, so that they are sharp. */
const DRAWN = 6;

const layer = (body: string): Art => art(BOX, `<g transform="scale(${DRAWN})">${body}</g>`);

const BLOBS = SHAPES.map((path) => ({
  under: layer(
    `<path d="${path}" transform="translate(.14 .2)" fill="#3d2438" opacity=".25"/>
    <path d="${path}" fill="#fff" stroke="#fff" stroke-width=".16" opacity=".9"/>`,
  ),
  // It is white, and takes the mess's colour as a tint.
  body: layer(
    `<path d="${path}" fill="#f0f0f0"/><path d="${path}" transform="translate(-.06 -.08) scale(.82)" fill="#fff"/>`,
  ),
  gloss: layer(
    `<g fill="#fff"><path d="${path}" transform="translate(-.06 -.08) scale(.82)" opacity=".14"/>
    <ellipse cx="-.36" cy="-.3" rx=".32" ry=".18" transform="rotate(-36 -.36 -.3)" opacity=".92"/>
    <circle cx=".12" cy="-.54" r=".09" opacity=".9"/></g>
    <path d="M.7 0 Q.66 .26 .44 .34" fill="none" stroke="#fff" stroke-width=".1" opacity=".55"/>`,
  ),
}));

/** Less cover than this is not drawn. */
const LEAST = 0.02;
/** A pure red is made brighter by this share, since a dark one is the red of blood. */
const LIFT = 0.35;

/** The colour in which mess is drawn. */
export function messColour(colour: number): number {
  const [red, green, blue] = [colour >> 16, (colour >> 8) & 255, colour & 255];
  const redness = Math.max(0, red - Math.max(green, blue)) / (red || 1);
  const gain = Math.min(1 + LIFT * redness, 255 / Math.max(red, green, blue));
  return ((gain * red) << 16) | ((gain * green) << 8) | (gain * blue);
}

/**
 * One blob of `colour` (0xrrggbb), which grows to `radius` cells as `cover` goes from 0 to 1. The
 * joint should be upright, so that it drips down the screen. `spot` varies its shape and size.
 */
export function drawMess(
  joint: Joint,
  radius: number,
  colour: number,
  cover: number,
  spot: number,
): void {
  if (cover < LEAST) return;
  const { under, body, gloss } = BLOBS[cover < 0.3 ? 2 : spot % BLOBS.length];
  const size = (radius * (0.45 + 0.55 * Math.sqrt(cover)) * (1 - 0.07 * ((3 * spot) % 5))) / DRAWN;
  joint.wear(under, size, size);
  joint.wear(body, size, size, 1, messColour(colour));
  joint.wear(gloss, size, size);
}
