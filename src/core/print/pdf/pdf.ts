import fontkit from '@cantoo/fontkit';
import { PDFDocument } from '@cantoo/pdf-lib';
import { SeededRandom } from '../../generate/seededRandom';
import { printPuzzle } from '../../language/print';
import { upTo } from '../../puzzle/grid';
import { MAX_TITLE_LENGTH } from '../title';
import { WORDS } from '../words/translations';
import { PAPERS, type FontFiles, type PrintLayout, type Manuscript } from '../worksheet';
import { drawBook } from './book';
import { imprintOf } from './imprint';
import { Pen } from './pen';
import type { Press } from './press';
import { paragraphsOf } from './rulesText';
import { drawSheets } from './sheets';
import { checkLetters, Typeface } from './typeface';
import { Typesetter } from './typesetter';

const MAX_RULES_LENGTH = 1000;
const MAX_RULES_LINES = 10;

/** Why a person's own words cannot be printed, if they cannot. */
export function checkTexts(
  { title = '', author = '', rules = '' }: Partial<Pick<PrintLayout, 'title' | 'author' | 'rules'>>,
  fonts: FontFiles,
): string | undefined {
  if (title.length > MAX_TITLE_LENGTH) return `A title has at most ${MAX_TITLE_LENGTH} characters.`;
  if (author.length > MAX_TITLE_LENGTH)
    return `An author's name has at most ${MAX_TITLE_LENGTH} characters.`;
  const paragraphs = paragraphsOf(rules);
  if (paragraphs.join('\n').length > MAX_RULES_LENGTH || paragraphs.length > MAX_RULES_LINES)
    return `The rules have at most ${MAX_RULES_LENGTH} characters, in ${MAX_RULES_LINES} paragraphs.`;
  return checkLetters([title, author, rules].join(' '), fonts.regular);
}

/** Those of the texts that have a character which the font lacks. */
export function unprintableOf(texts: readonly string[], fonts: FontFiles): string[] {
  if (!checkLetters(texts.join(' '), fonts.regular)) return [];
  return texts.filter((text) => checkLetters(text, fonts.regular));
}

export async function pdfOf(manuscript: Manuscript, fonts: FontFiles): Promise<Uint8Array> {
  const { title, author, paper, language, version } = manuscript;
  const problem = checkTexts(manuscript, fonts);
  if (problem) throw new Error(problem);
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.registerFontkit(fontkit);
  pdf.setTitle(title);
  if (author) pdf.setAuthor(author);
  pdf.setLanguage(language);
  pdf.setCreator(`MathDoku ${version}`);
  const tag = subsetTag(manuscript);
  const typesetter = new Typesetter(
    await Typeface.embed(pdf, fonts.regular, tag),
    await Typeface.embed(pdf, fonts.bold, tag),
  );
  const { width, height } = PAPERS[paper];
  const words = WORDS[language];
  const press: Press = {
    manuscript,
    words,
    typesetter,
    width,
    height,
    imprint: imprintOf(manuscript, words, (text) => !checkLetters(text, fonts.regular)),
    addPage: () => new Pen(pdf.addPage([width, height]), typesetter),
  };
  if (manuscript.isBook) drawBook(press);
  else drawSheets(press);
  return pdf.save();
}

/** It follows the content, so that a printer who joins two PDFs does not mix up their fonts. */
function subsetTag({ pupils, ...layout }: Manuscript): string {
  const puzzles = pupils.flat(2).map(({ puzzle, title }) => [printPuzzle(puzzle), title]);
  const random = new SeededRandom(JSON.stringify([layout, puzzles]));
  return String.fromCharCode(...upTo(6).map(() => 'A'.charCodeAt(0) + random.below(26)));
}
