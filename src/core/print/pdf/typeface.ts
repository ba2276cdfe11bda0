import { create, type Font } from '@cantoo/fontkit';
import { PDFHexString, type PDFDocument, type PDFFont } from '@cantoo/pdf-lib';
import { listOf } from '../../puzzle/words';

/** Letters stay apart, so that a viewer can search and copy them. */
const FEATURES = { liga: false };

/** Lengths are at a font size of 1. */
export interface ShapedText {
  readonly width: number;
  readonly glyphs: readonly PlacedGlyph[];
}

interface PlacedGlyph {
  readonly code: PDFHexString;
  /** How far right of the last glyph's end it stands: kerning, or the place of an accent. */
  readonly shift: number;
  readonly rise: number;
}

/** One weight of the font. The PDF gets only the glyphs that were shaped. */
export class Typeface {
  private readonly shaped = new Map<string, ShapedText>();

  private constructor(
    private readonly font: Font,
    readonly embedded: PDFFont,
  ) {}

  /** `tag` is the six capitals by which a PDF tells one subset of a font from another. */
  static async embed(pdf: PDFDocument, file: Uint8Array, tag: string): Promise<Typeface> {
    const font = create(file) as Font;
    const customName = `${tag}+${font.postscriptName}`;
    const options = { subset: true, customName, features: { ...FEATURES } };
    return new Typeface(font, await pdf.embedFont(file, options));
  }

  shape(text: string): ShapedText {
    const shaped = this.shaped.get(text) ?? this.layOut(plainText(text));
    this.shaped.set(text, shaped);
    return shaped;
  }

  /** The PDF library would leave out the kerning, and misplace an accent that is a glyph of its own. */
  private layOut(text: string): ShapedText {
    const { glyphs, positions, advanceWidth } = this.font.layout(text, { ...FEATURES });
    const codes = this.embedded.encodeText(text).asString().match(/..../g) ?? [];
    const { unitsPerEm } = this.font;
    let owed = 0;
    return {
      width: advanceWidth / unitsPerEm,
      glyphs: (positions ?? []).map(({ xAdvance, xOffset, yOffset }, index) => {
        const shift = (owed + xOffset) / unitsPerEm;
        owed = xAdvance - xOffset - glyphs[index].advanceWidth;
        return { code: PDFHexString.of(codes[index]), shift, rise: yOffset / unitsPerEm };
      }),
    };
  }
}

/** Says which characters of a text the font lacks, if any. */
export function checkLetters(text: string, file: Uint8Array): string | undefined {
  const font = create(file) as Font;
  const missing = [...new Set(plainText(text))].filter(
    (letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0),
  );
  if (missing.length === 0) return undefined;
  const named = listOf(missing.slice(0, 5).map(nameOf), 'or');
  return `The font cannot show ${named}. It has the Latin, Greek and Cyrillic alphabets.`;
}

function nameOf(letter: string): string {
  const code = letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return /\p{C}/u.test(letter) ? `U+${code}` : `"${letter}"`;
}

/** Pasted text often holds tabs, soft hyphens and other marks that should print as nothing. */
function plainText(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s/g, ' ')
    .normalize('NFC');
}
