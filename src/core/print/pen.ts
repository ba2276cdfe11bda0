import { grayscale, type PDFFont, type PDFPage } from '@cantoo/pdf-lib';
import type { Picture } from './picture';

export interface Fonts {
  readonly plain: PDFFont;
  readonly bold: PDFFont;
}

export interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  readonly faint?: boolean;
  readonly alignRight?: boolean;
}

const FAINT = grayscale(0.35);
const HAIRLINE = grayscale(0.5);
const BLACK = grayscale(0);

/** Draws on a page in points from its top left corner. */
export class Pen {
  constructor(
    private readonly page: PDFPage,
    private readonly fonts: Fonts,
  ) {}

  /** Letter by letter, since the text is drawn without kerning. */
  widthOf(text: string, { size, bold }: TextStyle): number {
    const font = bold ? this.fonts.bold : this.fonts.plain;
    return [...encodable(text)].reduce(
      (width, letter) => width + font.widthOfTextAtSize(letter, size),
      0,
    );
  }

  write(text: string, x: number, y: number, style: TextStyle): void {
    this.page.drawText(encodable(text), {
      x: style.alignRight ? x - this.widthOf(text, style) : x,
      y: this.page.getHeight() - y,
      size: style.size,
      color: style.faint ? FAINT : BLACK,
      font: style.bold ? this.fonts.bold : this.fonts.plain,
    });
  }

  /** Returns the last line's baseline. */
  paragraph(text: string, x: number, y: number, width: number, style: TextStyle): number {
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.widthOf(longer, style) <= width)
        lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    const leading = 1.35 * style.size;
    lines.forEach((line, index) => this.write(line, x, y + index * leading, style));
    return y + (lines.length - 1) * leading;
  }

  rule(from: number, to: number, y: number): void {
    this.stroke(`M${from} ${y}H${to}`, 0, 0, 1, 0.6, true);
  }

  picture({ strokes, texts }: Picture, left: number, top: number, cellPoints: number): void {
    for (const { path, width, faint } of strokes)
      this.stroke(path, left, top, cellPoints, width, faint);
    for (const { text, x, y, fontSize, bold } of texts) {
      this.write(text, left + x * cellPoints, top + y * cellPoints, {
        size: fontSize * cellPoints,
        bold,
      });
    }
  }

  private stroke(
    path: string,
    x: number,
    top: number,
    scale: number,
    borderWidth: number,
    faint: boolean,
  ): void {
    const y = this.page.getHeight() - top;
    this.page.drawSvgPath(path, {
      x,
      y,
      scale,
      borderWidth,
      borderColor: faint ? HAIRLINE : BLACK,
    });
  }
}

/** Helvetica has no minus sign; its en dash is as wide as a digit and looks the same. */
export function encodable(text: string): string {
  return text.normalize('NFC').replaceAll('−', '–').replace(/\s/g, ' ');
}
