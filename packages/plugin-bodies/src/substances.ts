/** What a loose thing is made of, as a row of data. Rules read its properties, and any plugin may write another. */
export interface Substance {
  readonly id: string;
  readonly isMagnetic?: boolean;
  /** The paper's material that it becomes in an oven that is hotter than that material's `meltsAt`. */
  readonly meltsInto?: string;
}

export const SUBSTANCES = {
  cardboard: { id: 'cardboard' },
  china: { id: 'china' },
  cloth: { id: 'cloth' },
  flesh: { id: 'flesh' },
  glass: { id: 'glass', meltsInto: 'glass' },
  leather: { id: 'leather' },
  plastic: { id: 'plastic', meltsInto: 'plastic' },
  /** A hard plastic, which keeps its shape in the oven. */
  resin: { id: 'resin' },
  rubber: { id: 'rubber' },
  steel: { id: 'steel', isMagnetic: true },
  stone: { id: 'stone' },
  wax: { id: 'wax' },
  wood: { id: 'wood' },
} as const satisfies Record<string, Substance>;
