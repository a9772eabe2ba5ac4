import { benchStage } from "../stage.ts";

benchStage("tiles");
