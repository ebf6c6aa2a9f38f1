// The pictures that are downloaded only when they are wanted.
import { ANIMALS } from './animals';
import { COVERS } from './covers';
import { THINGS } from './things';

export const BODIES: Readonly<Record<string, string>> = { ...COVERS, ...ANIMALS, ...THINGS };
