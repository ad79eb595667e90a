//! Files that are named after something of the user's.

use crate::ui::browser::download;

/// Hands the user a file that is named after `name`.
pub fn download_named(name: &str, extension: &str, media_type: &str, text: &str) {
    download(&file_name(name, extension), media_type, text.as_bytes());
}

/// The words of `name`, in a form that every system accepts.
pub fn file_name(name: &str, extension: &str) -> String {
    let name = name.replace('\'', "");
    let words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "lootwright".to_owned() } else { words.join("-").to_lowercase() };
    format!("{stem:.60}.{extension}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_has_only_the_words_of_its_name() {
        assert_eq!(file_name("../Épées & <b>Axes</b>", "csv"), "épées-b-axes-b.csv");
        assert_eq!(file_name("???", "json"), "lootwright.json");
    }
}
