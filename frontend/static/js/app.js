import "./forms.js";
import "./links.js";
import "./palette.js";
import "./quoting.js";
import "./swaps.js";
