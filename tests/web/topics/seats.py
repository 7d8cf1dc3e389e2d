GM_ONLY = {"gm:setup"}
