//! What the packer and the unpacker agree on. A packed file is raw LZMA with an end marker and no header.

/// How far back a match may reach: over the whole starting wasm and a part.
pub const WINDOW: u32 = 8 << 20;
/// Bits of the last byte that predict a literal.
pub const LITERAL_CONTEXT: u32 = 4;
/// Nothing in wasm is aligned, so its position says nothing about a byte.
pub const POSITION_BITS: u32 = 0;
