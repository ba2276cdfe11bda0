import * as v from 'valibot';
import * as vscode from 'vscode';
import { PER_PAGE, type PerPage, type SheetLayout } from '../../core/print/worksheet';
import { asText, pick, type Option } from '../pick';
import type { Services } from '../services';

export const PRINT_TITLE = 'Print Worksheet';
const KEY = 'layout';
const PAPER_NAMES = { a4: 'A4', letter: 'Letter' };
const Remembered = v.fallback(
  v.object({
    version: v.literal(1),
    title: v.string(),
    paper: v.picklist(['a4', 'letter']),
    answers: v.boolean(),
  }),
  { version: 1, title: 'MathDoku', paper: 'a4', answers: true },
);

type Change = (layout: SheetLayout) => Promise<Partial<SheetLayout>> | Partial<SheetLayout>;

/** Shows every choice at once, so that Enter accepts them all. `each` is the puzzles a pupil gets. */
export async function askLayout(
  services: Services,
  suited: PerPage,
): Promise<SheetLayout | undefined> {
  const { globalState } = services.context;
  let layout: SheetLayout = {
    ...v.parse(Remembered, globalState.get(KEY)),
    perPage: suited,
  };
  for (;;) {
    const { title, paper, perPage, answers } = layout;
    const options: Option<Change | 'done'>[] = [
      { label: '$(file-pdf) Save the PDF…', value: 'done' },
      {
        label: 'Title',
        description: asText(title),
        section: 'layout',
        value: (old) => askTitle(services, old),
      },
      {
        label: 'Paper',
        description: PAPER_NAMES[paper],
        value: () => ({ paper: paper === 'a4' ? 'letter' : 'a4' }),
      },
      { label: 'Puzzles to a page', description: String(perPage), value: askPerPage },
      {
        label: 'Answer key',
        description: answers ? 'on pages of its own' : 'none',
        value: () => ({ answers: !answers }),
      },
    ];
    const chosen = await pick(options, {
      title: PRINT_TITLE,
      placeholder: 'Press Enter to save, or choose a row to change it',
    });
    if (chosen === undefined) return undefined;
    if (chosen === 'done') {
      await globalState.update(KEY, { version: 1, title, paper, answers });
      return layout;
    }
    layout = { ...layout, ...(await chosen(layout)) };
  }
}

async function askTitle(
  { printer }: Services,
  { title }: SheetLayout,
): Promise<Partial<SheetLayout>> {
  const typed = await vscode.window.showInputBox({
    title: PRINT_TITLE,
    prompt: 'The title at the top of each page',
    value: title,
    ignoreFocusOut: true,
    validateInput: (text) => printer.run((jobs) => jobs.checkTitle(text)),
  });
  return { title: typed ?? title };
}

async function askPerPage({ perPage }: SheetLayout): Promise<Partial<SheetLayout>> {
  const options = PER_PAGE.map((value) => ({ label: String(value), value }));
  const chosen = await pick(options, {
    title: PRINT_TITLE,
    placeholder: 'Puzzles to a page',
    current: perPage,
  });
  return { perPage: chosen ?? perPage };
}
