import { jobs } from "./jobs";
import { compileCore, loadCore } from "./load";
import { serve } from "./serve";

const module = new Promise<WebAssembly.Module>((resolve) => {
  addEventListener("message", ({ data }) => data instanceof WebAssembly.Module && resolve(data));
  // A page on a disk may not be allowed to share it.
  addEventListener("messageerror", () => resolve(compileCore()));
});

serve(jobs, loadCore(module));
