import { DT, type Gesture, nearestCell, reachesPage } from '@splodge/kernel';
import { lerp } from '@splodge/math';
import { createLoad } from '@splodge/plugin-paper';
import type { Piece } from './stroke';
import type { Kit, Marker } from './stroke-tool';

/** A tool that lets real drops fall, so that whatever is under it can catch them. */
interface Sprinkler extends Pick<Marker, 'id' | 'radii' | 'loudness'> {
  /** What is in it when nothing was chosen. */
  readonly material: string;
  /** The depth in cells that one pass lays on average, and that a second of standing still lays. */
  readonly coat: number;
  readonly depthPerSecond: number;
  /** The most drops for one piece of a stroke. More matter than that makes the drops bigger. */
  readonly mostDrops: number;
  /** The least cells³ in a drop. */
  readonly smallest: number;
  /** How widely drops scatter, as a share of the radius. */
  readonly scatter: number;
  /** Cells/s downward as they leave. */
  readonly speed: number;
}

/** Cells above the paper: over the back of any animal and the rim of any cup. */
const HEIGHT = 44;
/** It adds nothing where the page is already this many cells deep. */
const DEEPEST = 12;
/** A film spreads far, so less of it is poured. */
const FILM_SHARE = 0.35;

// All tuned by eye.
// biome-ignore format: a table
const SPRINKLERS: readonly Sprinkler[] = [
  {
    id: 'spray', material: 'paint', radii: [7, 34], loudness: 0.2,
    coat: 0.022, depthPerSecond: 0.2, mostDrops: 48, smallest: 0.05, scatter: 0.45, speed: 1000,
  },
  {
    id: 'pour', material: 'water', radii: [3, 13], loudness: 0.14,
    coat: 0.9, depthPerSecond: 16, mostDrops: 1, smallest: 1, scatter: 0.06, speed: 420,
  },
  {
    id: 'sift', material: 'flour', radii: [6, 26], loudness: 0.1,
    coat: 0.26, depthPerSecond: 1.3, mostDrops: 20, smallest: 0.2, scatter: 0.42, speed: 300,
  },
];

function sprinkler({ context, paper }: Kit, tool: Sprinkler): Marker {
  const { dice } = context;
  const load = createLoad();
  const flight = { x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: -tool.speed, owner: 0 };

  const release = (gesture: Gesture, piece: Piece, radius: number, wanted: number): void => {
    const { id, form } = paper.materials.get(gesture.with || tool.material);
    if (
      !reachesPage(piece.x, piece.y, radius) ||
      paper.depthAt(nearestCell(piece.x, piece.y)) > DEEPEST
    )
      return;
    const volume = wanted * (form === 'film' ? FILM_SHARE : 1);
    const count = Math.min(tool.mostDrops, Math.ceil(volume / tool.smallest));
    flight.owner = gesture.owner;
    for (let n = 0; n < count; n++) {
      const along = dice.roll();
      flight.x = lerp(piece.fromX, piece.x, along) + radius * tool.scatter * dice.bell();
      flight.y = lerp(piece.fromY, piece.y, along) + radius * tool.scatter * dice.bell();
      flight.z = HEIGHT * dice.between(0.9, 1.1);
      const size = count > 1 ? dice.between(0.3, 1.7) : 1;
      paper.make(load, tool.id, id, (size * volume) / count, gesture.colour);
      paper.throwDrop(flight, load, 1);
    }
  };

  return {
    id: tool.id,
    radii: tool.radii,
    loudness: tool.loudness,
    runs: true,
    mark(gesture, piece, radius) {
      const spot = radius * radius * (1 - piece.marked * piece.marked);
      const area = piece.length > 0 ? 2 * radius * piece.length : spot;
      release(gesture, piece, radius, tool.coat * area);
    },
    stay: (gesture, piece, radius) =>
      release(gesture, piece, radius, tool.depthPerSecond * Math.PI * radius * radius * DT),
  };
}

/** Spray, pour and sift. */
export function sprinklers(kit: Kit): Marker[] {
  return SPRINKLERS.map((tool) => sprinkler(kit, tool));
}
