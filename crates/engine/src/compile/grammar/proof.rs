//! Proves that the grammar has something to say about everything that can drop.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lines::Owner;
use super::pattern::{About, Piece, Slot};
use super::subject::Subject;
use super::{Grammar, Phrase, Root, Topic};
use crate::compile::facts::Facts;
use crate::compile::magic::Magic;
use crate::content::Problem;

/// Bounds the work that a link can ask for. Built-in content needs about a tenth of it.
const MAX_STEPS: usize = 20_000_000;
/// Bounds the memory. Built-in content needs about a tenth of this too.
const MAX_SETTLED: usize = 400_000;

/// The banks that a group's phrases use, each once.
struct Uses {
    banks: Vec<(usize, About)>,
    /// A phrase that names a part.
    names_part: Option<Phrase>,
    /// A phrase that names a material.
    names_material: Option<Phrase>,
    /// A phrase that asks for a line of the theme or the power.
    needs_theme: Option<Phrase>,
}

/// Other banks that a bank reaches by changing the subject.
type Turns = Vec<(usize, About)>;

/// A bank; whether the subject is a part, has a material and has a theme; and those of its facts that matter.
type Key = (usize, [bool; 3], Facts);

pub(crate) struct Proof<'a> {
    grammar: &'a Grammar,
    uses: Vec<Vec<Uses>>,
    /// Banks that are known to work for a subject, whatever else the item is.
    settled: FxHashMap<Key, usize>,
    turns: Vec<Turns>,
    reached: FxHashSet<(usize, usize)>,
    steps: usize,
}

impl<'a> Proof<'a> {
    pub fn new(grammar: &'a Grammar) -> Self {
        let uses = |group: &super::Group| {
            let mut uses = Uses { banks: Vec::new(), names_part: None, names_material: None, needs_theme: None };
            for (phrase, piece) in
                group.phrases.iter().flat_map(|phrase| grammar.store.pieces(phrase).iter().map(move |p| (phrase, p)))
            {
                match *piece {
                    Piece::Bank(bank, about) => _ = add_new(&mut uses.banks, &[(bank as usize, about)]),
                    Piece::Slot(Slot::Part) => uses.names_part = Some(*phrase),
                    Piece::Slot(Slot::Material | Slot::Second | Slot::Stuff) => {
                        uses.names_material = Some(*phrase);
                    }
                    Piece::Line(..) => uses.needs_theme = Some(*phrase),
                    _ => {}
                }
            }
            uses
        };
        Self {
            grammar,
            uses: grammar.banks.iter().map(|bank| bank.groups.iter().map(uses).collect()).collect(),
            settled: FxHashMap::default(),
            turns: Vec::new(),
            reached: FxHashSet::default(),
            steps: 0,
        }
    }

    /// Covers one item, where `topic.parts` is every part that it might have.
    pub fn cover(&mut self, root: Root, topic: &Topic, item: &dyn Fn() -> String) -> Result<(), Problem> {
        self.grammar.start(root, Some(topic)).map_or(Ok(()), |bank| self.cover_bank(bank, topic, item))
    }

    /// Covers the lines of every theme and signature power that an item can have.
    pub fn cover_lines(&mut self, topic: &Topic, magic: &Magic, item: &dyn Fn() -> String) -> Result<(), Problem> {
        let (lines, subject) = (&self.grammar.lines, topic.whole(About::Item));
        for (&theme, offer) in &magic.offers {
            let of_powers = offer.signatures.iter().flat_map(|&power| lines.banks_of(Owner::Power, power));
            for bank in lines.banks_of(Owner::Theme, theme).chain(of_powers) {
                // Most lines say the same of a great many items.
                let known = self.settled.get(&self.key(bank, &subject));
                if !known.is_some_and(|&turns| self.turns[turns].is_empty()) {
                    self.cover_bank(bank, topic, item)?;
                }
            }
        }
        Ok(())
    }

    /// All that decides what a bank can say of a subject.
    fn key(&self, bank: usize, subject: &Subject) -> Key {
        let has = [subject.part.is_some(), subject.stuff.is_some(), subject.is_themed];
        (bank, has, subject.facts & self.grammar.banks[bank].deep_mask)
    }

    fn problem(&self, bank: usize, message: String) -> Problem {
        let (entry, field) = &self.grammar.banks[bank].origin;
        entry.problem(field, message)
    }

    fn cover_bank(&mut self, bank: usize, topic: &Topic, item: &dyn Fn() -> String) -> Result<(), Problem> {
        let mut pending = vec![(bank, About::Item)];
        let mut done = 0;
        self.steps += (topic.rules.bases[topic.base].parts.len() + topic.rules.tables.len()) / 16;
        while let Some(&(bank, about)) = pending.get(done) {
            done += 1;
            let count = if about == About::NextPart { topic.parts.len() } else { 1 };
            if count == 0 {
                let message = format!("this speaks of a part, and {} has none; give its kind banks of its own", item());
                return Err(self.problem(bank, message));
            }
            for at in 0..count {
                let subject = if about == About::NextPart { topic.part(topic.parts[at]) } else { topic.whole(about) };
                let name = || {
                    let stuff = subject.stuff.map_or("", |stuff| &topic.rules.materials[stuff].head.name);
                    match subject.part {
                        Some(part) => format!("the {stuff} {} of {}", topic.rules.parts[part].head.name, item()),
                        None if about == About::Second => format!("the {stuff} of {}", item()),
                        None => item(),
                    }
                };
                let turns = self.settle(bank, &subject, &name)?;
                self.steps += add_new(&mut pending, &self.turns[turns]);
            }
        }
        Ok(())
    }

    /// Covers a text that is about no item.
    pub fn cover_aside(&mut self, root: Root, facts: Facts) -> Result<(), Problem> {
        let Some(bank) = self.grammar.start(root, None) else { return Ok(()) };
        self.settle(bank, &Subject::none(facts), &|| "a shop".to_owned()).map(drop)
    }

    /// Checks all that a bank can say without changing the subject, and returns its place in `turns`.
    fn settle(&mut self, bank: usize, subject: &Subject, name: &dyn Fn() -> String) -> Result<usize, Problem> {
        self.steps += 1;
        if self.steps > MAX_STEPS || self.settled.len() > MAX_SETTLED {
            return Err(self.problem(bank, "there are too many combinations to check; remove some rows".to_owned()));
        }
        let key = self.key(bank, subject);
        if let Some(&turns) = self.settled.get(&key) {
            return Ok(turns);
        }
        let mut banks = Vec::new();
        let mut is_empty = true;
        self.steps += (self.uses[bank].len() + self.turns.len()) / 4;
        for (at, group) in self.grammar.banks[bank].groups.iter().enumerate() {
            if !group.when.holds(&subject.facts) {
                continue;
            }
            is_empty = false;
            self.reached.insert((bank, at));
            let uses = &self.uses[bank][at];
            if let Some(phrase) = uses.names_part.filter(|_| subject.part.is_none()) {
                let message = "{part} is reached here with no part as the subject; use its bank as {bank@part}";
                return Err(self.grammar.store.problem(&phrase, message));
            }
            if let Some(phrase) = uses.names_material.filter(|_| subject.stuff.is_none()) {
                let message = format!("this names a material, and {} has none; narrow its condition", name());
                return Err(self.grammar.store.problem(&phrase, message));
            }
            if let Some(phrase) = uses.needs_theme.filter(|_| !subject.is_themed) {
                let message =
                    format!("this needs a theme, and no power fits {}; add one, or switch one back on", name());
                return Err(self.grammar.store.problem(&phrase, message));
            }
            self.steps += add_new(&mut banks, &uses.banks);
        }
        if is_empty {
            let message = format!("no phrase fits {}; add one that does, or switch one back on", name());
            return Err(self.problem(bank, message));
        }
        let mut turns = Turns::new();
        for (inner, about) in banks {
            if about == About::Same {
                let below = self.settle(inner, subject, name)?;
                self.steps += add_new(&mut turns, &self.turns[below]);
            } else {
                self.steps += add_new(&mut turns, &[(inner, about)]);
            }
        }
        let at = self.turns.iter().position(|known| *known == turns).unwrap_or_else(|| {
            self.turns.push(turns);
            self.turns.len() - 1
        });
        self.settled.insert(key, at);
        Ok(at)
    }

    /// One problem for each group of phrases that nothing covered so far can reach.
    pub fn unreached(&self) -> Vec<Problem> {
        let banks = self.grammar.banks.iter().enumerate();
        let groups = banks.flat_map(|(bank, entry)| entry.groups.iter().enumerate().map(move |(at, g)| (bank, at, g)));
        let unreached = groups.filter(|&(bank, at, _)| !self.reached.contains(&(bank, at)));
        let entries = unreached.filter_map(|(.., group)| group.phrases.first());
        let problem = |phrase: &Phrase| match &self.grammar.store.origins[phrase.origin as usize] {
            (entry, "text") => {
                let (when, text) = (entry.text("when"), entry.text("text"));
                entry.problem("when", format!("nothing reaches \"{when}\", such as \"{text}\""))
            }
            (entry, field) => entry.problem(field, "one of these lines fits nothing that can drop"),
        };
        entries.map(problem).collect()
    }
}

/// Returns the work that it took, in steps.
fn add_new(list: &mut Turns, more: &[(usize, About)]) -> usize {
    for turn in more {
        if !list.contains(turn) {
            list.push(*turn);
        }
    }
    list.len() * more.len() / 64
}
