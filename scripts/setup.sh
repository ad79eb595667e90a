# shellcheck shell=bash
# Sourced by the other scripts. Moves to the checkout's root, and defines functions that install what is missing.
# Tools that are already there are used as they are; anything else goes to a cache folder that clones share.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

tools=${XDG_CACHE_HOME:-$HOME/.cache}/lootwright
export PATH=$tools/conda/bin:$tools/cargo/bin:$tools/node/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

say() { echo "$*" >&2; }
have() { command -v "$1" >/dev/null; }

stop() {
  say "$*"
  exit 1
}

# Whether version $1 is at least version $2.
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# Installs Debian packages, if there is apt and the right to use it.
apt_install() {
  local root=()
  have apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    # sudo may ask for a password only when someone is there to type it.
    have sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; } || return 1
    root=(sudo)
  fi
  say "Installing $* with apt."
  "${root[@]}" apt-get update -qq >&2 || true
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >&2
}

conda_install() {
  local folder=$1
  shift
  have micromamba || return 1
  say "Installing $* into $tools/$folder."
  micromamba create -q -y -p "$tools/$folder" --override-channels -c conda-forge "$@" >&2 || return 1
  hash -r
}

cargo_install() {
  say "Installing $1 into $tools/cargo. This takes a few minutes, once."
  cargo install --debug --force --root "$tools/cargo" "$@"
  hash -r
}

have_rust() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  have cargo && at_least "$(rustc --version 2>/dev/null | cut -d ' ' -f 2)" "$oldest"
}

have_wasm_target() { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]; }
have_trunk() { have trunk && at_least "$(trunk --version | cut -d ' ' -f 2)" 0.21.14; }
# Debian 12 has version 108, which lacks --skip-pass.
have_wasm_opt() { have wasm-opt && at_least "$(wasm-opt --version | cut -d ' ' -f 3)" 116; }

# For $1, which is built from C++.
need_cxx() { have c++ || apt_install g++ || stop "$1 needs a C++ compiler. Install g++ or clang, then try again."; }

# Rust with the wasm32 target, Trunk, wasm-opt, wasm-bindgen and the crates.
need_build_tools() {
  if ! { have_rust && have_wasm_target && have_trunk && have_wasm_opt; }; then
    conda_install conda rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21.14 binaryen=121 || true
  fi
  have_rust || stop "Lootwright needs a current stable Rust. Install rustup (or run 'rustup update'), then try again."
  have cc || apt_install gcc libc6-dev || stop "Rust needs a C compiler to link with. Install gcc or clang."
  have_wasm_target || rustup target add wasm32-unknown-unknown || stop "Add the wasm32-unknown-unknown target to Rust."
  have_trunk || cargo_install trunk --version 0.21.14 --locked
  if ! have_wasm_opt; then
    need_cxx wasm-opt
    cargo_install wasm-opt --version 0.116.1
  fi

  # The program must be the same version as the crate.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null | cut -d ' ' -f 2)" != "$bindgen" ]; then
    cargo_install wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen
  fi
  # Trunk runs offline, so that it uses the tools above, and then cargo cannot fetch.
  cargo fetch --locked --quiet
}

have_node() { have node && have npm && at_least "$(node --version | tr -d v)" 20.11; }

# Node.js and the npm packages.
need_node() {
  have_node || conda_install node nodejs=22 || apt_install nodejs npm || true
  have_node || stop "Building and testing the page need Node.js 20.11 or later, with npm. Install it, then try again."
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --no-audit --no-fund >&2
    cp package-lock.json node_modules/.installed
  fi
}

# Chromium, Firefox, and the tools that read the PDFs they print.
need_browsers() {
  local browser missing=()
  for browser in $(node tests/support/missing-browsers.mjs); do missing+=("$browser"); done
  have pdftotext || missing+=(poppler-utils)
  if [ ${#missing[@]} != 0 ] && ! apt_install "${missing[@]}"; then
    stop "Install ${missing[*]}, then try again. CHROMIUM and FIREFOX can name browsers that are not on PATH."
  fi
}

# WebKitGTK's driver and its MiniBrowser, and a display for them.
need_webkit() {
  have WebKitWebDriver && have xvfb-run && have xauth && return
  apt_install webkit2gtk-driver xvfb xauth || stop "Install webkit2gtk-driver, xvfb and xauth, then try again."
}

need_linters() {
  have shellcheck || apt_install shellcheck || stop "Install shellcheck, then try again."
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    rustup component add rustfmt clippy || stop "Add rustfmt and clippy to Rust, then try again."
  fi
}
