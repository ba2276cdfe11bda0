import * as v from 'valibot';
import * as vscode from 'vscode';
import { TECHNIQUE_IDS, TECHNIQUES, type TechniqueId } from '../../core/deduce/techniqueIds';
import { sizesFor } from '../../core/generate/techniqueSizes';
import type { Drill } from '../../core/learn/drill';
import { FromLearn, type ToLearn } from '../../protocol/learn';
import { messageOf } from '../files';
import { showPage } from '../grid/page';
import type { Services } from '../services';
import { showFailure } from './failure';
import { freshSeed, start } from './generate';
import { once } from './once';

const VIEW_TYPE = 'mathdoku.learn';
/** Another window's progress is found only by looking at the disk. */
const REFRESH_MS = 1500;

let shown: LearnPage | undefined;

/** The command takes a technique's id, and then opens its drills. */
export function registerLearn(services: Services): vscode.Disposable[] {
  return [
    vscode.commands.registerCommand('mathdoku.learn', (technique: unknown) => {
      shown ??= new LearnPage(
        services,
        vscode.window.createWebviewPanel(VIEW_TYPE, 'Learn MathDoku', vscode.ViewColumn.Active),
      );
      shown.reveal(TECHNIQUE_IDS.find((id) => id === technique));
    }),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (panel) => {
        // A hidden tab is restored only when it is shown, and the command may have made one since.
        shown?.panel.dispose();
        shown = new LearnPage(services, panel);
      },
    }),
  ];
}

/** The page keeps its own place. The host makes the lessons and drills, and keeps the progress. */
class LearnPage {
  private sentProgress?: string;
  /** A page that is loading misses messages, so this is sent until the page asks for its drill. */
  private wanted?: TechniqueId;
  /** Made while the player is busy with the lesson, or the drill before. */
  private next?: { readonly topic: string; readonly drill: Promise<Drill> };
  private readonly closing = new AbortController();

  constructor(
    private readonly services: Services,
    readonly panel: vscode.WebviewPanel,
  ) {
    const { extensionUri } = services.context;
    const timer = setInterval(() => void (panel.visible && this.refresh()), REFRESH_MS);
    panel.onDidDispose(() => {
      clearInterval(timer);
      this.closing.abort();
      if (shown === this) shown = undefined;
    });
    panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icon.png');
    panel.webview.onDidReceiveMessage((message: unknown) =>
      this.receive(message).catch(showFailure),
    );
    showPage(panel.webview, extensionUri, 'learn');
  }

  reveal(topic?: TechniqueId): void {
    this.wanted = topic;
    this.panel.reveal();
    if (topic) this.send({ type: 'practise', topic });
  }

  private async receive(message: unknown): Promise<unknown> {
    const asked = v.parse(FromLearn, message);
    switch (asked.type) {
      case 'ready':
        if (this.wanted) this.send({ type: 'practise', topic: this.wanted });
        this.sentProgress = undefined;
        return this.refresh();
      case 'fetch':
        if (asked.topic === this.wanted) this.wanted = undefined;
        return this.fetch(asked.topic, asked.part);
      case 'record':
        this.services.library.course.record(asked.topic, asked.result);
        return this.sendProgress();
      case 'play':
        return this.play(asked.technique);
    }
  }

  private async fetch(topic: string, part: 'lesson' | 'drill'): Promise<void> {
    const { engine } = this.services;
    const { signal } = this.closing;
    const makeDrill = (): Promise<Drill> =>
      engine.run((jobs) => jobs.makeDrill(topic, freshSeed()), signal);
    try {
      if (part === 'lesson') {
        const lesson = await engine.run((jobs) => jobs.makeLesson(topic), signal);
        this.send({ type: 'lesson', topic, lesson });
      } else {
        const made = this.next?.topic === topic ? this.next.drill : makeDrill();
        this.next = undefined;
        this.send({ type: 'drill', topic, drill: await made });
      }
    } catch (error) {
      return this.send({ type: 'failed', topic, message: messageOf(error) });
    }
    if (this.next?.topic === topic || topic === 'rules') return;
    this.next = { topic, drill: makeDrill() };
    // A failure is told when the page asks for this drill.
    this.next.drill.catch(() => undefined);
  }

  private play(technique: TechniqueId): Promise<unknown> {
    const [size, { level }] = [sizesFor(technique).usual, TECHNIQUES[technique]];
    return once(`using ${technique}`, () =>
      start(this.services, { size, level, technique, seed: freshSeed() }),
    );
  }

  private async refresh(): Promise<void> {
    await this.services.library.course.events();
    this.sendProgress();
  }

  private sendProgress(): void {
    const { progress } = this.services.library.course;
    const text = JSON.stringify(progress);
    if (text !== this.sentProgress) this.send({ type: 'progress', progress });
    this.sentProgress = text;
  }

  private send(message: ToLearn): void {
    if (!this.closing.signal.aborted) void this.panel.webview.postMessage(message);
  }
}
