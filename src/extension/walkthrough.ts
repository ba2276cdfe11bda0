import * as vscode from 'vscode';

/** A step of Get Started waits for the thing itself to happen, since its command may fail. */
export function tickStep(fact: 'hasOpenedGrid' | 'hasSeenExplanation' | 'hasWon'): void {
  void vscode.commands.executeCommand('setContext', `mathdoku.${fact}`, true);
}
