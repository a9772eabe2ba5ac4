// The commands' flags as plain data, for code that acts on them or prints them in a command.

/** The flags of every command that starts a game. */
export interface GameOptions {
  readonly seed?: number;
  readonly preset?: string;
  readonly set?: readonly string[];
  readonly rules?: string;
}

/** The flags of every command that runs a bot. */
export interface BotFlags {
  readonly lag?: number;
  readonly sticky?: number;
  readonly timeout?: number;
  readonly memory?: number;
}

/** The flags that `sim` and `compare` share. */
export interface RunOptions extends GameOptions, BotFlags {
  readonly episodes: number;
  readonly workers?: number;
  readonly maxTicks?: number;
  readonly budget?: number;
  readonly allPrints?: boolean;
  readonly json?: boolean;
}
