//! Works out a plan's chances and means exactly, from its leaves up.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::plan::{Node, Plan, PlannedPool, PlannedRow, Target};
use super::tally::{Search, Tally};
use super::{Amount, Draw, SourceError};

/// Steps of arithmetic for all the answers of one solver: under a second on a laptop.
const MAX_WORK: u64 = 400_000_000;
/// What one tally counts for toward that, beside the arithmetic on its lists.
const TALLY_WORK: u64 = 30;

/// For each leaf of a plan, the chance that a thing from it is one that is wanted.
pub(crate) type Marks = [f64];

pub(crate) struct Solver<'a> {
    plan: &'a Plan,
    /// The highest cap.
    places: usize,
    work: Cell<u64>,
    /// Each node's tally when nothing in it is wanted.
    unmarked: Vec<Tally>,
}

/// One pass over the plan.
struct Pass<'a> {
    solver: &'a Solver<'a>,
    search: Search,
    marks: &'a Marks,
    /// The nodes so far, where they have something that is wanted.
    marked: Vec<Option<Tally>>,
}

impl<'a> Solver<'a> {
    pub fn new(plan: &'a Plan) -> Result<Self, SourceError> {
        let places = plan.nodes.iter().filter_map(|node| node.cap).max().unwrap_or(0);
        let mut solver = Self { plan, places, work: Cell::new(0), unmarked: Vec::new() };
        for node in &plan.nodes {
            let tally = Pass { solver: &solver, search: Search::Mean, marks: &[], marked: Vec::new() }.node(node)?;
            solver.unmarked.push(tally);
        }
        Ok(solver)
    }

    /// The chance that one kill drops at least one thing that is wanted.
    pub fn chance(&self, marks: &Marks) -> Result<f64, SourceError> {
        self.solve(Search::Chance, marks).map(|chance| chance.min(1.0))
    }

    /// The mean quantity of wanted things in one kill.
    pub fn mean(&self, marks: &Marks) -> Result<f64, SourceError> {
        self.solve(Search::Mean, marks)
    }

    fn solve(&self, search: Search, marks: &Marks) -> Result<f64, SourceError> {
        let mut pass = Pass { solver: self, search, marks, marked: Vec::new() };
        for node in &self.plan.nodes {
            let mut rows = node.pools.iter().flat_map(|pool| &pool.rows);
            self.spend(rows.clone().count() as u64)?;
            let tally = rows.any(|row| pass.is_marked(row)).then(|| pass.node(node)).transpose()?;
            pass.marked.push(tally);
        }
        Ok(pass.marked.pop().flatten().map_or(0.0, |root| root.found))
    }

    fn spend(&self, work: u64) -> Result<(), SourceError> {
        self.work.set(self.work.get().saturating_add(work));
        if self.work.get() > MAX_WORK { Err(SourceError::TooHard(self.plan.name.clone())) } else { Ok(()) }
    }

    fn spend_on_tallies(&self, count: u64) -> Result<(), SourceError> {
        self.spend(count.saturating_mul(TALLY_WORK + (self.places * self.places) as u64))
    }
}

impl Pass<'_> {
    fn mark(&self, leaf: usize) -> f64 {
        self.marks.get(leaf).copied().unwrap_or(0.0)
    }

    fn is_marked(&self, row: &PlannedRow) -> bool {
        match row.target {
            Target::Nothing => false,
            Target::Stack(leaf) | Target::Item(leaf) => self.mark(leaf) > 0.0,
            Target::Node(node) => self.marked[node].is_some(),
        }
    }

    fn node(&self, node: &Node) -> Result<Tally, SourceError> {
        let mut tally = Tally::nothing(self.solver.places);
        for pool in &node.pools {
            tally = tally.then(&self.pool(pool)?);
        }
        Ok(match node.cap {
            Some(cap) => tally.capped(cap, self.search),
            None => tally,
        })
    }

    fn pool(&self, pool: &PlannedPool) -> Result<Tally, SourceError> {
        let places = self.solver.places;
        self.solver.spend_on_tallies(pool.rows.len() as u64 + 1)?;
        let rows: Vec<Tally> = pool.rows.iter().map(|row| self.row(row)).collect::<Result<_, _>>()?;
        let weights = pool.rows.iter().map(|row| row.weight.get());
        let tally = match pool.draw {
            _ if rows.is_empty() => Tally::nothing(places),
            Draw::All => {
                self.repeat(&rows.iter().fold(Tally::nothing(places), |all, row| all.then(row)), &pool.rolls)?
            }
            Draw::Repeats => {
                let (mut roll, total) = (Tally::zero(places), weights.clone().sum::<f64>());
                weights.zip(&rows).for_each(|(weight, row)| roll.add(weight / total, row));
                self.repeat(&roll, &pool.rolls)?
            }
            Draw::NoRepeats => self.without_repeats(weights.zip(rows), &pool.rolls)?,
        };
        Ok(tally.with_chance(pool.chance))
    }

    fn row(&self, row: &PlannedRow) -> Result<Tally, SourceError> {
        let places = self.solver.places;
        let thing = |leaf: usize, (drops, quantity): (f64, f64)| match self.search {
            Search::Chance => Tally::thing(places, drops, drops * self.mark(leaf), drops * self.mark(leaf)),
            Search::Mean => Tally::thing(places, drops, quantity * self.mark(leaf), 0.0),
        };
        let tally = match row.target {
            Target::Nothing => Tally::nothing(places),
            Target::Stack(leaf) => {
                self.solver.spend(row.quantity.work())?;
                thing(leaf, row.quantity.chance_and_mean())
            }
            Target::Item(leaf) => self.repeat(&thing(leaf, (1.0, 1.0)), &row.quantity)?,
            Target::Node(node) => {
                let marked = self.marked.get(node).and_then(Option::as_ref);
                self.repeat(marked.unwrap_or(&self.solver.unmarked[node]), &row.quantity)?
            }
        };
        Ok(tally.with_chance(row.chance))
    }

    fn odds(&self, times: &Amount) -> Result<Vec<f64>, SourceError> {
        self.solver.spend(times.work())?;
        self.solver.spend_on_tallies(times.most())?;
        Ok(times.odds())
    }

    fn repeat(&self, once: &Tally, times: &Amount) -> Result<Tally, SourceError> {
        if *times == Amount::default() {
            return Ok(once.clone());
        }
        let (mut all, mut so_far) = (Tally::zero(self.solver.places), Tally::nothing(self.solver.places));
        for chance in self.odds(times)? {
            all.add(chance, &so_far);
            so_far = so_far.then(once);
        }
        Ok(all)
    }

    /// Goes through every set of rows that can have been drawn. Rows of one weight that come to the same are counted
    /// and not told apart, which keeps the sets few.
    fn without_repeats(&self, rows: impl Iterator<Item = (f64, Tally)>, rolls: &Amount) -> Result<Tally, SourceError> {
        let places = self.solver.places;
        let (mut sorts, mut sizes): (Vec<(f64, Tally)>, Vec<u32>) = (Vec::new(), Vec::new());
        for row in rows {
            self.solver.spend(sorts.len() as u64)?;
            if let Some(at) = sorts.iter().position(|sort| *sort == row) {
                sizes[at] += 1;
            } else {
                sorts.push(row);
                sizes.push(1);
            }
        }
        let row_count = sizes.iter().sum::<u32>() as usize;
        // From how many rows of each sort are left, to the tally of all the ways to get there.
        let mut states = BTreeMap::from([(sizes, Tally::nothing(places))]);
        let mut all = Tally::zero(places);
        for (drawn, chance) in self.odds(rolls)?.into_iter().enumerate() {
            if (1..=row_count).contains(&drawn) {
                // A step copies and compares a state, as well as joining two tallies.
                self.solver.spend_on_tallies((states.len() * sorts.len()) as u64 * (5 + sorts.len() as u64 / 10))?;
                states = draw_one_more(&states, &sorts, places);
            }
            states.values().for_each(|state| all.add(chance, state));
        }
        Ok(all)
    }
}

type States = BTreeMap<Vec<u32>, Tally>;

fn draw_one_more(states: &States, sorts: &[(f64, Tally)], places: usize) -> States {
    let mut next = States::new();
    for (left, so_far) in states {
        let weight = |at: usize| f64::from(left[at]) * sorts[at].0;
        let total: f64 = (0..sorts.len()).map(weight).sum();
        for at in (0..sorts.len()).filter(|&at| left[at] > 0) {
            let mut fewer = left.clone();
            fewer[at] -= 1;
            let state = next.entry(fewer).or_insert_with(|| Tally::zero(places));
            state.add(weight(at) / total, &so_far.then(&sorts[at].1));
        }
    }
    next
}
