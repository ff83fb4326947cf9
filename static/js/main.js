// The server writes these imports out, so that a page loads one script: see yahtzee/web/joining.py.
import "./requests.js";
import "./picker.js";
import "./dice.js";
import "./entering.js";
import "./opening.js";
import "./game.js";
import "./live.js";
import "./coach.js";
import "./forms.js";
import "./deleted.js";
import "./keys.js";
import "./effects.js";
import "./sharing.js";
import "./wake.js";
import "./offline/install.js";
import "./offline/shell.js";
import "./offline/downloads.js";
