import "../engine/index.js";
