//! Gathers `public/icons` into the wasm, so that a card never waits for its icon, and links the wasm so that
//! it can be split.

use std::fmt::Write;
use std::path::Path;
use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=public/icons");
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" && env::var("PROFILE")? == "release" {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    let mut paths =
        fs::read_dir("public/icons")?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    let mut table = String::from("&[");
    for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "svg")) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        write!(table, "({name:?}, {:?}),", fs::read_to_string(path)?.trim())?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("icons.rs"), table + "]")?)
}
