import { clamp } from '@splodge/math';
import { type Material, ROOM_TEMPERATURE } from '@splodge/plugin-paper';

/** °C. */
export const FREEZING = 0;

export const ICE: Material = {
  id: 'ice',
  form: 'goop',
  colour: '#f4fbff',
  meltsAt: FREEZING,
  harmless: true,
  servedAt: -18,
  thaws: true,
  shattersAt: 4,
  slickness: 1,
  gloss: 1,
  clarity: 0.3,
  iciness: 1,
};

/** Per second and °C. Tuned so that ice cream lasts half a minute in the room, and a hair dryer melts cheese in two seconds. */
const BY_THE_ROOM = 0.0016;
const BY_HEAT = 0.022;
/** Tuned so that melted cheese can be pulled for several seconds, and the freezer sets anything at once. */
const SETTING = 0.003;
const BY_COLD = 0.02;

/**
 * Cells of its depth that melt in a second, or set if it is negative. The room's still air gives and
 * takes heat slowly, so the degrees beyond the room's own count for more. A heap has more surface
 * than a smear, hence 1 + depth/2.
 */
export function meltingRate(celsius: number, meltsAt: number, depth: number): number {
  const excess = celsius - meltsAt;
  const rate =
    excess > 0
      ? BY_THE_ROOM * excess + BY_HEAT * clamp(celsius - ROOM_TEMPERATURE, 0, excess)
      : SETTING * excess + BY_COLD * clamp(celsius - ROOM_TEMPERATURE, excess, 0);
  return rate * (1 + depth / 2);
}

/** The share of standing water that freezes in a second. Tuned so that the freezer needs under one. */
export function freezingRate(celsius: number): number {
  return Math.max(0, FREEZING - celsius) * 0.5;
}

/** 1 + (ΔT/22)² when warm, which dries a puddle in the oven's time, and nothing in a frost. */
export function dryingAt(celsius: number): number {
  const above = (celsius - ROOM_TEMPERATURE) / 22;
  return above > 0 ? 1 + above * above : clamp(celsius / ROOM_TEMPERATURE, 0, 1);
}

/** °C. Above the oven's, so that baking does not spoil a picture. */
export const SCORCHES_AT = 185;
/** Heat with no flame goes no further than dark brown. */
export const DEEPEST_SCORCH = 0.62;

/** Scorch in a second. Tuned so that a standing iron leaves a clear mark in three seconds. */
export function scorchingRate(celsius: number): number {
  return clamp((celsius - SCORCHES_AT) / 130, 0, 0.4);
}
