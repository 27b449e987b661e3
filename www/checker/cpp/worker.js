import { serve } from "../sandbox/serve.js";
import { loadProgram } from "./program.js";

serve(loadProgram);
