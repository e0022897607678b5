# Whatever `uv sync` picks must come as a wheel, so that nobody needs a compiler.

check_wheels() {
  local platform python missing=0
  uv export --quiet --no-emit-project --no-hashes --output-file "$scratch/locked.txt"
  for platform in {x86_64,aarch64}-{pc-windows-msvc,apple-darwin,unknown-linux-gnu}; do
    for python in 3.11 3.12 3.13 3.14; do
      uv pip install --quiet --dry-run --no-deps --only-binary :all: --target "$scratch/nowhere" \
        --python-platform "$platform" --python-version "$python" -r "$scratch/locked.txt" ||
        { echo "A wheel is missing for Python $python on $platform." && missing=1; }
    done
  done
  return $missing
}
