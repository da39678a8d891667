import init from "../wasm/teach";
import url from "../wasm/teach_bg.wasm?url";
import { keepOffline } from "./caches";
import { serve } from "./serve";
import { jobs } from "./teach-jobs";

serve(
  jobs,
  init({ module_or_path: url }).then(() => keepOffline([location.href, url])),
);
