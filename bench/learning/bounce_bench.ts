import { benchStage } from "../stage.ts";

benchStage("bounce");
