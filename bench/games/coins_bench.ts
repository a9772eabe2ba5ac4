import { benchPlay } from "../play.ts";

benchPlay("coins");
