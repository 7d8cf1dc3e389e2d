# Steps that run side by side: `start NAME COMMAND...` for each, and then `finish`.

scratch=$(mktemp -d)
running=()
declare -A names

start() {
  local name=$1
  shift
  printf '== Started at %s s: %s\n' "$SECONDS" "$name"
  set -m  # The step gets a process group, which can be stopped whole.
  (
    set +m
    trap 'printf "== Ended at %s s: %s\n" "$SECONDS" "$name"' EXIT
    "$@" >"$scratch/$name.log" 2>&1 </dev/null
  ) &
  set +m
  running+=($!)
  names[$!]=$name
}

# Waits for every step and prints its output. Exits if any of them failed.
finish() {
  local step failed=()
  for step in "${running[@]}"; do
    wait "$step" || failed+=("${names[$step]}")
    running=("${running[@]:1}")
    show "$step"
  done
  if ((${#failed[@]})); then
    printf '== FAILED: %s\n' "${failed[@]}"
    exit 1
  fi
}

show() {
  printf '\n== %s\n' "${names[$1]}"
  cat "$scratch/${names[$1]}.log"
}

# A run that is cut short stops its steps, and shows how far they got.
clean_up() {
  local step
  for step in "${running[@]}"; do
    # An interrupt lets pytest stop the servers that it started.
    if kill -INT -- "-$step" 2>/dev/null; then sleep 3; fi
    kill -TERM -- "-$step" 2>/dev/null || true
    show "$step"
  done
  rm -rf "$scratch"
}
trap clean_up EXIT
