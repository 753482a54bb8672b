/** For a character class: the letters of the scripts in which a word may start at any letter. */
export const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;

export const HAS_CJK = new RegExp(`[${CJK}]`, 'u');
