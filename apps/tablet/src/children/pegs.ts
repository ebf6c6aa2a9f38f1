import { type Art, PALETTE } from '@splodge/view';
import * as animals from '../art/pegs-animals';
import * as growing from '../art/pegs-growing';
import * as made from '../art/pegs-made';
import { msg } from '../language';

export interface Peg {
  /** In English. */
  readonly label: string;
  readonly art: Art;
  /** Of its rim. */
  readonly colour: string;
}

const { red, orange, green, teal, blue, purple, pink } = PALETTE;

/** By the names that are stored and exported. They are handed out in this order, so neighbours differ most. */
export const PEGS: Readonly<Record<string, Peg>> = {
  apple: { label: msg('Apple'), art: growing.apple, colour: red },
  boat: { label: msg('Boat'), art: made.boat, colour: blue },
  frog: { label: msg('Frog'), art: animals.frog, colour: green },
  sun: { label: msg('Sun'), art: growing.sun, colour: orange },
  balloon: { label: msg('Balloon'), art: made.balloon, colour: purple },
  cat: { label: msg('Cat'), art: animals.cat, colour: teal },
  flower: { label: msg('Flower'), art: growing.flower, colour: pink },
  fish: { label: msg('Fish'), art: animals.fish, colour: blue },
  house: { label: msg('House'), art: made.house, colour: green },
  moon: { label: msg('Moon'), art: growing.moon, colour: purple },
  ladybird: { label: msg('Ladybird'), art: animals.ladybird, colour: teal },
  car: { label: msg('Car'), art: made.car, colour: orange },
  rainbow: { label: msg('Rainbow'), art: growing.rainbow, colour: pink },
  rabbit: { label: msg('Rabbit'), art: animals.rabbit, colour: green },
  banana: { label: msg('Banana'), art: growing.banana, colour: purple },
  rocket: { label: msg('Rocket'), art: made.rocket, colour: blue },
  tree: { label: msg('Tree'), art: growing.tree, colour: orange },
  heart: { label: msg('Heart'), art: made.heart, colour: teal },
  owl: { label: msg('Owl'), art: animals.owl, colour: red },
  star: { label: msg('Star'), art: growing.goldStar, colour: blue },
  train: { label: msg('Train'), art: made.train, colour: purple },
  butterfly: { label: msg('Butterfly'), art: animals.butterfly, colour: orange },
  carrot: { label: msg('Carrot'), art: growing.carrot, colour: green },
  umbrella: { label: msg('Umbrella'), art: made.umbrella, colour: red },
  duck: { label: msg('Duck'), art: animals.duck, colour: teal },
  cherries: { label: msg('Cherries'), art: growing.cherries, colour: pink },
  kite: { label: msg('Kite'), art: made.kite, colour: red },
  whale: { label: msg('Whale'), art: animals.whale, colour: orange },
  'ice-cream': { label: msg('Ice cream'), art: made.iceCream, colour: blue },
  mushroom: { label: msg('Mushroom'), art: growing.mushroom, colour: green },
  snail: { label: msg('Snail'), art: animals.snail, colour: pink },
  crown: { label: msg('Crown'), art: made.crown, colour: purple },
  pear: { label: msg('Pear'), art: growing.pear, colour: red },
  key: { label: msg('Key'), art: made.key, colour: teal },
};

export function pegOf(name: string): Peg {
  return Object.hasOwn(PEGS, name) ? PEGS[name] : PEGS.apple;
}
