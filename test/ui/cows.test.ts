import assert from 'node:assert/strict';
import { becomes, code, describeInVsCode, quickPickText } from './window';

const SECRETS = Array.from({ length: 9000 }, (_, index) => String(1000 + index)).filter(
  (number) => new Set(number).size === 4,
);

function clueOf(secret, guess) {
  const bulls = [...guess].filter((digit, place) => secret[place] === digit).length;
  return `Cows: ${[...guess].filter((digit) => secret.includes(digit)).length - bulls} Bulls: ${bulls}`;
}

async function enter(text, answer) {
  await code.input.fill(text);
  await code.input.press('Enter');
  await becomes(quickPickText, answer);
  return answer.exec(await quickPickText());
}

describeInVsCode('Cows and Bulls', () => {
  it('is won by reasoning, through an invalid guess, a click elsewhere and Escape', async () => {
    await code.command('Cows and Bulls: Play');
    await becomes(quickPickText, /^Welcome to Cows and Bulls Game\./);
    await enter('0123', /^Invalid guess\. Type your guess/);
    await code.page.locator('.statusbar').click();
    await code.input.fill('98');
    await becomes(quickPickText, /A bull is.*0123\sInvalid guess\s*#1 · it starts with a zero/s);
    // If this click were a guess, the count at the end would be one too high.
    await code.rows.filter({ hasText: '0123' }).click();
    await code.input.press('Escape');
    await code.command('Cows and Bulls: Play');
    await becomes(quickPickText, /0123\sInvalid guess/);
    let [field, guesses] = [SECRETS, 1];
    for (let clue; clue !== 'Cows: 0 Bulls: 4'; guesses++) {
      if (guesses === 2) {
        await code.pick('How many secrets remain?');
        await becomes(
          quickPickText,
          new RegExp(`Still possible: ${field.length.toLocaleString('en')} of`),
        );
      }
      const [guess] = field;
      [, clue] = await enter(guess, new RegExp(`${guess}\\s(Cows: \\d Bulls: \\d)`));
      field = field.filter((secret) => clueOf(secret, guess) === clue);
    }
    assert.match(
      await quickPickText(),
      new RegExp(
        `^Congratulations, You found the number, you took ${guesses} guesses.*4,536 →`,
        's',
      ),
    );
    await becomes(
      () => code.page.locator('.quick-input-title').innerText(),
      `Cows and Bulls · best: ${guesses} guesses`,
    );
    await code.pick('Play again');
    await code.pick('Suggest a guess');
    await becomes(quickPickText, /Try \d{4}\./);
    await code.pick('Give up');
    await becomes(quickPickText, /^The number was \d{4}/);
  });

  it("finds the player's number, and shows which answer was wrong", async () => {
    await code.command('Cows and Bulls: Guess My Number');
    const answerAll = async (lie) => {
      await becomes(quickPickText, /My guess is/);
      for (
        let guess;
        (guess = /My guess is (\d+)/.exec(await quickPickText())?.[1]);
        lie = undefined
      )
        await enter(
          lie ?? clueOf('1650', guess).replace(/\D+/g, ' '),
          new RegExp(`^(?!.*My guess is ${guess})`, 's'),
        );
    };
    await becomes(quickPickText, /that is my number/);
    await enter('2 bulls 1 cow', /Cows: 1 Bulls: 2\s*choose to take back/);
    await code.pick('Start again');
    await becomes(quickPickText, /^Think of/);
    await answerAll('4 0');
    await becomes(quickPickText, /^Your answers contradict each other/);
    const [, guess, truth] = await enter(
      '1650',
      /(\d{4})\sCows: 4 Bulls: 0\s*wrong: for 1650 it is (Cows: \d Bulls: \d)/,
    );
    assert.equal(truth, clueOf('1650', guess));
    await code.rows.filter({ hasText: 'wrong: for' }).click();
    await answerAll();
    await becomes(quickPickText, /^Your number is 1650\./);
  });
});
