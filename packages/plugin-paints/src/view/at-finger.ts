import type { Art, Painter, Placement, ToolPose, ToolView } from '@splodge/view';
import { DEFAULT_COLOUR } from '../colour';
import { stampRadius } from '../stamps/stamp';
import { brushArt, crayonArt, ERASER_ART, SPONGE_ART, sprayArt } from './art';
import { bucketArt, chalkArt, feltPenArt, pencilArt, posterBrushArt } from './mark-art';
import { JUG, SHAKER, tubeArt } from './shelf';
import { stampArt } from './stamps';

/** A tool leans to the upper right, clear of the mark that it makes. */
const LEAN = 0.6;
/** From a vessel's middle to its mouth. */
const MOUTH = 29;

function hold(painter: Painter, picture: Art, pose: ToolPose, placement: Placement): void {
  painter.shadow(picture, placement, pose.down ? 8 : 18);
  painter.sprite(picture, { ...placement, band: 'tools' });
}

/** A tip drags behind the hand, so the tool leans the way it is going. */
function leanOf({ vx }: ToolPose): number {
  return LEAN + 0.3 * Math.tanh(vx / 300);
}

/** From −1 to 1, so many times a second, while the tool is at work. */
function beat(painter: Painter, { down, age }: ToolPose, rate: number): number {
  return down && !painter.reducedMotion ? Math.sin(2 * Math.PI * rate * age) : 0;
}

function pen(picture: (colour: string) => Art, splay: number): ToolView {
  return (painter, pose) => {
    const scale = 0.62 + 0.4 * pose.size;
    const pressed = pose.down ? splay : 0;
    const { x, y } = pose;
    hold(painter, picture(pose.colour || DEFAULT_COLOUR), pose, {
      x,
      y,
      angle: leanOf(pose),
      scaleX: scale * (1 + pressed),
      scaleY: scale * (1 - 0.5 * pressed),
    });
  };
}

interface Tipping {
  /** Radians anticlockwise from upright, while it is at work. */
  readonly tilt: number;
  /** Cells from its mouth to where things land. */
  readonly gap: number;
  readonly squeezes?: number;
  readonly shakes?: number;
}

/** A vessel that is tipped mouth down over the finger. */
function vessel(
  fallback: (colour: string) => Art,
  { tilt, gap, squeezes = 0, shakes = 0 }: Tipping,
): ToolView {
  return (painter, pose, item) => {
    const picture = item?.vessel ?? (item?.icon ?? fallback)(pose.colour || DEFAULT_COLOUR);
    const tipped = pose.down ? 0.75 + 0.25 * Math.min(1, pose.age / 0.12) : 0.6;
    const angle = -tilt * tipped + 0.12 * shakes * beat(painter, pose, 6);
    const scale = 0.7 + 0.25 * pose.size;
    const squash = pose.down ? squeezes * (0.13 + 0.05 * beat(painter, pose, 3)) : 0;
    const back = MOUTH * scale * (1 + 0.3 * squash) + gap + 2.5 * shakes * beat(painter, pose, 6);
    hold(painter, picture, pose, {
      x: pose.x - back * Math.sin(angle),
      y: pose.y + back * Math.cos(angle),
      angle,
      scaleX: scale * (1 - squash),
      scaleY: scale * (1 + 0.3 * squash),
    });
  };
}

export const AT_FINGER: Readonly<Record<string, ToolView>> = {
  brush: pen(brushArt, 0.14),
  crayon: pen(crayonArt, 0),
  'felt-pen': pen(feltPenArt, 0),
  pencil: pen(pencilArt, 0),
  chalk: pen(chalkArt, 0),
  'poster-brush': pen(posterBrushArt, 0.12),
  eraser: pen(() => ERASER_ART, 0.08),
  squeeze: vessel(tubeArt, { tilt: 2.5, gap: 0, squeezes: 1 }),
  pour: vessel(() => JUG, { tilt: 2.1, gap: 4 }),
  sift: vessel(() => SHAKER, { tilt: 2.5, gap: 10, shakes: 1 }),
  bucket(painter, pose) {
    const angle = pose.down
      ? -0.3 * Math.min(1, pose.age / 0.1) + 0.04 * beat(painter, pose, 4)
      : 0.15;
    const picture = bucketArt(pose.colour || DEFAULT_COLOUR);
    hold(painter, picture, pose, {
      x: pose.x - 2,
      y: pose.y - 12,
      angle,
      scaleX: 0.8,
      scaleY: 0.8,
    });
  },
  stamp(painter, pose) {
    // It comes down on its print, and then lifts aside to show it.
    const lifted = pose.down ? Math.min(1, Math.max(0, 6 * pose.age - 0.6)) : 1;
    const radius = stampRadius(pose.size);
    const scale = (radius / 21) * (1 - 0.35 * lifted);
    const [x, y] = [pose.x + 1.3 * radius * lifted, pose.y - 1.1 * radius * lifted];
    hold(painter, stampArt(pose.with, pose.colour || DEFAULT_COLOUR), pose, {
      x,
      y,
      angle: 0.3 * lifted,
      scaleX: scale,
      scaleY: scale,
    });
  },
  spray(painter, pose) {
    const x = pose.x + 12 + 10 * pose.size + 0.4 * beat(painter, pose, 14);
    hold(painter, sprayArt(pose.colour || DEFAULT_COLOUR), pose, {
      x,
      y: pose.y - 10,
      angle: -0.45,
      scaleX: 0.8,
      scaleY: 0.8,
    });
  },
  sponge(painter, pose) {
    const scale = 0.4 + pose.size;
    const squash = pose.down ? 0.08 + 0.04 * beat(painter, pose, 3) : 0;
    const { x, y } = pose;
    hold(painter, SPONGE_ART, pose, {
      x,
      y,
      angle: leanOf(pose) - 0.8,
      scaleX: scale * (1 + squash),
      scaleY: scale * (1 - squash),
    });
  },
};
