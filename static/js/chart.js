// The chart under Leaflet: panning, zooming, markers and hex names.

import { Grid } from "./grid.js";

const NAMES_FROM_SCALE = 1.05;
const TAPPABLE_ZOOM = 0.25; // A hex is then 48 px wide.
const LEAST_OPENING_ZOOM = -0.45;
const MOST_FANNED_OUT = 4;
const BADGE_PX = 31; // A battle or a note touches the side of whatever shares its hex.

const point = ({ x, y }) => L.latLng(-y, x);

export class Chart {
  constructor(element) {
    this.element = element;
    this.grid = new Grid(element.dataset);
    this.svg = element.querySelector("#chart");
    this.bounds = L.latLngBounds([0, 0], [-this.grid.height, this.grid.width]);
    this.map = L.map(element, {
      crs: L.CRS.Simple,
      minZoom: -7,
      maxZoom: 2,
      zoomSnap: 0.05,
      zoomDelta: 0.5,
      doubleClickZoom: false,
      attributionControl: false,
      zoomControl: false,
      trackResize: false,
    });
    const { zoomIn: zoomInTitle, zoomOut: zoomOutTitle } = element.dataset;
    L.control.zoom({ position: "bottomright", zoomInTitle, zoomOutTitle }).addTo(this.map);
    L.svgOverlay(this.svg, this.bounds).addTo(this.map);
    this.map.on("moveend", () => this.#settle());
    this.#limitZoom();
    this.#open();
    this.#pinMarkers();
    new ResizeObserver(() => this.#resize()).observe(element);
  }

  onTap(handle) {
    this.map.on("click", ({ latlng }) => {
      const hex = this.grid.at(latlng.lng, -latlng.lat);
      if (hex) handle(hex.name);
    });
  }

  // Whether this click only ends a drag. A click from the keyboard never does.
  dragged(event) {
    return event.detail > 0 && this.map.dragging.moved();
  }

  reveal(name) {
    this.#resize();
    if (!this.grid.has(name)) return;
    this.map.panInside(point(this.grid.named(name)), { padding: [50, 50], animate: false });
  }

  // Draw the contents of these SVG elements, in place of whatever was drawn last.
  draw(sources) {
    const shapes = [...sources].flatMap((source) => [...source.cloneNode(true).children]);
    this.svg.querySelector("#draft").replaceChildren(...shapes);
  }

  // Show the chart and the markers of another copy of the map's element, and keep the view.
  restage(element) {
    Object.assign(this.element.dataset, element.dataset);
    this.grid = new Grid(element.dataset);
    this.bounds = L.latLngBounds([0, 0], [-this.grid.height, this.grid.width]);
    this.svg = element.querySelector("#chart");
    this.element.querySelector("#markers").replaceWith(element.querySelector("#markers"));
    this.map.eachLayer((layer) => layer.remove());
    L.svgOverlay(this.svg, this.bounds).addTo(this.map);
    this.#limitZoom();
    this.#pinMarkers();
    this.#settle();
  }

  #resize() {
    // Without panning, what is under the finger stays there when the panel grows.
    this.map.invalidateSize({ pan: false });
    this.#limitZoom();
  }

  #limitZoom() {
    const size = this.map.getSize();
    const fit = Math.min(size.x / (this.grid.width + 20), size.y / (this.grid.height + 20));
    this.wholeZoom = Math.log2(Math.max(fit, 0.01));
    this.map.options.minZoom = Math.min(this.wholeZoom - 0.3, 0);
  }

  // A map of another size is a new one, and opens afresh.
  get #viewKey() {
    return `${this.element.dataset.view} ${this.grid.columns}x${this.grid.rows}`;
  }

  // Where the reader left off; else the whole map if it is readable, or else his own armies.
  #open() {
    const left = JSON.parse(sessionStorage.getItem(this.#viewKey));
    const counters = [...this.element.querySelectorAll(".counter")];
    const armies = counters.map((counter) => point(this.grid.named(counter.dataset.at)));
    if (left) {
      this.map.setView(left.centre, left.zoom);
    } else if (this.wholeZoom > (matchMedia("(pointer: coarse)").matches ? 0 : -0.7) || !armies.length) {
      this.map.setView(this.bounds.getCenter(), Math.min(this.wholeZoom, 1));
    } else {
      const clear = { paddingTopLeft: [40, 45], paddingBottomRight: [85, 45] }; // Of the zoom buttons.
      this.map.fitBounds(armies, { ...clear, maxZoom: TAPPABLE_ZOOM, animate: false });
      // Armies far apart would leave a player's hexes too small to tap. The GM wants them all.
      const tooSmall = this.map.getZoom() < LEAST_OPENING_ZOOM && !this.element.querySelector(".initial");
      const urgent = counters.findIndex((counter) => counter.querySelector(".flag"));
      if (tooSmall) this.map.setView(armies[Math.max(0, urgent)], TAPPABLE_ZOOM, { animate: false });
    }
  }

  #pinMarkers() {
    const markers = [...this.element.querySelector("#markers").children].filter(({ dataset }) => this.grid.has(dataset.at));
    const inStack = (marker) => marker.matches(".counter, .sighting");
    const stacks = new Map();
    for (const marker of markers.filter(inStack)) {
      stacks.set(marker.dataset.at, [...(stacks.get(marker.dataset.at) ?? []), marker]);
    }
    markers.forEach((marker, order) => {
      const at = point(this.grid.named(marker.dataset.at));
      const stack = stacks.get(marker.dataset.at) ?? [];
      let [right, down] = [0, 0];
      if (inStack(marker)) {
        const place = Math.min(stack.indexOf(marker), MOST_FANNED_OUT - 1);
        down = 26 * (place - (Math.min(stack.length, MOST_FANNED_OUT) - 1) / 2);
        marker.classList.toggle("stacked", stack.length > 1);
        if (stack.length > 1) marker.style.height = "26px";
      } else if (stack.length) {
        right = marker.matches(".pin") ? -BADGE_PX : BADGE_PX;
        marker.classList.add("badge");
      }
      const icon = L.divIcon({ html: marker, className: "", iconSize: [0, 0], iconAnchor: [-right, -down] });
      const zIndexOffset = (marker.matches(".counter") ? 5000 : 0) - order;
      L.marker(at, { icon, zIndexOffset, interactive: false, keyboard: false }).addTo(this.map);
      marker.draggable = false;
      marker.addEventListener("focus", () => {
        if (marker.matches(":focus-visible")) this.reveal(marker.dataset.at);
      });
    });
  }

  #settle() {
    const [centre, zoom] = [this.map.getCenter(), this.map.getZoom()];
    const scale = 2 ** zoom;
    if (!this.bounds.pad(0.02).contains(centre)) {
      const lat = Math.min(0, Math.max(-this.grid.height, centre.lat));
      const lng = Math.min(this.grid.width, Math.max(0, centre.lng));
      this.map.panTo([lat, lng]);
    }
    sessionStorage.setItem(this.#viewKey, JSON.stringify({ centre, zoom }));
    this.svg.style.setProperty("--steady", Math.min(1 / scale, 1.9));
    this.element.classList.toggle("close", scale >= 1.5);
    this.element.classList.toggle("far", scale < 0.66);
    this.element.classList.toggle("tiny", scale < 0.42);
    this.#nameHexes(scale >= NAMES_FROM_SCALE);
  }

  // Only the hexes in view are named, so a large map costs no more than a small one.
  #nameHexes(wanted) {
    const view = this.map.getBounds().pad(0.15);
    const hexes = wanted
      ? this.grid.within(view.getWest(), -view.getNorth(), view.getEast(), -view.getSouth())
      : [];
    const names = [...hexes].map(({ name, x, y }) => {
      const text = L.SVG.create("text");
      text.setAttribute("x", x);
      text.setAttribute("y", y - 12);
      text.textContent = name;
      return text;
    });
    this.svg.querySelector("#hex-names").replaceChildren(...names);
  }
}
