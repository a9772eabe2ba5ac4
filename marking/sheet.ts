// A CSV file that came from a spreadsheet or a gradebook.
import { Buffer } from "node:buffer";
import { CsvError, parse } from "csv-parse/sync";
import { sniffEncoding } from "../encoding/json.ts";
import { InputError } from "../engine/errors.ts";
import { csvField } from "../headless/text/csv.ts";
import { readBytes } from "../storage/files.ts";

const MAX_SHEET_BYTES = 16 * 1024 * 1024;
const WORKBOOK_STARTS = ["504b0304", "d0cf11e0"];
const DELIMITERS = [",", ";", "\t", "|", ":"];
/** A title above the headings has fewer cells. */
const MIN_HEADINGS = 4;
/** Excel saves a sheet in the computer's code page, and does not say which that is. */
const CODE_PAGES = [1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258, 874]
  .map((number) => `windows-${number}`).concat("shift_jis", "gbk", "big5", "euc-kr", "macintosh");

export class Sheet {
  readonly rows: readonly (readonly string[])[];
  readonly delimiter: string;
  /** A character stands for one byte, or for two in UTF-16, so that no byte is lost. */
  readonly #units: string;
  readonly #encoding: string;
  readonly #start: number;
  readonly #cells: string[][];

  /** A code page is told by how many of `names` it makes readable. */
  constructor(path: string, names: readonly string[]) {
    const bytes = Buffer.from(readBytes(path, MAX_SHEET_BYTES));
    if (WORKBOOK_STARTS.includes(bytes.toString("hex", 0, 4))) {
      throw new InputError("it is a workbook or a zip; save the sheet as CSV");
    }
    const encoding = this.#encoding = encodingOf(bytes, names);
    const decoder = new TextDecoder(encoding, { ignoreBOM: true });
    const isWide = encoding.startsWith("utf-16");
    this.#units = isWide ? decoder.decode(bytes) : bytes.toString("latin1");
    this.#start = /^(\ufeff|\xef\xbb\xbf)?/.exec(this.#units)?.[0].length ?? 0;
    const text = this.#units.slice(this.#start);
    this.delimiter = delimiterOf(text);
    try {
      this.#cells = split(text, this.delimiter);
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      throw new InputError(
        `it is no CSV file, since a quote is out of place by line ${error.lines}`,
      );
    }
    this.rows = this.#cells.map((row) =>
      row.map((cell) => isWide ? cell : decoder.decode(Buffer.from(cell, "latin1")))
    );
  }

  /** The file with these numbers in one column, by row. Every other byte is as it was. */
  withNumbers(column: number, numbers: ReadonlyMap<number, string>): Uint8Array {
    const units = this.#units;
    let [at, text] = [this.#start, units.slice(0, this.#start)];
    for (const [i, row] of this.#cells.entries()) {
      const fields = row.map((cell) => {
        const field = units[at] === '"' ? `"${cell.replaceAll('"', '""')}"` : cell;
        at += field.length + 1;
        return field;
      });
      const number = numbers.get(i);
      if (number) fields[column] = csvField(number);
      const ending = units.startsWith("\r\n", at - 1) ? "\r\n" : units.charAt(at - 1);
      text += fields.join(this.delimiter) + ending;
      at += ending.length - 1;
    }
    if (!this.#encoding.startsWith("utf-16")) return Buffer.from(text, "latin1");
    const bytes = Buffer.from(text, "utf16le");
    return this.#encoding === "utf-16be" ? bytes.swap16() : bytes;
  }

  /** The mark in these cells. If none has decimals, it is the one that goes with the delimiter. */
  decimalMark(cells: readonly (string | undefined)[]): string {
    const marks = cells.flatMap((cell) => /^\d+([.,٫])\d+$/.exec(cell?.trim() ?? "")?.[1] ?? []);
    const [commonest] = [...Map.groupBy(marks, (mark) => mark).values()]
      .sort((a, b) => b.length - a.length);
    return commonest?.[0] ?? (this.delimiter === ";" ? "," : ".");
  }
}

/** A number with any decimal mark, which is the last mark in it. Anything else gives NaN. */
export function readNumber(cell = ""): number {
  const [, whole, decimals = 0] =
    /^(-?\d+|\d{1,3}(?:[.,' \u00a0\u202f]\d{3})+(?=[.,]))(?:[.,٫](\d+))?$/.exec(cell.trim()) ?? [];
  return Number(`${whole?.replace(/[^\d-]/g, "")}.${decimals}`);
}

function encodingOf(bytes: Buffer, names: readonly string[]): string {
  const unicode = sniffEncoding(bytes);
  if (unicode !== "utf-8" || bytes.equals(Buffer.from(bytes.toString()))) return unicode;
  const readable = CODE_PAGES.map((page) => {
    const text = new TextDecoder(page).decode(bytes);
    return names.filter((name) => text.includes(name)).length;
  });
  return CODE_PAGES[readable.indexOf(Math.max(...readable))];
}

function split(text: string, delimiter: string): string[][] {
  const record_delimiter = ["\r\n", "\n", "\r"];
  return parse(text, { delimiter, record_delimiter, relax_column_count: true });
}

/** The one that splits the headings into most. */
function delimiterOf(text: string): string {
  const headings = text.slice(0, 1e6).split(/[\r\n]+/, 20).map((line) =>
    DELIMITERS.map((delimiter) => line.replace(/"[^"]*"/g, "").split(delimiter).length)
  ).find((counts) => Math.max(...counts) >= MIN_HEADINGS);
  return DELIMITERS[headings?.indexOf(Math.max(...headings)) ?? 0];
}
