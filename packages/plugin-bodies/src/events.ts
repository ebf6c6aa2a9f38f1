/** What happens to any loose thing. It has `landed` once it stops bouncing. */
export type BodiesEvent = 'landed' | 'left';
