import type { World } from "../ecs/world.ts";

export function move({ Position, Velocity, movers }: World): void {
  const { entities } = movers;
  const { x, y } = Position;
  const { x: vx, y: vy } = Velocity;
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    x[entity] += vx[entity];
    y[entity] += vy[entity];
  }
}

export function place({ Position }: World, entity: number, x: number, y: number): void {
  Position.x[entity] = x;
  Position.y[entity] = y;
}
