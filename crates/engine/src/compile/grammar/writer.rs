//! Expands a bank into text, never using a word or a topic twice.

use std::ops::Range;
use std::sync::Arc;

use super::fitting::Fitting;
use super::pattern::{About, Piece, Slot};
use super::subject::Subject;
use super::text::join;
use super::{Grammar, Group, Phrase, Root, Topic};
use crate::base::draw::{Address, mix};
use crate::compile::facts::Facts;

/// Draws for one phrase before looking along the bank for any that repeats nothing.
const DRAWS: usize = 6;
/// Fresh starts for a text that ran into a bank with nothing left to say.
const ATTEMPTS: u32 = 8;
/// The most phrases that one text may look along, over all its attempts, before it settles for repeats.
const MAX_LOOKS: usize = 6000;
/// What the draws before each such search count for.
const LOOKS_A_SEARCH: usize = 30;

/// A phrase's place: its group, and its position there.
type Choice = (u32, u32);

/// How much of a passage is written again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Redo {
    All,
    /// Each phrase that still fits the item is kept.
    Misfits,
}

/// A finished text, and how it came about.
#[derive(Clone, Debug, Default)]
pub(crate) struct Passage {
    pub text: String,
    /// The marks of its words.
    pub marks: Vec<u16>,
    /// What was chosen at each place in the tree, so that the text can be refitted to a changed item.
    choices: Vec<(u64, Choice)>,
    /// The bytes that came from the bank of hooks.
    hook: Range<usize>,
}

impl Passage {
    /// A text that does not come from the grammar.
    pub fn fix(&mut self, text: &str, marks: &[u16]) {
        *self = Self { text: text.to_owned(), marks: marks.to_vec(), ..Self::default() };
    }

    /// The hook within the text, with its full stop.
    pub fn hook(&self) -> Option<&str> {
        let stop = usize::from(self.text.as_bytes().get(self.hook.end) == Some(&b'.'));
        self.text.get(self.hook.start..self.hook.end + stop).map(str::trim).filter(|_| !self.hook.is_empty())
    }
}

#[derive(Debug)]
pub(crate) struct Writer {
    grammar: Arc<Grammar>,
    fitting: Fitting,
    taken: Taken,
}

struct Run<'a> {
    grammar: &'a Grammar,
    fitting: &'a mut Fitting,
    taken: &'a mut Taken,
    topic: Option<&'a Topic<'a>>,
    keep: &'a [(u64, Choice)],
    passage: &'a mut Passage,
    parts_used: usize,
    mentioned: [Option<usize>; 2],
    repeats: bool,
    looks_left: &'a mut usize,
}

/// One bit for each mark that is taken.
#[derive(Debug)]
struct Taken(Box<[u64; 1024]>);

impl Taken {
    fn has(&self, mark: u16) -> bool {
        self.0[usize::from(mark / 64)] >> (mark % 64) & 1 == 1
    }

    fn take(&mut self, marks: &[u16]) {
        marks.iter().for_each(|mark| self.0[usize::from(mark / 64)] |= 1 << (mark % 64));
    }

    fn free(&mut self, marks: &[u16]) {
        marks.iter().for_each(|mark| self.0[usize::from(mark / 64)] &= !(1 << (mark % 64)));
    }
}

impl Writer {
    pub fn new(grammar: Arc<Grammar>) -> Self {
        Self { grammar, fitting: Fitting::default(), taken: Taken(Box::new([0; 1024])) }
    }

    /// Writes `passage` anew, avoiding the marks in `avoid`.
    pub fn write(&mut self, root: Root, topic: &Topic, at: Address, avoid: &[u16], redo: Redo, passage: &mut Passage) {
        let keep = if redo == Redo::Misfits { std::mem::take(&mut passage.choices) } else { Vec::new() };
        self.run(root, Some(topic), &topic.whole(About::Item), at, (avoid, &keep), passage);
    }

    /// A text that is about no item.
    pub fn aside(&mut self, root: Root, facts: Facts, at: Address) -> String {
        let mut passage = Passage::default();
        self.run(root, None, &Subject::none(facts), at, (&[], &[]), &mut passage);
        passage.text
    }

    fn run(
        &mut self,
        root: Root,
        topic: Option<&Topic>,
        subject: &Subject,
        at: Address,
        (avoid, keep): (&[u16], &[(u64, Choice)]),
        passage: &mut Passage,
    ) {
        let Some(start) = self.grammar.start(root, topic) else {
            // Blank tables may have no words yet. An item then goes by its base's name.
            let base = topic.filter(|_| root == Root::Name).map(|topic| &topic.rules.bases[topic.base]);
            passage.fix(base.map_or("", |base| &base.head.name), &[]);
            return self.grammar.lexicon.title(&mut passage.text, true);
        };
        let mut looks_left = MAX_LOOKS;
        for attempt in 0..ATTEMPTS {
            passage.text.clear();
            passage.marks.clear();
            passage.choices.clear();
            passage.hook = 0..0;
            self.taken.take(avoid);
            let mut run = Run {
                grammar: &self.grammar,
                fitting: &mut self.fitting,
                taken: &mut self.taken,
                topic,
                keep: if attempt < ATTEMPTS / 2 { keep } else { &[] },
                passage,
                parts_used: 0,
                mentioned: [None; 2],
                repeats: false,
                looks_left: &mut looks_left,
            };
            run.expand(start, subject, at.salt(attempt), 0);
            let repeats = run.repeats;
            self.taken.free(&passage.marks);
            if !repeats || looks_left == 0 {
                break;
            }
        }
        self.taken.free(avoid);
        passage.text.truncate(passage.text.trim_end().len());
        if matches!(root, Root::Name | Root::ShopName) {
            self.grammar.lexicon.title(&mut passage.text, true);
        }
    }
}

impl<'a> Run<'a> {
    /// `place` names this spot in the tree whatever the salt, which `at` does not.
    fn expand(&mut self, bank: usize, subject: &Subject, at: Address, place: u64) {
        let place = mix(place ^ self.grammar.banks[bank].key);
        let Some((choice, phrase)) = self.choose(bank, &subject.facts, at.step(place), place) else { return };
        self.passage.choices.push((place, choice));
        let store = &self.grammar.store;
        self.passage.marks.extend_from_slice(store.marks(phrase));
        self.taken.take(store.marks(phrase));
        let start = self.passage.text.len();
        for (position, piece) in (1..).zip(store.pieces(phrase)) {
            match piece {
                Piece::Text(text) => join(&mut self.passage.text, store.text(*text)),
                Piece::Agree(forms) => join(&mut self.passage.text, store.text(forms[usize::from(subject.plural)])),
                Piece::Slot(slot) => {
                    let words = self.fill(slot, subject).unwrap_or_default();
                    join(&mut self.passage.text, words);
                }
                Piece::Line(owner, list) => {
                    let bank = |topic: &Topic| self.grammar.lines.bank(*owner, *list, topic.theme?, topic.power);
                    if let Some(inner) = self.topic.and_then(bank) {
                        self.expand(inner, subject, at, place.wrapping_add(position));
                    }
                }
                Piece::Bank(inner, About::Same) => {
                    self.expand(*inner as usize, subject, at, place.wrapping_add(position))
                }
                Piece::Bank(inner, about) => {
                    let turned = self.turn(*about);
                    self.expand(*inner as usize, turned.as_ref().unwrap_or(subject), at, place.wrapping_add(position));
                }
            }
        }
        if self.grammar.hook == Some(bank) {
            self.passage.hook = start..self.passage.text.len();
        }
    }

    /// The new subject, if `about` changes it.
    fn turn(&mut self, about: About) -> Option<Subject> {
        let topic = self.topic?;
        match about {
            About::Same => None,
            About::Item | About::Second => Some(topic.whole(about)),
            About::NextPart => {
                let part = topic.parts.get(self.parts_used.checked_rem(topic.parts.len())?)?;
                self.parts_used += 1;
                Some(topic.part(*part))
            }
        }
    }

    fn choose(&mut self, bank: usize, facts: &Facts, at: Address, place: u64) -> Option<(Choice, &'a Phrase)> {
        let (groups, store) = (&self.grammar.banks[bank].groups, &self.grammar.store);
        let taken = &*self.taken;
        let phrase = |(group, position): Choice| &groups[group as usize].phrases[position as usize];
        let is_fresh = |choice: &Choice| store.marks(phrase(*choice)).iter().all(|&mark| !taken.has(mark));
        let kept = self.keep.iter().find(|kept| kept.0 == place).map(|kept| kept.1);
        if let Some(choice) = kept.filter(|kept| groups[kept.0 as usize].when.holds(facts) && is_fresh(kept)) {
            return Some((choice, phrase(choice)));
        }

        let fitting = self.fitting.of(&self.grammar.banks[bank], facts);
        let total = fitting.last()?.1;
        let mut draws = at.draws();
        let mut draw = || {
            let point = draws.below(total);
            let found = fitting.partition_point(|group| group.1 <= point);
            let within = point - found.checked_sub(1).map_or(0, |before| fitting[before].1);
            let group = fitting[found].0;
            let Group { totals, each, .. } = &groups[group as usize];
            (
                group,
                each.map_or_else(
                    || totals.partition_point(|&total| total <= within) as u32,
                    |each| (within / each) as u32,
                ),
            )
        };
        let choice = (0..DRAWS).map(|_| draw()).find(is_fresh).or_else(|| {
            let every = fitting.iter().flat_map(|&(group, _)| {
                (0..groups[group as usize].phrases.len() as u32).map(move |position| (group, position))
            });
            let start = draw();
            *self.looks_left = self.looks_left.saturating_sub(LOOKS_A_SEARCH);
            let onward = fitting.iter().skip_while(|fit| fit.0 < start.0).flat_map(|&(group, _)| {
                let first = if group == start.0 { start.1 } else { 0 };
                (first..groups[group as usize].phrases.len() as u32).map(move |position| (group, position))
            });
            onward.chain(every).take(*self.looks_left).inspect(|_| *self.looks_left -= 1).find(is_fresh)
        });
        self.repeats |= choice.is_none();
        let choice = choice.unwrap_or_else(draw);
        Some((choice, phrase(choice)))
    }

    fn fill(&mut self, slot: &Slot, subject: &Subject) -> Option<&'a str> {
        let topic = self.topic?;
        let rules = topic.rules;
        let mut affixes = topic.affixes.iter().map(|&affix| &rules.affixes[affix]);
        Some(match slot {
            Slot::Item => &rules.bases[topic.base].head.name,
            Slot::Part => &rules.parts[subject.part?].head.name,
            Slot::Material => self.mention(topic, topic.material?),
            Slot::Second => self.mention(topic, topic.second?),
            Slot::Stuff => self.mention(topic, subject.stuff?),
            Slot::One if rules.bases[topic.base].plural => "a pair of",
            Slot::One => "a",
            Slot::Side(side) => &affixes.find(|affix| affix.side == *side)?.head.name,
            Slot::Affix(group) => &affixes.find(|affix| *affix.group == *self.grammar.store.text(*group))?.head.name,
        })
    }

    fn mention(&mut self, topic: &Topic<'a>, material: usize) -> &'a str {
        let entry = &topic.rules.materials[material];
        if self.mentioned.contains(&Some(material)) {
            return &entry.short;
        }
        if [topic.material, topic.second].contains(&Some(material)) {
            self.mentioned[usize::from(topic.second == Some(material))] = Some(material);
        }
        &entry.head.name
    }
}
