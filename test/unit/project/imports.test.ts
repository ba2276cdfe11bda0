import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

describe('the source files', () => {
  it('never import each other, not even for a type', () => {
    const files = ['src', 'webview', 'scripts', 'bench'].flatMap((folder) =>
      fs
        .readdirSync(folder, { recursive: true })
        .filter((file) => /\.tsx?$/.test(file))
        .map((file) => path.join(folder, file)),
    );
    const imports = new Map(
      files.map((file) => [
        file.replace(/\.tsx?$/, ''),
        ts
          .preProcessFile(fs.readFileSync(file, 'utf8'))
          .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
          .map(({ fileName }) => path.join(path.dirname(file), fileName)),
      ]),
    );
    const links = [...imports].flatMap(([from, targets]) =>
      targets.filter((to) => imports.has(to)).map((to) => [from, to]),
    );
    assert.ok(links.length > files.length, 'the imports were not found');
    const mutual = links.filter(([from, to]) => from < to && imports.get(to).includes(from));
    assert.deepEqual(mutual, []);
  });
});
