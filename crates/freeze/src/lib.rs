//! Turns `content/` into an edition and its golden catalog, and keeps released ones from changing.

pub mod catalog;
pub mod content;

mod cases;
mod checkout;
mod opening;

pub use checkout::Checkout;

/// The SHA-256 of `bytes`, as `sha256sum` prints it.
fn sha256(bytes: &[u8]) -> String {
    use sha2::Digest;
    format!("{:x}", sha2::Sha256::digest(bytes))
}
