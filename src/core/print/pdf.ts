import { PDFDocument, StandardFontEmbedder, StandardFonts } from '@cantoo/pdf-lib';
import { describeChoices, latinSeed } from '../generate/name';
import type { Request } from '../generate/request';
import { listOf, sizeName } from '../puzzle/words';
import { encodable, Pen } from './pen';
import { pictureOf } from './picture';
import { digitsCaptionOf, rulesFor } from './rules';
import { inGroupsOf, MAX_TITLE_LENGTH, PAPERS, type Exercise, type Worksheet } from './worksheet';

const MARGIN = 42;
const GAP = 20;
const CAPTION = 17;
const DIGITS_CAPTION = 12;
/** A 3×3 that filled the page would look absurd. */
const LARGEST_CELL = 96;
const COLUMNS = { 1: 1, 2: 1, 4: 2, 6: 2, 12: 3 } as const;
const ANSWERS_PER_PAGE = 12;

interface Numbered extends Exercise {
  readonly number: number;
  /** In a class set, whose sheet it is on. */
  readonly sheet?: number;
}

interface PdfPage {
  readonly pen: Pen;
  readonly width: number;
  readonly height: number;
}

/** Why the title cannot be printed, if it cannot. */
export function checkTitle(title: string): string | undefined {
  if (title.length > MAX_TITLE_LENGTH) return `A title has at most ${MAX_TITLE_LENGTH} characters.`;
  const { encoding } = StandardFontEmbedder.for(StandardFonts.HelveticaBold as never);
  const missing = [...new Set(encodable(title))].filter(
    (letter) => !encoding.canEncodeUnicodeCodePoint(letter.codePointAt(0) ?? 0),
  );
  if (missing.length === 0) return undefined;
  const named = listOf(
    missing.slice(0, 5).map((letter) => `"${letter}"`),
    'or',
  );
  return `The worksheet's font cannot show ${named}. A title can use the letters of Western European languages.`;
}

export async function pdfOf({
  title,
  paper,
  perPage,
  answers,
  pupils,
  request,
}: Worksheet): Promise<Uint8Array> {
  const problem = checkTitle(title);
  if (problem) throw new Error(problem);
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(title);
  const fonts = {
    plain: pdf.embedStandardFont(StandardFonts.Helvetica),
    bold: pdf.embedStandardFont(StandardFonts.HelveticaBold),
  };
  const [width, height] = PAPERS[paper];
  const addPage = (): PdfPage => ({
    pen: new Pen(pdf.addPage([width, height]), fonts),
    width,
    height,
  });

  let number = 0;
  const sheets = pupils.map((exercises, pupil) =>
    exercises.map((exercise): Numbered => ({
      ...exercise,
      number: ++number,
      sheet: pupils.length > 1 ? pupil + 1 : undefined,
    })),
  );
  for (const exercises of sheets.flatMap((sheet) => inGroupsOf(perPage, sheet))) {
    const page = addPage();
    drawGrids(page, drawHeading(page, title, exercises), exercises, perPage);
    if (request) drawRequest(page, request);
  }
  for (const exercises of answers ? inGroupsOf(ANSWERS_PER_PAGE, sheets.flat()) : []) {
    const page = addPage();
    drawTitle(page, `Answers: ${title}`, width - 2 * MARGIN);
    drawGrids(page, MARGIN + 40, exercises, ANSWERS_PER_PAGE);
  }
  return pdf.save();
}

function drawTitle({ pen }: PdfPage, title: string, room: number): void {
  const size = Math.min(20, room / pen.widthOf(title, { size: 1, bold: true }));
  pen.write(title, MARGIN, MARGIN + 14, { size, bold: true });
}

function drawRequest({ pen, width, height }: PdfPage, request: Request): void {
  const { size, level, seed } = request;
  const text = [`${sizeName(size)} ${level}`, describeChoices(request), `seed ${latinSeed(seed)}`]
    .filter(Boolean)
    .join(' · ');
  const fitting = Math.min(8, (width - 2 * MARGIN) / pen.widthOf(text, { size: 1 }));
  pen.write(text, MARGIN, height - MARGIN + 14, { size: fitting, faint: true });
}

/** Returns where the grids may start. */
function drawHeading(page: PdfPage, title: string, exercises: readonly Numbered[]): number {
  const { pen, width } = page;
  const right = width - MARGIN;
  const { sheet } = exercises[0];
  drawTitle(page, title, width - 2 * MARGIN - (sheet ? 60 : 0));
  if (sheet)
    pen.write(`Sheet ${sheet}`, right, MARGIN + 14, { size: 10, faint: true, alignRight: true });
  const line = MARGIN + 42;
  pen.write('Name', MARGIN, line, { size: 10 });
  pen.rule(MARGIN + 32, right - 160, line + 2);
  pen.write('Date', right - 145, line, { size: 10 });
  pen.rule(right - 118, right, line + 2);
  const rules = rulesFor(exercises.map(({ puzzle }) => puzzle)).join(' ');
  return pen.paragraph(rules, MARGIN, line + 22, width - 2 * MARGIN, { size: 9 }) + 14;
}

function drawGrids(
  { pen, width, height }: PdfPage,
  top: number,
  exercises: readonly Numbered[],
  perPage: keyof typeof COLUMNS,
): void {
  const columns = COLUMNS[perPage];
  const slotWidth = (width - 2 * MARGIN + GAP) / columns;
  const slotHeight = (height - MARGIN - top + GAP / 2) / (perPage / columns);
  const isKey = perPage === ANSWERS_PER_PAGE;
  const namesDigits = !isKey && exercises.some(({ puzzle }) => digitsCaptionOf(puzzle));
  const headroom = slotHeight - CAPTION - GAP / 2 - (namesDigits ? DIGITS_CAPTION : 0);
  const room = Math.min(slotWidth - GAP, headroom);
  exercises.forEach((exercise, index) => {
    const { puzzle, solution } = exercise;
    const cellPoints = Math.min(LARGEST_CELL, room / puzzle.size);
    const side = cellPoints * puzzle.size;
    const x = MARGIN + (index % columns) * slotWidth + (slotWidth - GAP - side) / 2;
    const slack = Math.min(GAP, headroom - room);
    const y = top + Math.floor(index / columns) * slotHeight + CAPTION + slack;
    pen.write(`Puzzle ${exercise.number}`, x, y - 6, { size: isKey ? 9 : 11, bold: true });
    pen.write(captionOf(exercise, isKey), x + side, y - 6, {
      size: isKey ? 8 : 9,
      faint: true,
      alignRight: true,
    });
    const digits = digitsCaptionOf(puzzle);
    if (digits && !isKey)
      pen.write(digits, x, y + side + DIGITS_CAPTION, {
        size: Math.min(9, side / pen.widthOf(digits, { size: 1 })),
      });
    pen.picture(
      pictureOf(puzzle, { cellPoints, solution: isKey ? (solution ?? []) : undefined }),
      x,
      y,
      cellPoints,
    );
  });
}

function captionOf({ puzzle, level, flaw, sheet }: Numbered, isKey: boolean): string {
  if (isKey && (flaw || sheet)) return flaw ?? `Sheet ${sheet}`;
  return level ? `${sizeName(puzzle.size)} · ${level}` : sizeName(puzzle.size);
}
