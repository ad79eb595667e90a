//! Fills in the rules of a power or a curse: `{dc}`, `{attack}`, `{item}`, `{is|are}` and steps such as `{1d6/2d6}`.

/// What the placeholders stand for on one item.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wording<'a> {
    pub item: &'a str,
    pub is_plural: bool,
    pub dc: u32,
    pub attack: u32,
    /// How many ranks the item is above the lowest that the power or curse can have.
    pub steps_up: usize,
}

impl Wording<'_> {
    /// The item's step of a list such as `2/3/5`. The last stays for all higher ranks.
    pub fn step<'s>(&self, steps: &'s str) -> &'s str {
        steps.split('/').take(self.steps_up + 1).last().unwrap_or_default().trim()
    }

    /// The error says what is wrong with the text, whatever the item.
    pub fn fill(&self, text: &str) -> Result<String, String> {
        let (mut filled, mut rest) = (String::new(), text);
        while let Some((before, after)) = rest.split_once('{') {
            let (inside, after) = after.split_once('}').ok_or("a brace has no partner")?;
            filled += before;
            match (inside, inside.split_once('|')) {
                ("item", _) => filled += self.item,
                ("dc", _) => filled += &self.dc.to_string(),
                ("attack", _) => filled += &format!("+{}", self.attack),
                (_, Some((singular, plural))) => filled += if self.is_plural { plural } else { singular },
                _ if inside.contains('/') => filled += self.step(inside),
                _ => {
                    let choices = "{item}, {dc}, {attack}, {is|are} or steps such as {1d6/2d6}";
                    return Err(format!("{{{inside:.40}}} means nothing here; use {choices}"));
                }
            }
            rest = after;
        }
        Ok(filled + rest)
    }
}

#[cfg(test)]
mod tests {
    use super::Wording;

    #[test]
    fn numbers_step_up_with_rank_and_the_last_stays() {
        let at = |steps_up| Wording { item: "boots", is_plural: true, dc: 15, attack: 7, steps_up };
        let text = "The {item} {deals|deal} {1d6/2d6}, DC {dc}, {attack}.";
        assert_eq!(at(0).fill(text).unwrap(), "The boots deal 1d6, DC 15, +7.");
        assert_eq!([1, 4].map(|steps| at(steps).step("1d6/2d6")), ["2d6"; 2]);
        assert!(at(0).fill("{DC}").unwrap_err().contains("{DC} means nothing"));
        assert!(at(0).fill("{dc").unwrap_err().contains("no partner"));
    }
}
