//! Reads the icons' files, for the build scripts of the terminal program and of the page.

use std::path::Path;
use std::{fs, io};

/// The name and text of each SVG file under `folder`, in order. One in a subfolder is named like `overlays/flame`.
pub fn drawings(folder: &Path, prefix: &str) -> io::Result<Vec<(String, String)>> {
    let mut drawings = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{prefix}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            drawings.extend(self::drawings(&path, &format!("{name}/"))?);
        } else if path.extension().is_some_and(|extension| extension == "svg") {
            drawings.push((name, fs::read_to_string(path)?.trim().to_owned()));
        }
    }
    drawings.sort();
    Ok(drawings)
}
