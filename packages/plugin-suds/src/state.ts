import type { Context } from '@splodge/kernel';
import type { Load } from '@splodge/plugin-paper';

/** A handful of foam: gas, and the liquid whose films hold it. */
export interface Dollop {
  x: number;
  y: number;
  /** Cells³. */
  gas: number;
  /** How much its neighbours press on it, which is how high it rides in the pile. */
  crowding: number;
  /** Seconds for which it has stood, averaged over its gas. */
  age?: number;
  /** The share of its liquid that has left its films, and has yet to reach the paper. */
  drained?: number;
  /** From 0 to 1. It picks its picture and its turn to drain. */
  readonly luck: number;
  readonly liquid: Load;
}

export interface Bubble {
  readonly id: string;
  x: number;
  y: number;
  /** The height of its underside. */
  z: number;
  vx: number;
  vy: number;
  readonly radius: number;
  /** Seconds. */
  age: number;
  readonly lasts: number;
}

/** What is left of a bubble for a moment. */
export interface Pop {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly radius: number;
  age: number;
}

export interface SudsState {
  foam: Dollop[];
  bubbles: Bubble[];
  pops: Pop[];
}

export type SudsContext = Context<SudsState>;
