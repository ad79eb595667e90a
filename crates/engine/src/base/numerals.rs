//! Numbers as the page and the terminal both write them.

/// `12345` as `12,345`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A chance as a percentage: two decimals, or as many as it takes to tell it from 0% and 100%.
///
/// ```
/// assert_eq!([0.5, 0.783_76, 0.000_012_34].map(lootwright_engine::percent), ["50%", "78.38%", "0.00123%"]);
/// ```
pub fn percent(chance: f64) -> String {
    let margin = chance.min(1.0 - chance) * 100.0;
    let (mut decimals, mut scaled) = (2, margin * 100.0);
    while margin > 0.0 && scaled < 100.0 && decimals < 16 {
        (decimals, scaled) = (decimals + 1, scaled * 10.0);
    }
    let digits = format!("{:.decimals$}", chance * 100.0);
    format!("{}%", digits.trim_end_matches('0').trim_end_matches('.'))
}

/// A chance as `1 in 16.7`, or `never`.
pub fn one_in(chance: f64) -> String {
    match 1.0 / chance {
        _ if chance <= 0.0 => "never".to_owned(),
        odds if odds >= 100.0 => format!("1 in {}", grouped(odds.round() as u64)),
        odds if odds >= 10.0 => format!("1 in {}", (odds * 10.0).round() / 10.0),
        odds => format!("1 in {}", (odds * 100.0).round() / 100.0),
    }
}

/// With its sign, which is a true minus: `+2`, `−1`.
pub(crate) fn signed(number: i64) -> String {
    format!("{}{}", if number < 0 { '−' } else { '+' }, number.unsigned_abs())
}
