import "./requests.js";
import "./picker.js";
import "./dice.js";
import "./entering.js";
import "./opening.js";
import "./game.js";
import "./wake.js";
import "./install.js";
