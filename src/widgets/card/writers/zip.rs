//! Puts text files in a ZIP archive without compressing them, which is too little to bring in a library for.

/// The fields that the header of a file and its line in the directory share, up to the length of its name: version
/// 2.0, a UTF-8 name, no compression, and midnight on January 1, 1980.
const COMMON: [u8; 10] = [20, 0, 0, 8, 0, 0, 0, 0, 0x21, 0];

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |sum: u32, _| (sum >> 1) ^ if sum & 1 == 1 { 0xedb8_8320 } else { 0 };
    !bytes.iter().fold(u32::MAX, |sum, byte| (0..8).fold(sum ^ u32::from(*byte), shift))
}

fn short(number: usize) -> [u8; 2] {
    (number as u16).to_le_bytes()
}

fn long(number: usize) -> [u8; 4] {
    (number as u32).to_le_bytes()
}

/// `files` are names and texts. What a browser can store is far below the format's limits.
pub fn archive(files: &[(String, String)]) -> Vec<u8> {
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for (name, text) in files {
        let (name, text, size) = (name.as_bytes(), text.as_bytes(), long(text.len()));
        let about = [&COMMON[..], &crc32(text).to_le_bytes(), &size, &size, &short(name.len()), &[0; 2]].concat();
        directory.extend([&b"PK\x01\x02"[..], &[20, 0], &about, &[0; 10], &long(archive.len()), name].concat());
        archive.extend([&b"PK\x03\x04"[..], &about, name, text].concat());
    }
    let (count, size, start) = (short(files.len()), long(directory.len()), long(archive.len()));
    [&archive[..], &directory, b"PK\x05\x06", &[0; 4], &count, &count, &size, &start, &[0; 2]].concat()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_checksum_is_the_standard_one() {
        assert_eq!(super::crc32(b"123456789"), 0xcbf4_3926);
    }
}
