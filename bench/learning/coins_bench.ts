import { benchStage } from "../stage.ts";

benchStage("coins");
