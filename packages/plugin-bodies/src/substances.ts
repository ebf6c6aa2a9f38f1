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
  /** The paper's material that it becomes in an oven that is hotter than that material's `meltsAt`. */
  readonly meltsInto?: string;
}

export const SUBSTANCES = {
  cardboard: { id: 'cardboard' },
  china: { id: 'china' },
  cloth: { id: 'cloth', absorbs: true },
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
  wood: { id: 'wood' },
} as const satisfies Record<string, Substance>;
