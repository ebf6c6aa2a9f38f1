import { type Tones, tones } from '@splodge/view';

export interface Plumage {
  readonly head: Tones;
  readonly body: Tones;
  readonly wing: Tones;
  /** Wing bars, wing tips and the band on the tail. */
  readonly bar: Tones;
  readonly green: Tones;
  readonly purple: Tones;
}

function plumage(...[head, body, wing, bar, green, purple]: string[]): Plumage {
  return {
    head: tones(head),
    body: tones(body),
    wing: tones(wing),
    bar: tones(bar),
    green: tones(green),
    purple: tones(purple),
  };
}

/** A town pigeon in blue-grey, a cinnamon one, and a pale one. */
export const PLUMAGES: readonly Plumage[] = [
  plumage('#7f90b8', '#8e9fc2', '#b9c6dd', '#4d5578', '#2fb99a', '#a45fc4'),
  plumage('#c08a70', '#cf9f84', '#ecd5c0', '#94573f', '#58b87e', '#c9629f'),
  plumage('#dfe0ee', '#dcdeec', '#f6f3f2', '#8b90b3', '#6fd0bd', '#cf92d8'),
];
