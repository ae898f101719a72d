// The site's own page loads this first, so that Python starts while the table's modules arrive.
import { Engine } from "./engine.js";

Engine.headStart();
