/** What a loose thing is made of, as a row of data. Rules read its properties, and any plugin may write another. */
export interface Substance {
  readonly id: string;
  /** A magnet pulls it. */
  readonly isMagnetic?: boolean;
  /** It is a magnet itself, so many times as strong as the one on the shelf. */
  readonly magnetism?: number;
  /** It carries a current. */
  readonly conducts?: boolean;
  /** It drives a current through what conducts. A battery has 1.5. */
  readonly volts?: number;
  /** A current lights it, in this `#rrggbb`. */
  readonly glows?: string;
  /** It mops up what is wet or loose under it. */
  readonly absorbs?: boolean;
  /** From 0 to 1: how readily it burns, where the sheet has 0.4. */
  readonly flammability?: number;
  /** It is a thin skin full of air, so a flame or a point bursts it. */
  readonly isInflated?: boolean;
  /** It has a point, which pricks whatever runs into it. */
  readonly isSharp?: boolean;
  /** The paper's material that it becomes in an oven that is hotter than that material's `meltsAt`. */
  readonly meltsInto?: string;
}

export const SUBSTANCES = {
  cardboard: { id: 'cardboard', flammability: 0.4 },
  china: { id: 'china' },
  cloth: { id: 'cloth', absorbs: true, flammability: 0.6 },
  flesh: { id: 'flesh' },
  glass: { id: 'glass', meltsInto: 'glass' },
  leather: { id: 'leather' },
  plastic: { id: 'plastic', meltsInto: 'plastic' },
  /** A hard plastic, which keeps its shape in the oven. */
  resin: { id: 'resin' },
  rubber: { id: 'rubber' },
  steel: { id: 'steel', isMagnetic: true, conducts: true },
  stone: { id: 'stone' },
  wax: { id: 'wax' },
  wood: { id: 'wood', flammability: 0.2 },
} as const satisfies Record<string, Substance>;
