import { Buffer } from "node:buffer";
import { dirname, join } from "node:path";
import { describeIoError } from "../../storage/files.ts";
import { type Item, MAX_FILES, nameSome, Unusable, withoutClutter } from "./items.ts";
import { BadZip, openZip } from "./zips.ts";

const MIB = 1024 * 1024;
const MAX_MIB = { handIn: 512, zip: 64 };
/** Errors that come of a file's name, not of the marker's disk. */
const BAD_NAME = /^E(EXIST|NOTDIR|ISDIR|NAMETOOLONG|INVAL|ILSEQ)$/;
const HAND_IN_LESS = "Hand in only your program, its helpers and the data that they read.";

/** The folder of one hand-in. It gets only plain files, within the limits. */
export class HandInFolder {
  /** Their paths from the root, with slashes. */
  readonly files: string[] = [];
  /** Whether the name of any had an unknown encoding. */
  guessed = false;
  /** Entries of its zips that were left out, since their paths lead elsewhere. */
  readonly strays: string[] = [];
  /** Those of its files that were zips, and have been opened. */
  readonly unzipped = new Set<string>();
  #count = 0;
  #bytes = 0;

  constructor(readonly root: string) {}

  async add(items: readonly Item[]): Promise<void> {
    const kept = withoutClutter(items);
    const links = kept.filter(({ isLink }) => isLink).map(({ path }) => path.join("/"));
    if (links.length > 0) {
      throw new Unusable(
        `a link may lead to somebody else's file (${nameSome(links)})`,
        "Hand in the files themselves, and no links to them.",
        "put the student's own in its place",
      );
    }
    if ((this.#count += kept.length) > MAX_FILES) {
      throw new Unusable(`it holds more than the limit of ${MAX_FILES} files`, HAND_IN_LESS);
    }
    if ((this.#bytes += sizeOf(kept)) > MAX_MIB.handIn * MIB) {
      throw new Unusable(`it holds more than the limit of ${MAX_MIB.handIn} MiB`, HAND_IN_LESS);
    }
    for (const { path, read, guessed } of kept) {
      this.#write(path.join("/"), await read?.());
      this.guessed ||= Boolean(guessed);
    }
  }

  copy(file: string, name: string): Promise<void> {
    const source = join(this.root, file);
    const { size } = Deno.statSync(source);
    return this.add([{ path: [name], size, read: () => Deno.readFile(source) }]);
  }

  remove(file: string): void {
    Deno.removeSync(join(this.root, file));
    this.files.splice(this.files.indexOf(file), 1);
  }

  areSame(file: string, other: string): boolean {
    const read = (name: string): Uint8Array => Deno.readFileSync(join(this.root, name));
    return file === other || Buffer.compare(read(file), read(other)) === 0;
  }

  /** Unpacks one of its files into a folder named like it. */
  async unzip(file: string, decoder?: TextDecoder): Promise<void> {
    this.unzipped.add(file);
    let folder = file.slice(0, -".zip".length) || "_";
    while (this.files.some((taken) => `${taken}/`.startsWith(`${folder}/`))) folder += "_";
    try {
      const zip = await openZip(join(this.root, file), decoder);
      try {
        for (const stray of zip.strays) this.strays.push(stray);
        const items = withoutClutter(zip.items);
        if (sizeOf(items) > MAX_MIB.zip * MIB) {
          const reason = `${file} unpacks to more than the limit of ${MAX_MIB.zip} MiB`;
          throw new Unusable(reason, HAND_IN_LESS);
        }
        await this.add(
          items.map((item) => ({ ...item, path: [...folder.split("/"), ...item.path] })),
        );
      } finally {
        zip.close();
      }
    } catch (error) {
      if (!(error instanceof BadZip)) throw error;
      throw new Unusable(error.message.replace(/^it/, () => file), error.advice);
    }
  }

  #write(path: string, bytes: Uint8Array | undefined): void {
    const target = join(this.root, path);
    try {
      Deno.mkdirSync(bytes ? dirname(target) : target, { recursive: true });
      if (!bytes) return;
      Deno.writeFileSync(target, bytes, { createNew: true });
      this.files.push(path);
    } catch (error) {
      // A name with a zero byte is a TypeError.
      const { code = "EINVAL" } = error as { code?: string };
      if (!BAD_NAME.test(code)) throw error;
      throw new Unusable(
        `its file ${path} cannot be unpacked: ${describeIoError(error)}`,
        "Give each file a short, plain name of its own.",
      );
    }
  }
}

function sizeOf(items: readonly Item[]): number {
  return items.reduce((sum, { size }) => sum + size, 0);
}
