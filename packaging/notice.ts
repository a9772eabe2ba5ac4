// Puts the notice at the head of a bundle, so that it goes wherever the bundle does.
const [path] = Deno.args;
Deno.writeTextFileSync(
  path,
  `/*!\n${Deno.readTextFileSync("NOTICE")}*/\n${Deno.readTextFileSync(path)}`,
);
