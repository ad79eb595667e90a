//! Gathers `public/icons` into the wasm, so that a card never waits for its icon, and links the wasm so that
//! it can be split.

#[path = "crates/cli/drawings.rs"]
mod drawings;

use std::path::Path;
use std::{env, error::Error, fs};

use drawings::drawings;

/// The icons of the opening edition's bases.
const OPENING: &str = "crates/engine/editions/opening.icons";
/// Items shows these beside a shop and a hoard.
const HEADINGS: [&str; 2] = ["unknown", "hoard-coins"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=public/icons");
    println!("cargo::rerun-if-changed={OPENING}");
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" && env::var("PROFILE")? == "release" {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    let bases = fs::read_to_string(OPENING)?;
    let is_opening = |name: &str| name.starts_with("overlays/") || bases.lines().chain(HEADINGS).any(|it| it == name);
    let (opening, others): (Vec<_>, Vec<_>) =
        drawings(Path::new("public/icons"), "")?.into_iter().partition(|(name, _)| is_opening(name));
    for (file, icons) in [("opening_icons.rs", opening), ("other_icons.rs", others)] {
        fs::write(Path::new(&env::var("OUT_DIR")?).join(file), format!("&{icons:?}"))?;
    }
    Ok(())
}
