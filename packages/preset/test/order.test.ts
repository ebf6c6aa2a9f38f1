// Renaming a plugin can change only how ties are broken, so all of this is tried with them reversed.
import { CONTACT_STAGES, PHASES, World } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

describe.each([false, true])('with reverseTies %s', (reverseTies) => {
  const world = new World({ plugins, reverseTies });
  const { step, contact, skip, show } = world.hooks;
  const inPhase = (phase) => step.taps.filter(({ stage }) => PHASES[stage] === phase);
  const atStage = (name) => contact.taps.filter(({ stage }) => CONTACT_STAGES[stage] === name);
  const { bump } = world.api(bodies).hooks;

  test.each([
    ['a string follows things that have moved', inPhase('things'), 'bodies strings'],
    ['a cup rocks where it has slid to', inPhase('things'), 'bodies tipping'],
    ['a smell is given off into air that has moved', inPhase('fields'), 'air smells'],
    ['a spill flows in the step that it is poured', inPhase('matter'), 'containers paper strings'],
    ['a blow falls where the finger now is', inPhase('tools'), 'hand kernel presses'],
    ['a foot ploughs fresh pulp, and then pulls strings', atStage('paper'), 'lumps paper strings'],
    ['a bump can be cancelled before it tips anything', bump.taps, 'lumps tipping'],
    [
      'in a skip, things stop before the page dries, and glue then holds them',
      skip.taps,
      'bodies paper sticks bodies',
    ],
    ['things are drawn from the lowest up', show.taps, 'bits lumps rolling strings containers'],
  ])('%s', (_, taps, order) => {
    const names = taps.map(({ name }) => name).filter((name) => order.split(' ').includes(name));
    expect(names.filter((name, at) => name !== names[at - 1]).join(' ')).toBe(order);
  });
});
