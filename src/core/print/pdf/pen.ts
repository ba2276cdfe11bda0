import {
  beginText,
  endText,
  grayscale,
  LineJoinStyle,
  moveText,
  PDFNumber,
  PDFOperator,
  PDFOperatorNames,
  setFillingGrayscaleColor,
  setFontAndSize,
  setLineJoin,
  setTextRise,
  type PDFName,
  type PDFObject,
  type PDFPage,
} from '@cantoo/pdf-lib';
import { rounded } from '../outline';
import type { Picture } from '../picture';
import type { Typeface } from './typeface';
import { LEADING, type TextStyle, type Typesetter } from './typesetter';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const HAIRLINE = 0.5;
const SHADE = 0.86;

/** Draws on a page in points from its top left corner. */
export class Pen {
  private readonly fontKeys = new Map<Typeface, PDFName>();

  constructor(
    private readonly page: PDFPage,
    private readonly typesetter: Typesetter,
  ) {
    page.pushOperators(setLineJoin(LineJoinStyle.Miter));
  }

  /** `y` is the baseline. */
  write(text: string, x: number, y: number, style: TextStyle): void {
    const face = this.typesetter.faceOf(style);
    const { glyphs, width } = face.shape(text);
    if (glyphs.length === 0) return;
    const left = x - width * style.size * { left: 0, centre: 0.5, right: 1 }[style.align ?? 'left'];
    const runs: { rise: number; parts: PDFObject[] }[] = [];
    for (const { code, shift, rise } of glyphs) {
      if (runs.at(-1)?.rise !== rise) runs.push({ rise, parts: [] });
      const { parts } = runs[runs.length - 1];
      if (shift !== 0) parts.push(PDFNumber.of(rounded(-1000 * shift)));
      parts.push(code);
    }
    this.page.pushOperators(
      beginText(),
      setFillingGrayscaleColor(style.grey ?? 0),
      setFontAndSize(this.keyOf(face), rounded(style.size)),
      moveText(rounded(left), rounded(this.page.getHeight() - y)),
      ...runs.flatMap(({ rise, parts }) => [
        setTextRise(rounded(rise * style.size)),
        PDFOperator.of(PDFOperatorNames.ShowTextAdjusted, [this.page.doc.context.obj(parts)]),
      ]),
      endText(),
    );
  }

  /** Writes the lines from `top` down, and returns where they end. */
  writeLines(lines: readonly string[], x: number, top: number, style: TextStyle): number {
    const leading = LEADING * style.size;
    lines.forEach((line, index) => this.write(line, x, top + style.size + index * leading, style));
    return top + lines.length * leading;
  }

  rule(from: number, to: number, y: number, thickness = 0.5, grey = HAIRLINE): void {
    this.fill({ x: from, y: y - thickness / 2, width: to - from, height: thickness }, grey);
  }

  fill({ x, y, width, height }: Box, grey: number): void {
    const bottom = this.page.getHeight() - y - height;
    this.page.drawRectangle({ x, y: bottom, width, height, color: grayscale(grey) });
  }

  picture({ shades, strokes, texts }: Picture, left: number, top: number, cell: number): void {
    for (const { x, y } of shades)
      this.fill({ x: left + x * cell, y: top + y * cell, width: cell, height: cell }, SHADE);
    for (const { path, width, faint } of strokes) {
      this.page.drawSvgPath(path, {
        x: left,
        y: this.page.getHeight() - top,
        scale: cell,
        borderWidth: width,
        borderColor: grayscale(faint ? HAIRLINE : 0),
      });
    }
    for (const { text, x, y, fontSize, bold } of texts)
      this.write(text, left + x * cell, top + y * cell, { size: fontSize * cell, bold });
  }

  private keyOf(face: Typeface): PDFName {
    const { name, ref } = face.embedded;
    const key = this.fontKeys.get(face) ?? this.page.node.newFontDictionary(name, ref);
    this.fontKeys.set(face, key);
    return key;
  }
}
