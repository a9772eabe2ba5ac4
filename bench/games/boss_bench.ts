import { benchPlay } from "../play.ts";

benchPlay("boss");
