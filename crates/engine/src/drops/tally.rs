//! What a run of drops comes to, in a form that can be joined to the next run and cut off at a cap.
//!
//! Things drop in order, and a search goes along them. For a chance of at least one, it stops at the first that is
//! wanted; for a mean, it counts that one and goes on. The same arithmetic serves both.

/// The lists are as long as the highest cap of the plan, and so empty if it has none.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tally {
    /// The chance, or mean quantity, that the search finds.
    pub found: f64,
    /// The chance that the search comes out at the far end.
    passes: f64,
    /// The part of `found` that is in the first thing, the second and so on.
    found_at: Vec<f64>,
    /// The part of `passes` in which no thing dropped, one thing and so on.
    passes_after: Vec<f64>,
}

impl Tally {
    /// Of a run that never happens, to [`add`](Self::add) others to.
    pub fn zero(places: usize) -> Self {
        Self { found: 0.0, passes: 0.0, found_at: vec![0.0; places], passes_after: vec![0.0; places] }
    }

    /// Of a run in which nothing drops.
    pub fn nothing(places: usize) -> Self {
        Self::thing(places, 0.0, 0.0, 0.0)
    }

    /// Of one thing, which has the chance `drops` of dropping, and the chance `stops` of ending the search.
    pub fn thing(places: usize, drops: f64, found: f64, stops: f64) -> Self {
        let mut tally = Self { found, passes: 1.0 - stops, ..Self::zero(places) };
        tally.found_at.iter_mut().zip([found]).for_each(|(slot, part)| *slot = part);
        tally.passes_after.iter_mut().zip([1.0 - drops, drops - stops]).for_each(|(slot, part)| *slot = part);
        tally
    }

    /// Adds a run that happens instead, with this chance.
    pub fn add(&mut self, chance: f64, other: &Self) {
        self.found += chance * other.found;
        self.passes += chance * other.passes;
        for (own, theirs) in [(&mut self.found_at, &other.found_at), (&mut self.passes_after, &other.passes_after)] {
            own.iter_mut().zip(theirs).for_each(|(own, theirs)| *own += chance * theirs);
        }
    }

    /// This run with this chance, and otherwise nothing.
    pub fn with_chance(self, chance: f64) -> Self {
        if chance >= 1.0 {
            return self;
        }
        let mut mixed = Self::zero(self.found_at.len());
        mixed.add(chance, &self);
        mixed.add(1.0 - chance, &Self::nothing(self.found_at.len()));
        mixed
    }

    /// This run and then another, which is independent of it.
    pub fn then(&self, next: &Self) -> Self {
        let after = |place: usize, parts: &[f64]| -> f64 {
            (0..=place).map(|before| self.passes_after[before] * parts[place - before]).sum()
        };
        let places = 0..self.found_at.len();
        Self {
            found: self.found + self.passes * next.found,
            passes: self.passes * next.passes,
            found_at: places.clone().map(|place| self.found_at[place] + after(place, &next.found_at)).collect(),
            passes_after: places.map(|place| after(place, &next.passes_after)).collect(),
        }
    }

    /// This run, ended after `cap` things. A search that stops at what it finds can only pass with the rest.
    pub fn capped(mut self, cap: usize, search: Search) -> Self {
        self.found_at[cap..].fill(0.0);
        self.passes_after[cap..].fill(0.0);
        self.found = self.found_at.iter().sum();
        self.passes = if search == Search::Chance { 1.0 - self.found } else { 1.0 };
        let at_cap = self.passes - self.passes_after.iter().sum::<f64>();
        if let Some(slot) = self.passes_after.get_mut(cap) {
            *slot = at_cap.max(0.0);
        }
        self
    }
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Search {
    /// The chance of at least one.
    Chance,
    /// The mean quantity.
    Mean,
}
