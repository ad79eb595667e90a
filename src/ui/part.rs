//! Marks code that the starting wasm does without.

/// Defines `async fn $name()`, which fetches the code and data behind `$value` and returns it. After a failure, the next
/// call tries again.
///
/// In a release build, `crates/pack` moves whatever only `$value` reaches into a file of its own.
macro_rules! part {
    ($name:ident: $type:ty = $value:expr) => {
        #[cfg(not(debug_assertions))]
        #[leptos::wasm_split::wasm_split($name, wasm_split_path = leptos::wasm_split, fallible)]
        fn $name() -> Result<$type, leptos::wasm_split::SplitLoaderError> {
            Ok($value)
        }

        #[cfg(debug_assertions)]
        async fn $name() -> Result<$type, leptos::wasm_split::SplitLoaderError> {
            Ok($value)
        }
    };
}

pub(crate) use part;
