//! Puts files in a ZIP archive, uncompressed, since a page can hand over only one file at a time.

/// An archive of up to 65,535 files and 4 GB.
#[derive(Default)]
pub struct Zip {
    files: Vec<u8>,
    directory: Vec<u8>,
    count: u16,
}

/// The version of the format that a reader needs: 2.0.
const VERSION: u16 = 20;
const NAMES_IN_UTF_8: u16 = 1 << 11;
const STORED: u16 = 0;
/// Midnight on January 1, 1980, the earliest that the format has. The same files always make the same archive.
const TIME_AND_DATE: [u16; 2] = [0, 0x21];

impl Zip {
    /// Adds a file. Its `path` may have folders, with slashes.
    pub fn add(&mut self, path: &str, content: &[u8]) {
        let size = content.len() as u32;
        let header = [
            [VERSION, NAMES_IN_UTF_8, STORED].map(u16::to_le_bytes).as_flattened(),
            TIME_AND_DATE.map(u16::to_le_bytes).as_flattened(),
            [crc_32(content), size, size].map(u32::to_le_bytes).as_flattened(),
            [path.len() as u16, 0].map(u16::to_le_bytes).as_flattened(),
        ]
        .concat();
        let (offset, path) = ((self.files.len() as u32).to_le_bytes(), path.as_bytes());
        // The zeros are for a comment, a disk's number and attributes.
        self.directory.extend([&b"PK\x01\x02"[..], &VERSION.to_le_bytes(), &header, &[0; 10], &offset, path].concat());
        self.files.extend([&b"PK\x03\x04"[..], &header, path, content].concat());
        self.count += 1;
    }

    pub fn finish(self) -> Vec<u8> {
        let Self { files, directory, count } = self;
        let disks_and_counts = [0, 0, count, count].map(u16::to_le_bytes);
        let size_and_offset = [directory.len() as u32, files.len() as u32].map(u32::to_le_bytes);
        let end =
            [&b"PK\x05\x06"[..], disks_and_counts.as_flattened(), size_and_offset.as_flattened(), &[0; 2]].concat();
        [files, directory, end].concat()
    }
}

fn crc_32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
    !bytes.iter().fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}
