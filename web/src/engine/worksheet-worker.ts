import init, { inRoom, openRoom, preview, viewRoom, worksheet } from "../wasm/worksheet";
import url from "../wasm/worksheet_bg.wasm?url";
import { serve } from "./serve";
import { keepOffline } from "./worksheet-cache";

const jobs = { inRoom, openRoom, preview, viewRoom, worksheet };

export type WorksheetJobs = typeof jobs;

serve(
  jobs,
  init({ module_or_path: url }).then(() => keepOffline([location.href, url])),
);
