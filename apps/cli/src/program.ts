import { Command, Option } from 'commander';
import { version } from '../package.json';
import { list } from './list';
import { rect, seconds, wholeNumber } from './options';
import { run } from './run';
import { serve } from './serve';
import { shot } from './shot';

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
    .description('serve the tablet app')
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

  return program;
}
