import { TECHNIQUE_IDS, TECHNIQUES, type TechniqueId } from '../../core/deduce/techniqueIds';
import { describeChoices } from '../../core/generate/name';
import { withTechnique, type Recipe } from '../../core/generate/recipe';
import { sizeName } from '../../core/puzzle/words';
import { pick, type Option } from '../pick';

/** Asks which technique the puzzle must use. The level follows it, and the size if it must. */
export async function askTechnique(title: string, recipe: Recipe): Promise<Recipe | undefined> {
  const options: Option<TechniqueId | 'any'>[] = [
    { label: 'Any', description: 'whatever suits the level', value: 'any' },
    ...TECHNIQUE_IDS.map((id, index, ids) => {
      const { name, level } = TECHNIQUES[id];
      const isFirstOfLevel = index === 0 || TECHNIQUES[ids[index - 1]].level !== level;
      return {
        label: name,
        description: noteOn(recipe, id),
        section: isFirstOfLevel ? level : undefined,
        value: id,
      };
    }),
  ];
  const chosen = await pick<TechniqueId | 'any'>(options, {
    title,
    placeholder: 'Which technique should the puzzle practise?',
    current: recipe.technique ?? 'any',
  });
  if (chosen === 'any') return { ...recipe, technique: undefined };
  return chosen && withTechnique(recipe, chosen);
}

/** The id, by which a tab names the technique, and what else it would change. */
function noteOn(recipe: Recipe, id: TechniqueId): string {
  const changed = withTechnique(recipe, id);
  const otherChoices = (of: Recipe): string => describeChoices({ ...of, technique: undefined });
  return [
    id,
    (changed.size !== recipe.size || changed.level !== recipe.level) &&
      `makes it ${sizeName(changed.size)} ${changed.level}`,
    otherChoices(recipe) && !otherChoices(changed) && 'resets the other options',
  ]
    .filter(Boolean)
    .join(' · ');
}
