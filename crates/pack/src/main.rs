//! Splits the page's wasm into parts and packs them. `scripts/pack-wasm` runs it.

#[path = "../../unpack/src/format.rs"]
mod format;

use eyre::{Result, WrapErr, bail, eyre};
use lzma_rust2::{LzmaOptions, LzmaWriter, Write};
use std::path::Path;
use std::{env, fs};

use format::{LITERAL_CONTEXT, POSITION_BITS, WINDOW};

const USAGE: &str = "Usage: lootwright-pack split LINKED.wasm START.wasm FOLDER
       lootwright-pack pack START.wasm [PART.wasm...]";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.as_slice() {
        [command, linked, start, folder] if command == "split" => split(linked, start.as_ref(), folder.as_ref()),
        [command, start, parts @ ..] if command == "pack" => {
            let known = pack(start, None)?;
            // A part repeats much of the starting wasm, which the browser has by then.
            parts.iter().try_for_each(|part| pack(part, Some(known.clone())).map(drop))
        }
        _ => bail!(USAGE),
    }
}

fn read(path: &str) -> Result<Vec<u8>> {
    fs::read(path).wrap_err_with(|| format!("Cannot read {path}."))
}

/// Writes the starting wasm to `start`, and to `folder` the parts and `parts.js`, which links them to it.
fn split(linked: &str, start: &Path, folder: &Path) -> Result<()> {
    let wasm = read(linked)?;
    let mut options = wasm_split_cli_support::Options::new(&wasm);
    options.main_out_path = start;
    options.output_dir = folder;
    options.link_name = "./parts.js";
    options.main_module = "./lootwright-page.js";
    wasm_split_cli_support::transform(options).map(drop)
}

/// Replaces the file at `path` with `PATH.lzma`, which may refer to the bytes of `known`. Returns what it held.
fn pack(path: &str, known: Option<Vec<u8>>) -> Result<Vec<u8>> {
    let wasm = read(path)?;
    let mut options = LzmaOptions::with_preset(9);
    (options.lc, options.lp, options.pb) = (LITERAL_CONTEXT, POSITION_BITS, POSITION_BITS);
    options.dict_size = WINDOW;
    options.nice_len = LzmaOptions::NICE_LEN_MAX;
    options.preset_dict = known;
    let packed = LzmaWriter::new_no_header(Vec::new(), &options, true).and_then(|mut writer| {
        writer.write_all(&wasm)?;
        writer.finish()
    });
    fs::write(format!("{path}.lzma"), packed.map_err(|error| eyre!("Cannot pack {path}: {error:?}"))?)?;
    fs::remove_file(path)?;
    Ok(wasm)
}
