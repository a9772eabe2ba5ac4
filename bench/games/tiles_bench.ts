import { benchPlay } from "../play.ts";

benchPlay("tiles");
