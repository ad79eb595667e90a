//! Ids as people type them.

/// Lets "Morning Star" stand for `morning-star`.
pub fn as_id(typed: &str) -> String {
    typed.trim().to_lowercase().replace([' ', '_'], "-")
}
