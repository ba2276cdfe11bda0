import { GlobalFonts } from '@napi-rs/canvas';

/** Openly licensed families, by their Debian packages. A repeat makes a family more frequent. */
const PACKAGES: Readonly<Record<string, readonly string[]>> = {
  'fonts-cabin': ['Cabin'],
  'fonts-cantarell': ['Cantarell'],
  'fonts-cmu': ['CMU Serif', 'CMU Sans Serif'],
  'fonts-comic-neue': ['Comic Neue'],
  'fonts-crosextra-caladea': ['Caladea'],
  'fonts-crosextra-carlito': ['Carlito'],
  'fonts-dejavu': ['DejaVu Sans', 'DejaVu Sans', 'DejaVu Sans Mono', 'DejaVu Serif'],
  'fonts-dkg-handwriting': ['DkgHandwriting'],
  'fonts-humor-sans': ['Humor Sans'],
  'fonts-inter': ['Inter', 'Inter'],
  'fonts-jura': ['Jura'],
  'fonts-lato': ['Lato'],
  'fonts-league-spartan': ['League Spartan'],
  'fonts-liberation': [
    ...['Liberation Sans', 'Liberation Sans', 'Liberation Sans', 'Liberation Sans Narrow'],
    ...['Liberation Serif', 'Liberation Mono'],
  ],
  'fonts-open-sans': ['Open Sans', 'Open Sans'],
  'fonts-play': ['Play'],
  'fonts-quicksand': ['Quicksand'],
  'fonts-roboto-unhinted': ['Roboto', 'Roboto', 'Roboto Condensed'],
  'fonts-urw-base35': ['Nimbus Sans', 'Nimbus Sans', 'C059', 'P052', 'URW Gothic'],
};

export const TRAINING_FONTS = Object.values(PACKAGES).flat();
/** For measuring only: fonts-karla, fonts-noto-mono and two more of fonts-urw-base35. */
export const UNSEEN_FONTS = ['Karla', 'Noto Mono', 'URW Bookman', 'Nimbus Sans Narrow'];
export const HANDWRITING = ['DkgHandwriting', 'Humor Sans', 'Comic Neue'];

/** What to install, if a font is missing. The canvas would use another without a word. */
export function missingFontsMessage(): string | undefined {
  if ([...TRAINING_FONTS, ...UNSEEN_FONTS].every((family) => GlobalFonts.has(family))) return;
  const packages = [...Object.keys(PACKAGES), 'fonts-karla', 'fonts-noto-mono'];
  return `Drawing needs these Debian packages: ${packages.join(' ')}`;
}
