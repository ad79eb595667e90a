//! What books print around their dice, and what people type in place of them.

const UNITS: &str = "cp sp ep gp pp gold silver copper electrum platinum coin piece gem crown credit xp hp hit point \
                     round turn minute hour day week month year ft feet foot yard mile meter metre m km lb pound kg \
                     damage acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant \
                     slashing thunder";

/// `text`, which is in lower case, without the units that end it, as in `3d6 x 10 gp`. Any other word may change the
/// odds, as "twice" does, so it stays to be refused.
pub(super) fn without_units(mut text: &str) -> &str {
    loop {
        let whole = text.trim_end().trim_end_matches('.');
        let before = whole.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
        let word = &whole[before.len()..];
        let is_unit = UNITS.split(' ').any(|unit| word == unit || word.strip_suffix('s') == Some(unit));
        if !is_unit || before.trim().is_empty() {
            return text;
        }
        text = before.trim_end();
    }
}

fn range(text: &str) -> Option<(i64, i64)> {
    let (low, high) = without_units(text).split_once(['-', '–', '—', '−'])?;
    let [low, high] = [low, high].map(|end| end.trim().replace(',', "").parse::<u32>().ok().map(i64::from));
    low.zip(high).filter(|(low, high)| low < high)
}

/// The die that gives each number of a range such as `5-10` at equal odds.
pub(crate) fn range_as_die(text: &str) -> Option<String> {
    let (low, high) = range(text)?;
    Some(match high - low + 1 {
        // A d66 is read as digits, so these are put together from smaller dice.
        sides @ (66 | 666) => format!("1d{}x6+1d6{:+}", sides / 6, low - 7),
        sides if low == 1 => format!("1d{sides}"),
        sides => format!("1d{sides}{:+}", low - 1),
    })
}

/// A hint for text such as `2-12`, which is a subtraction but may be meant as a range.
///
/// ```
/// use lootwright_engine::dice::range_hint;
///
/// assert!(range_hint("2-12").unwrap().contains("write 2d6, or 1d11+1"));
/// assert_eq!(range_hint("12-2"), None);
/// ```
pub fn range_hint(text: &str) -> Option<String> {
    let ((low, high), flat) = range(text).zip(range_as_die(text))?;
    let sides = [4, 6, 8, 10, 12, 20].into_iter().find(|sides| low > 1 && low * sides == high);
    let dice = sides.map_or(flat.clone(), |sides| format!("{low}d{sides}, or {flat} for equal odds"));
    Some(format!("This was read as {low} minus {high}. For a range from {low} to {high}, write {dice}."))
}
