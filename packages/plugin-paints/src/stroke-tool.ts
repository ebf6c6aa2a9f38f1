import {
  type Contact,
  type Context,
  createContact,
  DT,
  type Gesture,
  isOnPage,
  type Tool,
} from '@splodge/kernel';
import { clamp, hypot, lerp } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import { curveTo, type Piece, type Stroke, startStroke } from './stroke';

/** What every tool here works with. */
export interface Kit {
  readonly context: Context;
  readonly paper: Paper;
}

/** What sets one stroke tool apart from another. */
export interface Marker<Data extends Stroke = Stroke> {
  readonly id: string;
  /** In cells, at the two ends of the size slider. */
  readonly radii: readonly [number, number];
  /** How it presses on the page. A tool that is held above the page has none. */
  readonly foot?: Partial<Contact>;
  readonly loudness: number;
  /** It makes its sound even while the finger is still. */
  readonly runs?: boolean;
  /** Whether its mark has no fine detail along the stroke just now. A broad one is then drawn in fewer, longer pieces. */
  isSmooth?(gesture: Gesture<Data>): boolean;
  start?(stroke: Stroke): Data;
  /** Marks one piece of the stroke. The first piece has no length. */
  mark(gesture: Gesture<Data>, piece: Piece, radius: number): void;
  /** Once a step while the finger is down, with a piece of no length where the stroke has got to. */
  stay?(gesture: Gesture<Data>, piece: Piece, radius: number): void;
  /** As the finger lifts, with a piece of no length at the stroke's end. */
  lift?(gesture: Gesture<Data>, piece: Piece, radius: number): void;
  /** However the gesture ends. */
  finish?(data: Data): void;
}

/** A finger that has not moved for this many steps has stopped, so the mark catches up with it. */
export const STOPPED = 3;
/** In radii, for a smooth tool. Each piece goes over the whole of its rim. */
const LONGEST_PIECE = 1 / 2;
/** With so many fingers down, a smooth tool saves its moves up for a whole piece, but for no more than so many steps. */
const CROWD = 4;
const LONGEST_WAIT = 4;
/** Steps between two of a tool's sounds. */
const SOUND_PERIOD = 6;
/** How big a hand with a tool in it looks to an animal. */
const SIZE_SEEN = 8;

/** Small sizes get more of the slider, since a cell matters more there. */
function radiusOf([smallest, largest]: readonly [number, number], size: number): number {
  return lerp(smallest, largest, size * (0.4 + 0.6 * size));
}

/** A pen's force makes the mark from half to one and a half times as wide. */
function widthAt(force: number): number {
  return 0.5 + force;
}

/** Whether the finger's latest move turned by a right angle or more. */
function hasTurnedBack({ x, y, fromX, fromY, data }: Gesture<Stroke>): boolean {
  return (x - fromX) * (fromX - data.x) + (y - fromY) * (fromY - data.y) <= 0;
}

/** A tool that marks the page along a smooth curve behind the finger. */
export function strokeTool<Data extends Stroke>(
  { context, paper }: Kit,
  marker: Marker<Data>,
): Tool<Data> {
  const piece: Piece = { fromX: 0, fromY: 0, x: 0, y: 0, length: 0, marked: 0 };
  const contact = createContact({
    mass: 0.15,
    slip: 1,
    height: 6,
    maker: marker.id,
    ...marker.foot,
  });
  const radiusFor = ({ size, force }: Gesture): number =>
    radiusOf(marker.radii, size) * widthAt(force);

  const spot = ({ x, y }: Stroke): Piece => {
    piece.x = piece.fromX = x;
    piece.y = piece.fromY = y;
    piece.length = piece.marked = 0;
    return piece;
  };
  /** Marks the piece. A pen that presses harder than it did also fills the ring that it has gained. */
  const advance = (gesture: Gesture<Data>): void => {
    piece.marked = widthAt(gesture.data.force) / widthAt(gesture.force);
    gesture.data.force = gesture.force;
    marker.mark(gesture, piece, radiusFor(gesture));
  };
  const extend = (
    gesture: Gesture<Data>,
    viaX: number,
    viaY: number,
    x: number,
    y: number,
  ): void => {
    const longest = marker.isSmooth?.(gesture) ? LONGEST_PIECE * radiusFor(gesture) : 0;
    curveTo(gesture.data, viaX, viaY, x, y, longest, piece, () => advance(gesture));
  };
  const catchUp = (gesture: Gesture<Data>): void => {
    extend(gesture, gesture.x, gesture.y, gesture.x, gesture.y);
    if (gesture.force <= gesture.data.force) return;
    spot(gesture.data);
    advance(gesture);
  };
  /** Whether the piece in hand has room for another move like the last. */
  const canWait = (gesture: Gesture<Data>): boolean => {
    const { x, y, fromX, fromY, vx, vy, data, age, owner } = gesture;
    if (context.clock.gestures.length < CROWD || !marker.isSmooth?.(gesture)) return false;
    const longest = LONGEST_PIECE * radiusFor(gesture);
    // Fingers take turns, so that the steps cost alike. A turn is the first move of its step.
    const period = clamp(Math.floor(longest / (DT * hypot(vx, vy))), 1, LONGEST_WAIT);
    if ((age + owner) % period === 0 && data.rested > 0) return false;
    return hypot(fromX - data.x, fromY - data.y) + 1.5 * hypot(x - fromX, y - fromY) < longest;
  };
  const isCleaner = contact.takes !== 'nothing';

  const touch = (gesture: Gesture): void => {
    contact.x = gesture.x;
    contact.y = gesture.y;
    contact.sweptX = gesture.x - gesture.stepX;
    contact.sweptY = gesture.y - gesture.stepY;
    contact.vx = gesture.vx;
    contact.vy = gesture.vy;
    contact.radius = radiusFor(gesture);
    contact.owner = gesture.owner;
    if (marker.foot) context.press(contact);
  };
  const speak = ({ x, y, size, owner }: Gesture, share: number): void => {
    if (isOnPage(x, y))
      context.sound(marker.id, x, y, marker.loudness * share, owner, 1.25 - 0.5 * size);
  };

  return {
    id: marker.id,
    checkWith: (material) => paper.materials.get(material),
    down(fresh) {
      const stroke = startStroke(fresh);
      const gesture = Object.assign(fresh, { data: marker.start?.(stroke) ?? (stroke as Data) });
      touch(gesture);
      marker.mark(gesture, spot(stroke), radiusFor(gesture));
      speak(gesture, 1);
      return gesture.data;
    },
    move(gesture) {
      const { fromX, fromY, x, y } = gesture;
      const hasTurned = hasTurnedBack(gesture);
      const waits = !hasTurned && canWait(gesture);
      gesture.data.rested = 0;
      if (waits) return;
      // A curve would cut the corner, and leave a mark at each end of a scribble.
      if (isCleaner && hasTurned) extend(gesture, fromX, fromY, fromX, fromY);
      extend(gesture, fromX, fromY, (fromX + x) / 2, (fromY + y) / 2);
    },
    hold(gesture) {
      if (++gesture.data.rested >= STOPPED) catchUp(gesture);
      touch(gesture);
      marker.stay?.(gesture, spot(gesture.data), radiusFor(gesture));
      const speed = hypot(gesture.vx, gesture.vy);
      if (speed > 0) context.motion(contact, SIZE_SEEN, gesture.owner);
      if (gesture.age % SOUND_PERIOD < SOUND_PERIOD - 1) return;
      if (marker.runs) speak(gesture, 1);
      else if (speed > 10) speak(gesture, Math.min(1, 0.4 + speed / 400));
    },
    up(gesture) {
      catchUp(gesture);
      marker.lift?.(gesture, spot(gesture.data), radiusFor(gesture));
      // The finger's last move may have come since the last step.
      if (isCleaner) touch(gesture);
      marker.finish?.(gesture.data);
    },
    cancel: (gesture) => marker.finish?.(gesture.data),
  };
}
