//! Gathers the page's icons into the program, for the Items that it writes for Foundry VTT.

mod drawings;

use std::path::Path;
use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // `icons` is a link, which `cargo package` follows. A checkout on Windows may have no links.
    let folder = if Path::new("icons").is_dir() { "icons" } else { "../../public/icons" };
    println!("cargo::rerun-if-changed={folder}");
    let icons = drawings::drawings(Path::new(folder), "")?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("icons.rs"), format!("&{icons:?}"))?)
}
