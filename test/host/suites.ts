export const OPTIONS = {
  ui: 'bdd',
  reporter: 'spec',
  color: false,
  timeout: 60_000,
  forbidPending: true,
};

/** The same tests run in Node and in a browser's worker, so they use Chai and not `node:assert`. */
export async function runSuites(mocha) {
  await import('./language.test');
  await import('./verdicts.test');
  await import('./setting.test');
  await import('./commands.test');
  await import('./importing.test');
  await import('./workspaceCheck.test');
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} host tests failed`);
}
