GM_ONLY = {"gm:import-map"}
