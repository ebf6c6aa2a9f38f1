import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { cos, sin } from '@splodge/math';
import type { Creatures } from '@splodge/plugin-creatures';
import { type Ant, isAnt } from './mind';

/** Cells along the side of a square. Each remembers one ant, so a look costs the same in any crowd. */
const SQUARE = 6;
/** Squares beyond each edge of the page, for those on their way in or out. */
const BORDER = 5;
const ACROSS = Math.ceil(PAGE_WIDTH / SQUARE) + 2 * BORDER;
const DOWN = Math.ceil(PAGE_HEIGHT / SQUARE) + 2 * BORDER;
/** Cells that an ant likes clear ahead and to each side. Tuned to its picture. */
const ROOM = { ahead: 15, aside: 4.5 } as const;

function squareAt(x: number, y: number): number {
  const column = Math.min(ACROSS - 2, Math.max(1, Math.floor(x / SQUARE) + BORDER));
  return Math.min(DOWN - 2, Math.max(1, Math.floor(y / SQUARE) + BORDER)) * ACROSS + column;
}

export interface Manners {
  /** The share of its speed that it keeps. */
  pace: number;
  /** How hard it steps to its right, from −1 to 1. */
  sidestep: number;
}

/** Keeps the file single: an ant hangs back from the one ahead, and steps round one that it meets. */
export class Crowd {
  /** Set it whenever the ants are about to take another step. */
  isStale = true;
  /** For each square, 1 more than the place of an ant in `standing`. */
  private readonly squares = new Int32Array(ACROSS * DOWN);
  private readonly standing: Ant[] = [];
  private readonly manners: Manners = { pace: 1, sidestep: 0 };

  constructor(private readonly creatures: Creatures) {}

  mannersOf(ant: Ant): Readonly<Manners> {
    if (this.isStale) this.survey();
    const { manners } = this;
    const c = cos(ant.angle);
    const s = sin(ant.angle);
    const middle = squareAt(ant.x + (c * ROOM.ahead) / 2, ant.y + (s * ROOM.ahead) / 2);
    manners.pace = 1;
    manners.sidestep = 0;
    for (let near = 0; near < 9; near++) {
      const place = this.squares[middle + (Math.floor(near / 3) - 1) * ACROSS + (near % 3) - 1];
      if (place === 0) continue;
      const other = this.standing[place - 1];
      const ahead = (other.x - ant.x) * c + (other.y - ant.y) * s;
      const right = (other.y - ant.y) * c - (other.x - ant.x) * s;
      if (ahead <= 0 || ahead > ROOM.ahead || Math.abs(right) > ROOM.aside) continue;
      if (other.vx * c + other.vy * s > 0) {
        manners.pace = Math.min(manners.pace, 0.2 + (0.7 * ahead) / ROOM.ahead);
      } else {
        manners.sidestep = right > 1 ? -1 : 1;
      }
    }
    return manners;
  }

  private survey(): void {
    const { squares, standing } = this;
    const { animals } = this.creatures;
    let count = 0;
    squares.fill(0);
    for (let at = 0; at < animals.length; at++) {
      const animal = animals[at];
      if (!isAnt(animal) || animal.offTable > 0) continue;
      standing[count++] = animal;
      squares[squareAt(animal.x, animal.y)] = count;
    }
    this.isStale = false;
  }
}
