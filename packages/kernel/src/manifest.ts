import type { Plugin } from './plugin';

/** The fields of a `package.json` that describe a plugin. */
export interface PackageManifest {
  readonly version: string;
  readonly peerDependencies?: Readonly<Record<string, string>>;
  readonly peerDependenciesMeta?: Readonly<Record<string, { readonly optional?: boolean }>>;
}

/** `@splodge/plugin-ID`, `splodge-plugin-ID` or `@scope/splodge-plugin-ID`. */
const PLUGIN_PACKAGE = /^(?:@splodge\/|(?:@[^/]+\/)?splodge-)plugin-(.+)$/;

/**
 * Reads a plugin's version and dependencies from its `package.json`, to spread into `definePlugin`.
 * It requires each peer that is a plugin, or uses it if the peer is optional.
 */
export function fromPackage(
  manifest: PackageManifest,
): Pick<Plugin, 'version' | 'requires' | 'uses'> {
  const requires: Record<string, string> = {};
  const uses: Record<string, string> = {};
  for (const [name, range] of Object.entries(manifest.peerDependencies ?? {})) {
    const id = PLUGIN_PACKAGE.exec(name)?.[1];
    const list = manifest.peerDependenciesMeta?.[name]?.optional ? uses : requires;
    if (id) list[id] = range.replace(/^workspace:/, '');
  }
  return { version: manifest.version, requires, uses };
}
