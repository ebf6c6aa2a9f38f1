import type { Account, Look, ThingReport, WorldEvent } from '@splodge/kernel';

export type Matter = 'water' | 'goop' | 'pigment' | 'dust';

export interface LookReport {
  things: ThingReport[];
  paper: Record<Matter, number>;
  slope: [number, number];
  /** Plugins may add readings of their own. */
  [more: string]: unknown;
}

export interface Report {
  hash: string;
  events: WorldEvent[];
  looks: Record<string, LookReport>;
  ledger: Record<Matter, Account>;
}

// A report has the same fields whichever plugins are loaded.

export function reportLook({ things, readings }: Look): LookReport {
  return { things, paper: { water: 0, goop: 0, pigment: 0, dust: 0 }, slope: [0, 0], ...readings };
}

export function reportLedger({ ledger }: Look): Report['ledger'] {
  const blank = (): Account => ({ added: 0, removed: 0, present: 0 });
  return { water: blank(), goop: blank(), pigment: blank(), dust: blank(), ...ledger };
}
