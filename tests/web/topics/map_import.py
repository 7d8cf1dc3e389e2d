GM_ONLY = {"import-map"}
