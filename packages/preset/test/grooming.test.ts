import { choosePlugins } from '@splodge/kernel';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const NEEDED = choosePlugins(plugins, ['pets', 'paints', 'pantry', 'hand', 'bits', 'discoveries']);
const cards = (page) => page.happened('discovered').map(({ id }) => id);
const spotOf = ({ x, y }) => [x, y];

/** Whether there is a blob on the pet's coat, and whether its eyes are drawn shut. */
function picture(page, kind) {
  const seen = {};
  page.world.hooks.show.call({
    add(figure, { lids, bliss, blink }, extra) {
      if (figure.id !== kind) return;
      // The last extras are a colour and a cover for each of eight spots.
      seen.isMessy = extra.slice(-16).some((cover, at) => at % 2 && cover > 0);
      seen.isShut = lids > 0.7 || bliss > 0.5 || blink > 0;
    },
  });
  return seen;
}

describe.each(trials({ reach: 130 }))('trial $seed', ({ seed, angle, at }) => {
  const open = (kind, more) => openPage(NEEDED, { seed }).place(kind, ...at(0), { angle, ...more });
  const tool = ['spray', 'pour', 'squeeze'][seed % 3];

  test.each([
    ['cat', 'cat-wash'],
    ['dog', 'dog-shake'],
  ])(`ketchup from the ${tool} wakes a %s, which is clean in seconds`, (kind, card) => {
    const page = open(kind, { asleep: true }).wait(0.2);
    page.down('a', tool, ...at(-8, -12), { with: 'ketchup' });
    page.until(() => picture(page, kind).isMessy, 1);
    expect(page.thing(kind).asleep).toBe(false);
    const watch = () => expect(picture(page, kind)).not.toEqual({ isMessy: true, isShut: true });
    page.wait(1, watch).up('a').wait(6, watch);
    expect(picture(page, kind).isMessy).toBe(false);
    expect(cards(page).filter((id) => /wash|shake/.test(id))).toEqual([card]);
    expect(page.look().paper.goop).toBeGreaterThan(0);
    // The puppy may lick ketchup off the paper, but the cat swallows none in washing.
    if (kind === 'cat') expect(page.ledger.goop.removed).toBeLessThan(0.1 * page.ledger.goop.added);
    expectLedgerToClose(page.world);
  });

  test('two sleepers that are splashed side by side do not quarrel while the drops fly', () => {
    const page = open('cat', { asleep: true }).place('dog', ...at(0, 115), { asleep: true });
    page.down('a', 'pour', ...at(0, -8), { with: 'ketchup' });
    page.down('b', 'pour', ...at(0, 125), { with: 'ketchup' });
    page.wait(0.6).up('a').up('b').wait(2);
    expect(page.happened('shook')).not.toEqual([]);
    expect(page.happened('hissed')).toEqual([]);
  });

  test('a crayon on a sleeper wakes it, and one beside it or a resting hand does not', () => {
    const sleepsThrough = (tool, aside) =>
      open('cat', { asleep: true })
        .use(tool, [at(0, aside)], 0.5)
        .thing('cat').asleep;
    expect(sleepsThrough('crayon', 0)).toBe(false);
    expect(sleepsThrough('crayon', 70)).toBe(true);
    expect(sleepsThrough('hand', 0)).toBe(true);
  });

  test.each([
    ['confetti', 'cat'],
    ['sticker', 'dog'],
  ])('%s wakes a %s that it comes down on, and not one that it misses', (tool, kind) => {
    const sleepsThrough = (aside) =>
      open(kind, { asleep: true })
        .wait(0.2)
        .use(tool, [at(0, aside)], 0.2, { size: 0 })
        .wait(3)
        .thing(kind).asleep;
    expect(sleepsThrough(0)).toBe(false);
    expect(sleepsThrough(110)).toBe(true);
  });

  test.each(['cat', 'dog'])('the sponge washes a painted %s, which sits for it', (kind) => {
    const page = open(kind).use('spray', [at(-15), at(10)], 0.3, { colour: '#3583d8' });
    const { mess } = page.wait(0.2).thing(kind);
    expect(mess).toBeGreaterThan(3);
    const scrub = [at(0), at(-16, 6), at(14, -6), at(-16, -6), at(14, 6), at(0)];
    page.use('sponge', scrub, 2);
    expect(page.thing(kind)).toMatchObject({ doing: 'bathing', mess: 0 });
    expect([...page.happened('shook'), ...page.happened('washed')]).toEqual([]);
    expect(page.ledger.goop.removed).toBeGreaterThanOrEqual(0.99 * mess);
    expectLedgerToClose(page.world);
  });

  test('a child who takes six seconds over each step earns the shake and the bath', () => {
    const page = openPage(NEEDED, { seed })
      .tap('dog', ...at(0))
      .wait(6);
    page.use('spray', [spotOf(page.thing('dog'))], 0.6, { colour: '#3583d8' }).wait(6);
    expect(cards(page)).toContain('dog-shake');
    expect(cards(page)).not.toContain('pet-bath');
    page.use('sponge', [spotOf(page.thing('dog'))], 1.5);
    expect(cards(page)).toContain('pet-bath');
  });
});
