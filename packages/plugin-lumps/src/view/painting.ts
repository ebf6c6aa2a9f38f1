import { type Art, art, LIGHT, type Tones } from '@splodge/view';
import type { Outline } from '../outline';
import { type LumpSort, mouldOf } from '../sort';

/** Some SVG in the frame of a sort's outlines. It turns with the lump, and is then moved `lean` cells towards the light. */
export interface Coat {
  readonly svg: string;
  readonly lean?: number;
  /** It does not turn, and is drawn round the lump's middle: a highlight. */
  readonly isUpright?: boolean;
}

/** How one design of one sort looks. */
export interface Look {
  /** Leaves and stalks that reach beyond its outline, and so cast a shadow of their own. */
  readonly sprigs?: string;
  /** What casts its shadow, if some of it is clear. */
  readonly shadow?: Outline;
  /** From the paper up. */
  readonly coats: readonly Coat[];
}

export interface Painting {
  readonly shadow: Art;
  readonly coats: readonly { art: Art; lean: number; isUpright: boolean }[];
}

const SIDEWAYS = Math.hypot(LIGHT.x, LIGHT.y);
/** The unit direction towards the light, on the page. */
export const TOWARDS = { x: LIGHT.x / SIDEWAYS, y: LIGHT.y / SIDEWAYS } as const;
/** Cells. */
export const LINE = 0.6;
/** Cells round the outline that sprigs may reach into. */
const MARGIN = 8;

export function pathOf(outline: Outline): string {
  return `M${outline.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}Z`;
}

/** The outline shrunk by `inset` cells all round, with the slightly ragged edge that a brush leaves. */
export function shrunk(outline: Outline, inset: number, fill: string, opacity = 1): string {
  const d = pathOf(outline);
  const id = `${outline.length}-${Math.round(100 * inset)}`;
  const rough = Math.min(1, 0.35 * inset).toFixed(2);
  return `<filter id="f${id}" x="-50%" y="-50%" width="200%" height="200%"><feTurbulence type="fractalNoise" baseFrequency=".45" numOctaves="2"/><feDisplacementMap in="SourceGraphic" scale="${rough}" xChannelSelector="R" yChannelSelector="G"/><feGaussianBlur stdDeviation="${(0.05 * inset).toFixed(2)}"/></filter>
  <mask id="m${id}"><path d="${d}" fill="#fff" stroke="#000" stroke-width="${2 * inset}"/></mask>
  <g filter="url(#f${id})" opacity="${opacity}"><path d="${d}" fill="${fill}" mask="url(#m${id})"/></g>`;
}

/**
 * Three tones that make an outline round. A shape that is shrunk by d and moved by less than d stays
 * inside it, so the light can stay at the upper left however the lump turns.
 */
export function rounded(outline: Outline, { shade, base, light }: Tones, girth: number): Coat[] {
  return [
    { svg: `<path d="${pathOf(outline)}" fill="${shade}"/>` },
    { svg: shrunk(outline, 0.15 * girth, base), lean: 0.14 * girth },
    { svg: shrunk(outline, 0.5 * girth, light), lean: 0.33 * girth },
  ];
}

export function edge(outline: Outline, colour: string, width = LINE): string {
  return `<path d="${pathOf(outline)}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

/** A dab of highlight, and a smaller one beside it, on something round of this radius. */
export function gleam(radius: number, opacity: number): Coat {
  const svg = `<g transform="scale(${radius})" fill="#fff" opacity="${opacity}">
    <path d="M-.7-.1C-.72-.3-.6-.5-.46-.56C-.36-.58-.33-.5-.39-.42C-.48-.32-.52-.22-.54-.1C-.57-.01-.68-.01-.7-.1Z"/><circle cx="-.62" cy=".12" r=".06"/></g>`;
  return { svg, isUpright: true };
}

/** A round skin with marks on it, a highlight and an outline. `gloss` is from 0 to 1. */
export function fruitLook(
  sort: LumpSort,
  skin: Tones,
  marks: string,
  gloss: number,
  sprigs?: string,
): Look {
  const { outline } = sort.reliefs[0];
  const coats = [
    ...rounded(outline, skin, sort.radius),
    { svg: marks + edge(outline, skin.outline) },
    gleam(sort.radius, gloss),
  ];
  return { coats, sprigs };
}

function centred(sort: LumpSort, svg: string): string {
  const { centreX, centreY } = mouldOf(sort);
  return `<g transform="translate(${-centreX} ${-centreY})">${svg}</g>`;
}

export function paint(sort: LumpSort, look: Look): Painting {
  const { sprigs = '', coats, shadow = sort.reliefs[0].outline } = look;
  const { column, row, columns, rows } = mouldOf(sort);
  const margin = sprigs ? MARGIN : 1;
  const box = [-column - margin, -row - margin, columns + 2 * margin, rows + 2 * margin] as const;
  return {
    shadow: art(box, centred(sort, `<path d="${pathOf(shadow)}"/>${sprigs}`)),
    coats: [...coats, ...(sprigs ? [{ svg: sprigs }] : [])].map(
      ({ svg, lean = 0, isUpright = false }: Coat) => ({
        art: art(box, isUpright ? svg : centred(sort, svg)),
        lean,
        isUpright,
      }),
    ),
  };
}

/** All its coats in one picture, turned by `degrees`, in a square that reaches `half` cells each way. */
export function iconOf({ coats }: Painting, half: number, degrees: number, raised: number): Art {
  const layers = coats.map(({ art: { body }, lean, isUpright }) => {
    const place = `translate(${lean * TOWARDS.x} ${lean * TOWARDS.y + raised})`;
    return `<g transform="${place} rotate(${isUpright ? 0 : degrees})">${body}</g>`;
  });
  return art([-half, -half, 2 * half, 2 * half], layers.join(''));
}
