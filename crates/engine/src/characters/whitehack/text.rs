//! A sheet as plain text.

use std::fmt;

use super::{Attribute, Sheet};

impl Sheet {
    /// The species as people say it: `Elf`, or `Half-Elf` for a hybrid.
    pub fn kin(&self) -> String {
        format!("{}{}", if self.is_hybrid { "Half-" } else { "" }, self.species)
    }

    /// The character in one line, such as `Level 3 Deft · Half-Elf Smuggler`.
    pub fn summary(&self) -> String {
        format!("Level {} {} · {} {}", self.level, self.class, self.kin(), self.vocation)
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}\n{}\n", self.name, self.summary())?;
        let now = if i64::from(self.current_hp) == i64::from(self.hp) {
            String::new()
        } else {
            format!("{} of ", self.current_hp)
        };
        write!(out, "HP {now}{} ({})  AV {}  ST {}  AC {}", self.hp, self.hit_dice, self.av, self.st, self.ac)?;
        for (label, bonus) in [("Initiative", self.initiative), ("Damage", self.damage_bonus)] {
            if bonus > 0 {
                write!(out, "  {label} +{bonus}")?;
            }
        }
        writeln!(out, "  XP {}{}\n", self.experience(), if self.is_level_due() { " (a level is due)" } else { "" })?;
        for attribute in Attribute::ALL {
            let held = self.attribute(attribute);
            let line = format!("{} {:2}  {}", attribute.id().to_ascii_uppercase(), held.score, held.groups.join(", "));
            writeln!(out, "{}", line.trim_end())?;
        }
        writeln!(out, "\n{}", self.class.slot_heading())?;
        for slot in &self.slots {
            match &slot.inactive[..] {
                [] => writeln!(out, "  {}", slot.active)?,
                inactive => writeln!(out, "  {} (inactive: {})", slot.active, inactive.join("; "))?,
            }
        }
        let weapons = self.weapons.iter().map(|weapon| format!("{} ({})", weapon.name, weapon.damage));
        let armor = self.armor.iter().chain(&self.shield).cloned();
        let lists = [
            ("Languages", self.languages.join(", ")),
            ("Weapons", weapons.collect::<Vec<_>>().join(", ")),
            ("Armor", armor.collect::<Vec<_>>().join(", ")),
            ("Worn", self.worn.join(", ")),
            ("Stowed", self.stowed.join(", ")),
            ("Gear", self.inventory.join("; ")),
            ("Gold", self.gold.to_string()),
        ];
        writeln!(out)?;
        for (label, text) in lists.iter().filter(|(_, text)| !text.is_empty()) {
            writeln!(out, "{label:11}{text}")?;
        }
        for counter in &self.counters {
            writeln!(out, "{:11}{}: {}", "Counter", counter.name, counter.value)?;
        }
        for gift in &self.gifts {
            writeln!(out, "{:11}{}", "Treasure", joined(&gift.name, &gift.description))?;
        }
        for quirk in &self.descriptors {
            writeln!(out, "{:11}{}", "Trait", joined(&quirk.category, &quirk.value))?;
        }
        if !self.notes.trim().is_empty() {
            writeln!(out, "\nNotes\n{}", self.notes.trim_end())?;
        }
        Ok(())
    }
}

fn joined(label: &str, text: &str) -> String {
    format!("{label}{}{text}", if label.is_empty() || text.is_empty() { "" } else { ": " })
}
