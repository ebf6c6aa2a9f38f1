import type { Vec2 } from '@splodge/math';
import type { Lookout } from '../lookout';
import { ANY } from '../memory';

/** Seconds and cells within which something that was poured or sifted is what set off a fizz. */
const JUST_NOW = 4;
const SPLASH = 70;
const ACIDS = ['vinegar', 'lemon-juice'];

/** Which of the three colours that matter here a `#rrggbb` is. */
function hueOf(colour: string): 'blue' | 'yellow' | 'green' | undefined {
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
  lookout.onGlance('green', () => {
    for (const finger of context.clock.gestures) {
      const hue = finger.colour ? hueOf(finger.colour) : undefined;
      if (hue) notes.note(hue, finger);
      const isMixing = hue === 'blue' || hue === 'yellow' || finger.tool === 'hand';
      // Green from the tin is blue and yellow too, but the child did not mix it.
      if (!isMixing || notes.within('green', 60)) continue;
      if (notes.within('blue', ANY) && notes.within('yellow', ANY) && isGreenAt(finger))
        return true;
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
  lookout.onGlance('soap-foam', () => notes.within('soapy-gas', 0.1) !== undefined);

  lookout.onEvent('cola-mints', 'containers.sprayed', ({ id }) => {
    const bottle = page.named(id);
    return bottle !== undefined && used.near('mints', JUST_NOW, bottle, SPLASH);
  });
  lookout.onEvent('lid-pop', 'containers.popped', (event) => context.countsAs(event, 'bottle'));
}
