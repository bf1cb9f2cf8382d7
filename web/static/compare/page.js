import "../ui.js";
