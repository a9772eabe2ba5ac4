import { benchPlay } from "../play.ts";

benchPlay("bounce");
