import { InvalidArgumentError, Option, type Command } from 'commander';

/** A command that reads puzzles. */
export function reader(program: Command, name: string, files = '<files...>'): Command {
  return program
    .command(name)
    .argument(
      files,
      'puzzle files in any known format, pictures, folders, wildcards, or - for standard input',
    )
    .option('--encoding <name>', 'such as windows-1252 or utf-16le (default: utf-8)', readEncoding);
}

export function jsonOption(): Option {
  return new Option('--json', 'one line of JSON for each puzzle');
}

export function outOption(name: string, description: string): Option {
  return new Option(`--out <${name}>`, description).argParser((text) => {
    if (text === '') throw new InvalidArgumentError('It must not be empty.');
    return text;
  });
}

export function forceOption(): Option {
  return new Option('--force', 'let --out overwrite a file');
}

export function harderOption(): Option {
  return new Option('--look-harder', 'spend ten times the usual work before giving up');
}

export function effortOf({ lookHarder }: { lookHarder?: boolean }): number {
  return lookHarder ? 10 : 1;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function readEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError('It is no known encoding. Try windows-1252 or utf-16le.');
  }
}
