"""The map as SVG. `static/js/grid.js` has the same measures, to find the hex under a tap."""
