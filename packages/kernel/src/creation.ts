/** The event by which a plugin says that the child has made something, which an app may keep for her other pages. */
export const CREATED = 'created';

/** All that it takes to bring a thing to another page. */
export interface Creation {
  /** For a `place` command. The fields are JSON. */
  readonly kind: string;
  readonly fields: Readonly<Record<string, unknown>>;
  /** Its picture for a shelf: red, green, blue and alpha, row after row. */
  readonly image: { readonly width: number; readonly height: number; readonly bytes: Uint8Array };
}
