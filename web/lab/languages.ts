// The languages of the lab.

export type Language = "py" | "js";

export const fileName = (language: Language): string => `my_bot.${language}`;
