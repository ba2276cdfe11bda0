import assert from 'node:assert/strict';
import fs from 'node:fs';
import { printPuzzle } from '../../../src/core/language/print';
import { blank, bundledReader, drawn } from '../../support/pictures';
import { puzzleOf } from '../../support/puzzles';

const PUZZLE = puzzleOf('3+ 1,2|3 3|1- 4,7|3x 5,6|2/ 8,9');

/** Puts an EXIF segment that holds only an orientation at the start of a JPEG. */
function withOrientation(jpeg, orientation) {
  const header = 'ffe10022' + '457869660000' + '4d4d002a00000008';
  const entry = `0001011200030000000100${orientation.toString(16).padStart(2, '0')}000000000000`;
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(header + entry, 'hex'), jpeg.subarray(2)]);
}

describe("a picture's file", () => {
  const sure = { text: printPuzzle(PUZZLE), doubts: [] };
  let readPicture, png, jpeg;
  before(() => {
    readPicture = bundledReader();
    png = drawn(PUZZLE).toBuffer('image/png');
    jpeg = drawn(PUZZLE).toBuffer('image/jpeg', 85);
  });
  const read = async (bytes) => {
    const { problem, text, doubts } = await readPicture(bytes);
    return problem ?? { text, doubts };
  };

  it('is turned and mirrored as its EXIF says', async () => {
    const upright = drawn(PUZZLE);
    const side = upright.width;
    const stored = { 2: [-1, 0, 0, 1, side, 0], 6: [0, -1, 1, 0, 0, side] };
    for (const [orientation, transform] of Object.entries(stored)) {
      const page = blank(side, side);
      page.getContext('2d').setTransform(...transform);
      page.getContext('2d').drawImage(upright, 0, 0);
      const bytes = withOrientation(page.toBuffer('image/jpeg', 85), Number(orientation));
      assert.deepEqual(await read(bytes), sure, `orientation ${orientation}`);
    }
  });

  it('may be dark or light lines on nothing', async () => {
    for (const ink of ['#000', '#fff']) {
      const page = drawn(PUZZLE, { paper: 'transparent', ink, clue: { colour: ink } });
      assert.deepEqual(await read(page.toBuffer('image/png')), sure, ink);
    }
  });

  it('is called damaged when it is cut short, and the next one still reads', async () => {
    for (const [name, bytes] of Object.entries({ PNG: png, JPEG: jpeg })) {
      for (const length of [6, 30, 300, bytes.length >> 1])
        assert.match(await read(bytes.subarray(0, length)), new RegExp(`${name} .* damaged`));
      assert.deepEqual(await read(bytes), sure);
    }
  });

  it('is refused by its header when it is past the limit', async () => {
    const [widePng, wideJpeg] = [Buffer.from(png), Buffer.from(jpeg)];
    widePng.writeUInt32BE(12_000, 16);
    widePng.writeUInt32BE(9000, 20);
    const frame = wideJpeg.indexOf(Buffer.from([0xff, 0xc0]));
    wideJpeg.writeUInt16BE(9000, frame + 5);
    wideJpeg.writeUInt16BE(12_000, frame + 7);
    for (const bytes of [widePng, wideJpeg])
      assert.match(await read(bytes), /12000×9000, and the limit is 70 megapixels/);
  });

  it('is not called damaged for being in CMYK', async () => {
    assert.match(await read(fs.readFileSync('test/fixtures/pictures/cmyk.jpg')), /in CMYK/);
  });

  it('must be a PNG or a JPEG', async () => {
    assert.match(await read(Buffer.from('GIF89a')), /not a PNG or JPEG/);
  });

  it('reads the same while others are being read', async () => {
    const other = drawn(puzzleOf('1- 1,2|6x 3,6|1- 4,7|2- 5,8|1 9'));
    const files = [
      jpeg,
      jpeg.subarray(0, 2000),
      other.toBuffer('image/jpeg', 85),
      png.subarray(0, 2000),
      png,
    ];
    const alone = [];
    for (const bytes of files) alone.push(await readPicture(bytes));
    assert.deepEqual(await Promise.all(files.map((bytes) => readPicture(bytes))), alone);
    assert.notEqual(alone[0].text, alone[2].text);
  });
});
