import { asPlainLoop, onSharedSystems } from "./stress/scenes.ts";

for (const count of [100, 1000, 10_000, 100_000]) {
  const group = `a tick of ${count} entities`;
  const [plain, shared] = [asPlainLoop(count), onSharedSystems(count)];
  Deno.bench(`${count} in a plain loop`, { group, baseline: true }, () => void plain());
  Deno.bench(`${count} on the shared systems`, { group }, () => void shared());
}
