import type { ThingReport } from '@splodge/kernel';

/** What is said of an event. `{thing}` and `{by}` stand for names, and the first letter is made a capital. */
export interface News {
  /** Such as '{thing} fell over'. */
  readonly says: string;
  /** Said instead when the cause is known, such as '{by} knocked {thing} over'. */
  readonly saysBy?: string;
  /** It happens often by itself, so it is said only if the child has just touched the page close by. */
  readonly isSmall?: boolean;
}

/** What is said of a thing under the cursor, if its report in `hooks.look` has all these values. */
export interface Condition {
  readonly when: Readonly<Record<string, ThingReport[string]>>;
  /** Such as '{thing}, lying down'. */
  readonly says: string;
}

/** A plugin's messages, in English. Give `Event` the type of its events, to have their names checked. */
export interface Words<Event extends string = string> {
  /** By kind or tool, as it stands in a sentence: 'the mug'. The default is its shelf item's label. */
  readonly names?: Readonly<Record<string, string>>;
  /** An event that is not listed is not said, nor is one whose thing has no name. */
  readonly news?: { readonly [Name in Event]?: News };
  /** The first that fits is said. */
  readonly conditions?: readonly Condition[];
}
