/** What happens to any loose thing. It has `landed` once it stops bouncing, and is `glued` when glue dries under it. */
export type BodiesEvent = 'burnt' | 'caught-fire' | 'glued' | 'landed' | 'left' | 'unglued';
