import * as vscode from 'vscode';
import {
  LANGUAGE_CODES,
  LANGUAGES,
  NOTATIONS,
  readLanguage,
  type Notation,
} from '../../core/print/languages';
import { readLayout, storedLayout } from '../../core/print/storedLayout';
import { PAPER_IDS, PAPERS, type PrintLayout } from '../../core/print/worksheet';
import { asText, pick, type Option } from '../pick';
import type { Services } from '../services';
import { courseRows } from './courseRows';
import { readFonts } from './fonts';
import { questionTitle, type Order } from './order';

const PER_PAGE = [1, 2, 4, 6, 9, 12];
const AUTOMATIC = 'as many as keep 12 mm cells';

type LayoutChange = () => Promise<Partial<PrintLayout> | undefined> | Partial<PrintLayout>;

/** Shows every choice at once, so that Enter accepts them all. */
export async function askLayout(
  services: Services,
  asked: Order,
): Promise<{ order: Order; layout: PrintLayout } | undefined> {
  const { globalState } = services.context;
  const key = asked.isBook ? 'bookLayout' : 'layout';
  const language = readLanguage(vscode.env.language) ?? 'en';
  let layout = readLayout(globalState.get(key), asked.isBook, language);
  let order = asked;
  const orderRows = (old: Order): Option<() => Promise<unknown>>[] =>
    old.course && old.isAdjustable
      ? courseRows(old.course, old.isBook, layout.paper).map((row) => ({
          ...row,
          value: async () =>
            (order = { ...old, course: { ...old.course, ...(await row.value()) } }),
        }))
      : [];
  for (;;) {
    const options: Option<(() => Promise<unknown>) | 'done'>[] = [
      { label: '$(file-pdf) Save the PDF…', value: 'done' },
      ...orderRows(order),
      ...layoutRows(services, layout, order).map((row) => ({
        ...row,
        value: async () => (layout = { ...layout, ...(await row.value()) }),
      })),
    ];
    const placeholder = 'Press Enter to save, or choose a row to change it';
    const chosen = await pick(options, { title: questionTitle(order), placeholder });
    if (chosen === undefined) return undefined;
    if (chosen === 'done') break;
    await chosen();
  }
  await globalState.update(key, storedLayout(layout));
  return { order, layout };
}

function layoutRows(services: Services, layout: PrintLayout, order: Order): Option<LayoutChange>[] {
  const title = questionTitle(order);
  const { answers, example, language, perPage } = layout;
  const textRow = (
    label: string,
    key: 'title' | 'author' | 'rules',
    prompt: string,
    ifEmpty: string,
  ): Option<LayoutChange> => ({
    label,
    description: asText(layout[key] || ifEmpty),
    async value() {
      const fonts = await readFonts(services.context);
      const typed = await vscode.window.showInputBox({
        title,
        prompt,
        value: layout[key],
        ignoreFocusOut: true,
        validateInput: (text) =>
          services.printer.run((jobs) => jobs.checkTexts({ [key]: text }, fonts)),
      });
      if (typed === undefined) return undefined;
      return { [key]: key === 'title' ? typed.trim() : typed.trim() || undefined };
    },
  });
  const choiceRow = <Key extends keyof PrintLayout>(
    label: string,
    key: Key,
    options: Option<PrintLayout[Key]>[],
  ): Option<LayoutChange> => ({
    label,
    description: options.find(({ value }) => value === layout[key])?.label,
    async value() {
      const chosen = await pick(options, { title, placeholder: label, current: layout[key] });
      return chosen === undefined ? undefined : { [key]: chosen };
    },
  });
  const papers = PAPER_IDS.map((value) => ({ label: PAPERS[value].name, value }));
  const languages = LANGUAGE_CODES.map((value) => ({ label: LANGUAGES[value].name, value }));
  const notations = NOTATIONS.map((value) => ({
    label: [...value].join('  and  '),
    description: exampleOf(value, value === LANGUAGES[language].notation && language !== 'en'),
    value,
  }));
  const counts = [
    { label: 'Automatic', description: AUTOMATIC, value: 0 },
    ...PER_PAGE.map((value) => ({ label: String(value), value })),
  ];
  const sheetRows: Option<LayoutChange>[] = [
    {
      label: 'Worked example',
      description: example ? 'on the first sheet' : 'none',
      value: () => ({ example: !example }),
    },
    {
      label: 'Answer key',
      description: answers ? 'on pages of its own' : 'none',
      value: () => ({ answers: !answers }),
    },
  ];
  return [
    { ...textRow('Title', 'title', 'The title', 'none'), section: 'layout' },
    ...(order.isBook ? [textRow('Author', 'author', 'The name on the title page', 'none')] : []),
    choiceRow('Language', 'language', languages),
    choiceRow('Paper', 'paper', papers),
    {
      ...choiceRow('Puzzles to a page', 'perPage', counts),
      description: String(perPage || AUTOMATIC),
    },
    choiceRow('Signs', 'notation', notations),
    textRow('Rules', 'rules', 'Your own rules. Leave this empty for the usual ones', 'the usual'),
    ...(order.isBook ? [] : sheetRows),
  ];
}

function exampleOf([multiply, divide]: Notation, isLocal: boolean): string {
  const example = `2 ${multiply} 3 = 6,  6 ${divide} 3 = 2`;
  return isLocal ? `${example}  (usual in this language)` : example;
}
