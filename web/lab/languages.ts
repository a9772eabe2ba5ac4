// The languages of the lab.

export type Language = "py" | "js";

export const fileName = (language: Language): string => `my_bot.${language}`;

/** How code reaches a field whose nested names are joined by dots, such as `coins.x`. */
export function spell(field: string, language: Language): string {
  return field.split(".").map((name) => language === "py" ? `["${name}"]` : `.${name}`).join("");
}
