import { cos, type Dice, sin } from '@splodge/math';
import {
  createLoad,
  type Drop,
  isEmpty,
  LOAD_SIZE,
  type Paper,
  transfer,
  volumeOf,
} from '@splodge/plugin-paper';
import { COAT_SPOTS, type Feet, type Paws, type Shaker } from './api';

/** A coat holds this depth, in cells, before things run off it. Tuned. */
const SODDEN = 1.2;
/** A shake makes drops of about this many cells³, but never more than so many at once. */
const DROP = 5;
const MOST_DROPS = 24;

/** A long body throws over this share of each side's half circle, so that no drops cross its face. */
const FAN = 0.4;
/** Drips fly at this share of the speed of shaken drops. */
const DRIP_SPEED = 0.25;
/** Cells³. So little goes all at once, or a coat would never be quite clean. */
const SPECK = 2;

const shareOf = (feet: Feet, at: number, share: number): number =>
  volumeOf(feet.loads, at) < SPECK ? 1 : share;

const partsOf = (feet: Feet): number => feet.loads.length / LOAD_SIZE;

function areaOf(feet: Feet, part: number): number {
  return part < feet.feet ? Math.PI * feet.radius * feet.radius : (feet.coat ?? 0) / COAT_SPOTS;
}

/** What an animal carries about on itself. */
export function createCoats(
  paper: Paper,
  dice: Dice,
): Pick<
  Paws,
  'catchDrop' | 'colourOf' | 'mess' | 'shake' | 'isSplashed' | 'drip' | 'wipe' | 'takeOff'
> {
  const shaken = createLoad();
  const flight: Omit<Drop, 'load'> = { x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, owner: 0 };

  /** Throws all that has been shaken loose, at this share of a shake's speed. */
  const scatter = (body: Shaker, vigour: number): void => {
    const { x, y, z, radius, owner, halfLength = 0, angle: spine = 0 } = body;
    if (isEmpty(shaken)) return;
    const drops = Math.min(MOST_DROPS, 1 + Math.floor(volumeOf(shaken) / DROP));
    for (let left = drops; left > 0; left--) {
      const along = dice.between(-1, 1);
      const side = dice.chance(0.5) ? 1 : -1;
      const angle = spine + (side * Math.PI * (1 - (halfLength > 0 ? FAN : 1) * along)) / 2;
      const speed = vigour * dice.between(50, 140);
      flight.x = x + along * halfLength * cos(spine) + radius * cos(angle);
      flight.y = y + along * halfLength * sin(spine) + radius * sin(angle);
      flight.z = Math.max(1, z);
      flight.vx = speed * cos(angle);
      flight.vy = speed * sin(angle);
      flight.vz = dice.between(10, 60);
      flight.owner = owner;
      paper.throwDrop(flight, shaken, left === 1 ? 1 : dice.between(0.4, 1.6) / left);
    }
  };

  return {
    catchDrop(feet, drop, spot) {
      const part = feet.feet + spot;
      if (part >= partsOf(feet)) return;
      const room = SODDEN * areaOf(feet, part) - volumeOf(feet.loads, part * LOAD_SIZE);
      if (room > 0)
        transfer(drop.load, feet.loads, room / volumeOf(drop.load), 0, part * LOAD_SIZE);
    },
    colourOf: (feet, part) =>
      part < partsOf(feet) ? paper.colourOf(feet.loads, areaOf(feet, part), part * LOAD_SIZE) : 0,
    mess(feet) {
      let sum = 0;
      for (let at = 0; at < feet.loads.length; at += LOAD_SIZE) sum += volumeOf(feet.loads, at);
      return sum;
    },
    isSplashed(feet) {
      for (let at = feet.feet * LOAD_SIZE; at < feet.loads.length; at += LOAD_SIZE)
        if (!isEmpty(feet.loads, at)) return true;
      return false;
    },
    shake(feet, body, share) {
      for (let at = 0; at < feet.loads.length; at += LOAD_SIZE)
        transfer(feet.loads, shaken, share, at);
      scatter(body, 1);
    },
    drip(feet, body, share) {
      for (let at = feet.feet * LOAD_SIZE; at < feet.loads.length; at += LOAD_SIZE)
        transfer(feet.loads, shaken, shareOf(feet, at, share), at);
      scatter(body, DRIP_SPEED);
    },
    wipe(feet, part, share, door) {
      const at = part * LOAD_SIZE;
      if (part < partsOf(feet)) paper.discard(feet.loads, door, shareOf(feet, at, share), at);
    },
    takeOff: (feet, door) => paper.discardAll(feet, door),
  };
}
