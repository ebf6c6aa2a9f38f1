import { Command, Option } from 'commander';
import { version } from '../package.json';
import { build } from './build';
import { list } from './list';
import { scaffold } from './new';
import { each, ids, rect, seconds, wholeNumber } from './options';
import { run } from './run';
import { serve } from './serve';
import { shot } from './shot';
import { vendor } from './vendor';

export function createProgram(): Command {
  const program = new Command('splodge')
    .description('A drawing app for young children in which the paper is real.')
    .version(version)
    .exitOverride()
    // One message on one line, like those for a bad scene.
    .configureOutput({
      outputError: (text, write) => write(text.replace(/^error: /, '').replace(/\n(?=.)/g, ' ')),
    });

  program
    .command('serve')
    .description('serve the tablet app, and the sandbox at /sandbox/')
    .option('--port <number>', 'the port (default: a free one)', wholeNumber(0, 65_535))
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addOption(
      new Option('--lan', 'let in tablets on your network, and show a QR code').conflicts('host'),
    )
    .option('--https', 'use a self-made certificate; tilt and offline use need HTTPS')
    .action(serve);

  program
    .command('run')
    .description('run a scene without a browser')
    .argument('<scene>', 'a scene file')
    .option('--json', 'print the report instead of a summary')
    .option('--no-wasm', 'use the TypeScript twins of the WASM kernels')
    .option('--from <page>', 'start from a saved .splodge page')
    .option('--save <page>', 'save the page at the end')
    .action(run);

  program
    .command('shot')
    .description('draw a scene with the real renderer, in headless Chromium')
    .argument('<scene>', 'a scene file')
    .requiredOption('--out <file>', 'the PNG to write')
    .option('--at <seconds>', 'the moment, or the first of a strip (default: the end)', seconds)
    .option(
      '--frames <count>',
      'make a strip of so many moments, up to the end',
      wholeNumber(1, 64),
    )
    .option(
      '--width <pixels>',
      'of the whole PNG (default: 1024; a strip, 1600)',
      wholeNumber(64, 4096),
    )
    .option('--rect <x,y,width,height>', 'show only this part of the page, in cells', rect)
    .action(shot);

  program
    .command('list')
    .description('list the plugins, tools, kinds and materials')
    .option('--json', 'print them as JSON')
    .action(list);

  program
    .command('build')
    .description('build the app for a static host, with your own list of plugins')
    .requiredOption('--out <folder>', 'the folder to write')
    .option('--only <ids>', 'of our plugins, take only these and what is required', ids)
    .option('--sandbox', 'build the sandbox too, in sandbox/')
    .action(build);

  program
    .command('new')
    .description('start a plugin of your own')
    .argument('<id>', "the plugin's id, such as ladybird")
    .argument('[folder]', 'where to write it (default: its id)')
    .action(scaffold);

  for (const command of program.commands)
    command.option(
      '--plugin <path>',
      "add a plugin: a package's folder or a module (repeatable)",
      each,
    );

  program
    .command('vendor')
    .description("pack this command's copy of our packages into a plugin's vendor/ folder")
    .argument('[folder]', "the plugin's folder", '.')
    .action(vendor);
  return program;
}
