/** @type {(puzzle: string, lang: string) => string} */
export const tutorialAddress = (puzzle, lang) => `tutorial-${puzzle}${lang === "en" ? "" : `.${lang}`}.html`;
