import type { Plugin } from 'vitest/config';

const NAMED_IMPORT = /^import (\{[^}]+\}) from (["'][^"']+["']);/gm;
const SIMULATION = /\/packages\/[^/]+\/src\/.+\.ts$/;

/**
 * vitest reads an imported name through a getter each time that it is used, which makes the
 * simulation's inner loops much slower than in a bundle. This reads each one once, as the
 * module loads. That is safe because the import check allows no circle of imports.
 */
export const bindImports: Plugin = {
  name: 'bind-imports',
  enforce: 'post',
  transform(code, id) {
    if (!SIMULATION.test(id)) return undefined;
    let count = 0;
    const bound = code.replace(NAMED_IMPORT, (_, names: string, from: string) => {
      const module = `__bound${count++}`;
      return `import * as ${module} from ${from}; const ${names.replaceAll(' as ', ': ')} = ${module};`;
    });
    // No line has moved.
    return { code: bound, map: null };
  },
};
