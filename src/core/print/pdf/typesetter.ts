import type { Typeface } from './typeface';

export interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  /** From 0 for black, the default, to 1 for white. */
  readonly grey?: number;
  readonly align?: 'centre' | 'right';
}

export const FAINT = 0.35;
/** From one baseline to the next, at a font size of 1. */
export const LEADING = 1.35;

/** Measures text, so that pages can be planned before they are drawn. */
export class Typesetter {
  constructor(
    readonly regular: Typeface,
    readonly bold: Typeface,
  ) {}

  faceOf({ bold }: TextStyle): Typeface {
    return bold ? this.bold : this.regular;
  }

  /** Word by word, since shaping is slow and each word is shaped only once. */
  widthOf(text: string, style: TextStyle): number {
    const face = this.faceOf(style);
    return style.size * text.split(/( )/).reduce((sum, word) => sum + face.shape(word).width, 0);
  }

  /** The style, made smaller if one line of the text would be too wide. */
  shrunk(text: string, width: number, style: TextStyle): TextStyle {
    return { ...style, size: style.size * Math.min(1, width / this.widthOf(text, style)) };
  }

  /** Breaks at spaces and at the text's own line ends, and inside a word that is too wide alone. */
  wrap(text: string, width: number, style: TextStyle): string[] {
    const fits = (line: string): boolean => this.widthOf(line, style) <= width;
    return text.split('\n').flatMap((paragraph) => {
      const lines = [''];
      for (const word of paragraph.split(/[^\S\u00a0]+/).filter(Boolean)) {
        const pieces = fits(word) ? [word] : (word.match(/\P{M}\p{M}*/gu) ?? []);
        for (const [index, piece] of pieces.entries()) {
          const last = lines[lines.length - 1];
          const longer = last && index === 0 ? `${last} ${piece}` : last + piece;
          if (!last || fits(longer)) lines[lines.length - 1] = longer;
          else lines.push(piece);
        }
      }
      return lines;
    });
  }
}
