// Compares each package's built types with its api.md, the API reference. --write rewrites that.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import ts from 'typescript';

const packages = readdirSync('packages')
  .map((name) => resolve('packages', name))
  .filter((folder) => existsSync(join(folder, 'package.json')))
  .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), folder }))
  .filter((manifest) => manifest.exports && !manifest.private);
const typesOf = ({ folder, exports }) =>
  Object.values(exports).map(({ types }) => join(folder, types));

const unbuilt = packages.flatMap(typesOf).find((file) => !existsSync(file));
if (unbuilt) {
  console.error(`${unbuilt} is not there. Run \`npm run build\`.`);
  process.exit(1);
}

const program = ts.createProgram(packages.flatMap(typesOf), {
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  noLib: true,
  types: [],
});
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ newLine: ts.NewLineKind.LineFeed });

const targetOf = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const byName = (a, b) => (a.name < b.name ? -1 : 1);

/** The top-level statements of this package that declare a symbol. */
function statementsOf(symbol, { folder }) {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter((node) => node.parent && ts.isSourceFile(node.parent))
    .filter((node) => resolve(node.parent.fileName).startsWith(join(folder, 'types') + sep));
}

/** A declaration with its doc comments, and without its private members. */
function textOf(statement, keyword = '') {
  return printer
    .printNode(ts.EmitHint.Unspecified, statement, statement.getSourceFile())
    .replace(/^(\/\*[\s\S]*?\*\/\s*)*(export )?(declare )?/, (_, doc = '') => doc + keyword)
    .replace(/^( +\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)? +private (?!constructor).*\n/gm, '')
    .replace(/\bimport\("[^"]+"\)\./g, '')
    .replace(/^( {4})+/gm, (indent) => indent.slice(indent.length / 2));
}

function exportText(exported, manifest) {
  const symbol = targetOf(exported);
  const statements = statementsOf(symbol, manifest);
  if (statements.length === 0) return `export { ${exported.name} }; // from another package`;
  const isTypeOnly = exported.declarations.some(ts.isTypeOnlyImportOrExportDeclaration);
  const isRenamed = symbol.name !== exported.name;
  const notes = [
    ...(isRenamed ? [`// as ${exported.name}`] : []),
    ...(isTypeOnly && symbol.flags & ts.SymbolFlags.Value ? ['// as a type only'] : []),
  ];
  return [...notes, ...statements.map((statement) => textOf(statement, 'export '))].join('\n');
}

/** What the exports mention and no entry exports. A change to it is a change to them. */
function reachedFrom(exported, manifest) {
  const known = new Set(exported);
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol && statementsOf(targetOf(symbol), manifest).length > 0) known.add(targetOf(symbol));
    ts.forEachChild(node, visit);
  };
  for (const symbol of known) statementsOf(symbol, manifest).forEach(visit);
  return [...known].filter((symbol) => !exported.includes(symbol)).sort(byName);
}

function reportOn(manifest) {
  const section = (title, texts) =>
    texts.length > 0 ? [`## ${title}`, `\`\`\`ts\n${texts.join('\n\n')}\n\`\`\``] : [];
  const entries = typesOf(manifest).map((file) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .sort(byName),
  );
  const hidden = reachedFrom(entries.flat().map(targetOf), manifest);
  return `${[
    `# The public API of ${manifest.name}`,
    'Every export, with its comment. `npm run api` writes this page from the source.',
    ...Object.keys(manifest.exports).flatMap((entry, at) =>
      section(
        `\`${manifest.name}${entry.slice(1)}\``,
        entries[at].map((exported) => exportText(exported, manifest)),
      ),
    ),
    ...section(
      'Mentioned, and not exported',
      hidden.flatMap((symbol) => statementsOf(symbol, manifest).map((one) => textOf(one))),
    ),
  ].join('\n\n')}\n`;
}

for (const manifest of packages) {
  const file = join(manifest.folder, 'api.md');
  const report = reportOn(manifest);
  if (existsSync(file) && readFileSync(file, 'utf8') === report) continue;
  if (process.argv.includes('--write')) writeFileSync(file, report);
  else {
    console.error(
      `The API of ${manifest.name} is not as its api.md says. If you mean that, run \`npm run api\`.`,
    );
    process.exitCode = 1;
  }
}
