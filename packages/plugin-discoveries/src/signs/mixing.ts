import { cos, sin, TAU, type Vec2 } from '@splodge/math';
import type { Lookout } from '../lookout';
import { ANY } from '../memory';

/** Seconds and cells within which something that was poured or sifted is what set off a fizz. */
const JUST_NOW = 4;
const SPLASH = 70;
/** Cells round a finger within which a colour is still unmixed, if that is what it has just run into. */
const UNMIXED_WITHIN = 24;
const ACIDS = ['vinegar', 'lemon-juice'];

type Primary = 'blue' | 'yellow';

/** Which of the three colours that matter here a `#rrggbb` is. */
function hueOf(colour: string): Primary | 'green' | undefined {
  const rgb = Number.parseInt(colour.slice(1), 16);
  const [red, green, blue] = [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
  if (blue > green && green > red) return 'blue';
  if (green > red && green > blue) return 'green';
  return green > 0.75 * red && blue < 0.5 * green ? 'yellow' : undefined;
}

/** What two things make when they meet: a colour, a fizz or a fountain. */
export function watchMixing(lookout: Lookout): void {
  const { context, page, used, notes } = lookout;

  const isGreenAt = ({ x, y }: Vec2): boolean => {
    const [blue, yellow] = [page.pigmentAt('blue', x, y), page.pigmentAt('yellow', x, y)];
    const rest = page.pigmentAt('magenta', x, y) + page.pigmentAt('black', x, y);
    return Math.min(blue, yellow) > Math.max(rest, 0.15 * (blue + yellow));
  };
  const isBesideUnmixed = (place: Vec2, pigment: Primary, other: Primary): boolean => {
    for (let far = UNMIXED_WITHIN / 3; far <= UNMIXED_WITHIN; far += UNMIXED_WITHIN / 3) {
      for (let way = 0; way < TAU; way += TAU / 8) {
        const [x, y] = [place.x + far * cos(way), place.y + far * sin(way)];
        if (page.pigmentAt(pigment, x, y) > 0.1 + 10 * page.pigmentAt(other, x, y)) return true;
      }
    }
    return false;
  };
  lookout.onGlance('green', () => {
    for (const finger of context.clock.gestures) {
      const hue = finger.colour ? hueOf(finger.colour) : undefined;
      if (hue) notes.note(hue, finger);
      const isMixing = hue === 'blue' || hue === 'yellow' || finger.tool === 'hand';
      if (!isMixing || !notes.within('blue', ANY) || !notes.within('yellow', ANY)) continue;
      if (!isGreenAt(finger)) continue;
      // Green from the tin is blue and yellow too, so on a page with that, the other colour must be seen.
      if (!notes.within('green', ANY)) return true;
      if (hue !== 'blue' && isBesideUnmixed(finger, 'blue', 'yellow')) return true;
      if (hue !== 'yellow' && isBesideUnmixed(finger, 'yellow', 'blue')) return true;
    }
    return false;
  });

  if (page.paper) {
    context.on(page.paper.hooks.gas, (gas) =>
      notes.note(gas.soap > 0.2 ? 'soapy-gas' : 'gas', gas),
    );
  }
  const isSodaFizz = (gas: Vec2): boolean =>
    ACIDS.some(
      (acid) =>
        (used.near(acid, JUST_NOW, gas, SPLASH) && used.within('baking-soda', ANY)) ||
        (used.near('baking-soda', JUST_NOW, gas, SPLASH) && used.within(acid, ANY)),
    );
  lookout.onGlance('soda-fizz', () => {
    const gas = notes.within('gas', 0.1) ?? notes.within('soapy-gas', 0.1);
    return gas !== undefined && isSodaFizz(gas);
  });
  lookout.onSound('soda-fizz', 'containers.cup-fizz', isSodaFizz);
  lookout.onGlance('soap-foam', () => notes.within('soapy-gas', 0.1) !== undefined);

  lookout.onEvent('cola-mints', 'containers.sprayed', ({ id }) => {
    const bottle = page.named(id);
    return bottle !== undefined && used.near('mints', JUST_NOW, bottle, SPLASH);
  });
  lookout.onEvent('lid-pop', 'containers.fizzed-open', (event) =>
    context.countsAs(event, 'bottle'),
  );
}
