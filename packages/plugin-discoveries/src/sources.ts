import type { AntsEvent } from '@splodge/plugin-ants';
import type { BodiesEvent } from '@splodge/plugin-bodies';
import type { CircuitsEvent } from '@splodge/plugin-circuits';
import type { ContainersEvent, ContainersVoice } from '@splodge/plugin-containers';
import type { CreaturesEvent } from '@splodge/plugin-creatures';
import type { HandVoice } from '@splodge/plugin-hand';
import type { HeatVoice } from '@splodge/plugin-heat';
import type { LivingVoice } from '@splodge/plugin-living';
import type { LumpsEvent } from '@splodge/plugin-lumps';
import type { MagnetsEvent } from '@splodge/plugin-magnets';
import type { PaperVoice } from '@splodge/plugin-paper';
import type { PetsEvent, PetsVoice } from '@splodge/plugin-pets';
import type { RollingEvent } from '@splodge/plugin-rolling';
import type { SticksEvent } from '@splodge/plugin-sticks';
import type { StringsEvent } from '@splodge/plugin-strings';
import type { TiltVoice } from '@splodge/plugin-tilt';
import type { TippingEvent } from '@splodge/plugin-tipping';

/** The events that signs may listen for, by the plugin that emits them. */
export interface Events {
  ants: AntsEvent;
  circuits: CircuitsEvent;
  bodies: BodiesEvent;
  containers: ContainersEvent;
  creatures: CreaturesEvent;
  lumps: LumpsEvent;
  magnets: MagnetsEvent;
  pets: PetsEvent;
  rolling: RollingEvent;
  sticks: SticksEvent;
  strings: StringsEvent;
  tipping: TippingEvent;
}

/** The same for sounds. */
export interface Voices {
  containers: ContainersVoice;
  hand: HandVoice;
  heat: HeatVoice;
  living: LivingVoice;
  paper: PaperVoice;
  pets: PetsVoice;
  tilt: TiltVoice;
}

/** A name with its plugin before it, such as `tipping.rattled`. */
export type Qualified<Names> = {
  [Id in keyof Names & string]: `${Id}.${Names[Id] & string}`;
}[keyof Names & string];

export function withoutPlugin(qualified: string): string {
  return qualified.slice(qualified.indexOf('.') + 1);
}
