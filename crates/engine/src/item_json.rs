//! Writes an [`Item`] as JSON, byte for byte as serde does, but quickly enough for runs of millions.

use serde::Serialize;

use crate::Item;

/// For what is rare or needs escaping. Writing these types to memory cannot fail.
fn slow(out: &mut Vec<u8>, value: &(impl Serialize + ?Sized)) {
    let _ = serde_json::to_writer(out, value);
}

#[inline]
fn text(out: &mut Vec<u8>, before: &str, text: &str) {
    out.extend_from_slice(before.as_bytes());
    // Without an early exit, the compiler checks many bytes at once.
    if text.bytes().fold(false, |found, byte| found | (byte < b' ') | (byte == b'"') | (byte == b'\\')) {
        return slow(out, text);
    }
    out.push(b'"');
    out.extend_from_slice(text.as_bytes());
    out.push(b'"');
}

fn digits(out: &mut Vec<u8>, number: u64) {
    if number >= 10 {
        digits(out, number / 10);
    }
    out.push(b'0' + (number % 10) as u8);
}

#[inline]
fn whole(out: &mut Vec<u8>, before: &str, number: u64) {
    out.extend_from_slice(before.as_bytes());
    digits(out, number);
}

fn decimal(out: &mut Vec<u8>, value: f64) {
    let hundredths = (value.abs() * 100.0 + 0.5) as u64;
    if hundredths > 1 << 40 || hundredths as f64 / 100.0 != value.abs() {
        return slow(out, &value);
    }
    whole(out, if value.is_sign_negative() { "-" } else { "" }, hundredths / 100);
    out.extend_from_slice(&[b'.', b'0' + (hundredths / 10 % 10) as u8]);
    if !hundredths.is_multiple_of(10) {
        digits(out, hundredths % 10);
    }
}

impl Item {
    /// Appends the item's JSON, on one line.
    pub fn write_json(&self, out: &mut Vec<u8>) {
        whole(out, "{\"index\":", self.index);
        text(out, ",\"name\":", &self.name);
        text(out, ",\"kind\":", &self.kind);
        text(out, ",\"base\":", &self.base);
        text(out, ",\"type\":", &self.type_name);
        text(out, ",\"class\":", &self.class);
        text(out, ",\"rarity\":", &self.rarity);
        text(out, ",\"quality\":", &self.quality);
        text(out, ",\"material\":", &self.material);
        text(out, ",\"secondary\":", &self.secondary);
        whole(out, ",\"tier\":", self.tier.into());
        whole(out, ",\"level\":", self.level.into());
        out.extend_from_slice(b",\"parts\":[");
        for (at, part) in self.parts.iter().enumerate() {
            text(out, if at == 0 { "" } else { "," }, part);
        }
        out.extend_from_slice(b"],\"stats\":{");
        for (at, (name, value)) in self.stats.0.iter().enumerate() {
            text(out, if at == 0 { "" } else { "," }, name);
            out.push(b':');
            decimal(out, *value);
        }
        out.extend_from_slice(b"},\"affixes\":");
        slow(out, &self.affixes);
        whole(out, ",\"value\":", self.value);
        text(out, ",\"description\":", &self.description);
        if let Some(lore) = &self.lore {
            text(out, ",\"lore\":", lore);
        }
        if let Some(set) = &self.set {
            out.extend_from_slice(b",\"set\":");
            slow(out, set);
        }
        out.push(b'}');
    }
}

#[cfg(test)]
mod tests {
    use crate::{Generator, Recipe, Request};

    #[test]
    fn the_quick_writer_agrees_with_serde() {
        let odd = [0.0, -0.0, 0.05, -0.2, 3.0, 10.5, 0.125, 1e-7, 1e15, 1e300, f64::NAN];
        for preset in ["classic", "roguelike", "arpg"] {
            let mut request = Request::new("json");
            (request.recipe, request.count) = (Recipe::new(preset), 2000);
            for mut item in Generator::for_request(&request).unwrap().items(&request).unwrap() {
                if let Some(&value) = odd.get(item.index as usize) {
                    item.name =
                        ["a \"b\"", "back\\slash", "line\nbreak", "épée\u{7f}"][item.index as usize % 4].to_owned();
                    item.stats.0[0].1 = value;
                }
                let mut quick = Vec::new();
                item.write_json(&mut quick);
                assert_eq!(String::from_utf8(quick).unwrap(), serde_json::to_string(&item).unwrap());
            }
        }
    }
}
