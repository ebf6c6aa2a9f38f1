import { exp } from '@splodge/math';
import { type Load, SLOT, SOLUTES } from '../loads/load';

// The rules of chemistry, for a cell and for a load alike. Amounts are in units of `ONE`.

export const SOAP: number = SOLUTES.indexOf('soap');
export const ACID: number = SOLUTES.indexOf('acid');
export const BASE: number = SOLUTES.indexOf('base');
export const BLEACH: number = SOLUTES.indexOf('bleach');
export const FIZZ: number = SOLUTES.indexOf('fizz');
export const SPARK: number = SOLUTES.indexOf('spark');

/** Cells³ of gas from a unit of acid and a unit of base. Tuned so that vinegar gives ten times its volume. */
export const GAS_PER_ACID = 20;
/** Cells³ of gas from a unit of fizz. Cola holds about four times its volume. */
export const GAS_PER_FIZZ = 5;
/** Bleach spent on each unit of pigment. Tuned so that a splash clears a few coats of watercolour. */
export const BLEACH_PER_PIGMENT = 0.1;
/** Bleach leaves the last of the five pigments, white, alone. */
export const FADING_PIGMENTS = 4;

/** Per second. Tuned so that vinegar on soda is over in about three seconds. */
const NEUTRALISING = 1.6;
/** Per second, at the most; and the share of spark in the water that gives half of it. Tuned for a few mints in a bottle. */
const SPARKED = 2.5;
const HALF_SPARK = 0.01;
/** Per second, in neat bleach; and the share of bleach that gives half of it. Tuned by eye. */
const FADING = 1.5;
const HALF_BLEACH = 0.15;
/** The share of soap at which water is half as soapy as it can be. A squirt does for a sinkful. */
const HALF_SOAP = 0.01;

/** 1 − e^(−x). In one turn of a cell x is small, and four terms of the series are within 3e-6. */
function decayed(x: number): number {
  return x < 0.2 ? x * (1 - 0.5 * x * (1 - (x / 3) * (1 - 0.25 * x))) : 1 - exp(-x);
}

/** c/(c + half), where c is the amount for each unit of water. */
function strength(amount: number, water: number, half: number): number {
  return amount > 0 ? amount / (amount + half * water) : 0;
}

/** The share of the scarcer of acid and base that is used up, with as much of the other: 1 − e^(−rate·t). */
export function neutralisedShare(seconds: number): number {
  return decayed(NEUTRALISING * seconds);
}

/** The share of fizz that comes out: 1 − e^(−(calm + SPARKED·strength)·t). `calm` is its rate with no spark. */
export function releasedShare(spark: number, water: number, calm: number, seconds: number): number {
  return decayed((calm + SPARKED * strength(spark, water, HALF_SPARK)) * seconds);
}

/** The share of pigment that fades: 1 − e^(−FADING·strength·t), and no more than the bleach can pay for. */
export function fadedShare(
  bleach: number,
  pigment: number,
  water: number,
  seconds: number,
): number {
  const share = decayed(FADING * strength(bleach, water, HALF_BLEACH) * seconds);
  return Math.min(share, bleach / (BLEACH_PER_PIGMENT * pigment));
}

/** From 0 for plain water to 1 for suds. */
export function soapiness(soap: number, water: number): number {
  return strength(soap, water, HALF_SOAP);
}

export function soapinessOf(load: Load, at = 0): number {
  return soapiness(load[at + SLOT.solutes + SOAP], load[at + SLOT.water]);
}
