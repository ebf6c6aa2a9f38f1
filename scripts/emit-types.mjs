// Writes every package's declarations into its types/ folder, in one pass of the compiler.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const RELATIVE_IMPORT = /(\bfrom |\bimport\(?\s?|\bdeclare module )(['"])(\.\.?(?:\/[^'"]*)?)\2/g;

const packages = readdirSync('packages')
  .map((name) => resolve('packages', name))
  .filter((folder) => existsSync(join(folder, 'package.json')))
  .map((folder) => {
    const { exports = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return { folder, entries: Object.values(exports).map(({ source }) => join(folder, source)) };
  });

const options = ts.getParsedCommandLineOfConfigFile(
  'tsconfig.json',
  // `npm run check` has checked the types.
  { noEmit: false, declaration: true, emitDeclarationOnly: true, noCheck: true },
  ts.sys,
).options;
const program = ts.createProgram(
  packages.flatMap(({ entries }) => entries),
  options,
);

function declarationsOf(file) {
  let text = '';
  const { diagnostics } = program.emit(program.getSourceFile(file), (_, written) => {
    text = written;
  });
  if (diagnostics.length > 0)
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  return text;
}

for (const { folder, entries } of packages) {
  const src = join(folder, 'src');
  rmSync(join(folder, 'types'), { recursive: true, force: true });
  // Only the files that an entry's declarations lead to.
  const files = new Set(entries);
  for (const file of files) {
    const text = declarationsOf(file).replace(RELATIVE_IMPORT, (_, keyword, quote, path) => {
      const { resolvedModule } = ts.resolveModuleName(path, file, options, ts.sys);
      const target = resolve(resolvedModule.resolvedFileName);
      if (!target.startsWith(src + sep))
        throw new Error(`The types of ${file} mention ${path}. Import that type from its package.`);
      files.add(target);
      // Under `moduleResolution: nodenext`, an import must give the whole file name.
      const whole = relative(dirname(file), target).replaceAll(sep, '/').replace(/\.ts$/, '.js');
      return `${keyword}${quote}${whole.startsWith('.') ? '' : './'}${whole}${quote}`;
    });
    const out = join(folder, 'types', relative(src, file).replace(/\.ts$/, '.d.ts'));
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, text);
  }
}
