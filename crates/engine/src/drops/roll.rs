//! Rolls a plan once.

use super::Draw;
use super::plan::{Plan, PlannedPool, PlannedRow, Target};
use crate::base::draw::{Address, Draws};

/// An item's index is drawn, and not counted, so that the themes of one kill's items are independent, as the odds
/// take them to be.
const ITEM_INDEXES: u64 = 1 << 40;

/// One thing that dropped. `leaf` is its position among the plan's.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Dropped {
    Stack { leaf: usize, quantity: u64 },
    Item { leaf: usize, index: u64 },
}

fn happens(chance: f64, draws: &mut Draws) -> bool {
    const POINTS: u64 = 1 << 53;
    chance >= 1.0 || (draws.below(POINTS) as f64) < chance * POINTS as f64
}

struct Roller<'a> {
    plan: &'a Plan,
    dropped: Vec<Dropped>,
}

impl Plan {
    /// What drops, in order.
    pub fn roll(&self, at: Address) -> Vec<Dropped> {
        let mut roller = Roller { plan: self, dropped: Vec::new() };
        roller.node(self.nodes.len() - 1, at, usize::MAX);
        roller.dropped
    }
}

/// `full` is the number of things at which the nearest cap is reached.
impl Roller<'_> {
    fn node(&mut self, node: usize, at: Address, full: usize) {
        let node = &self.plan.nodes[node];
        let full = node.cap.map_or(full, |cap| full.min(self.dropped.len() + cap));
        for (place, pool) in (0..).zip(&node.pools) {
            self.pool(pool, at.index(place), full);
        }
    }

    fn pool(&mut self, pool: &PlannedPool, at: Address, full: usize) {
        let mut draws = at.draws();
        if !happens(pool.chance, &mut draws) {
            return;
        }
        let mut open: Vec<&PlannedRow> = pool.rows.iter().collect();
        for turn in 0..pool.rolls.roll(&mut draws) {
            let at = at.index(turn);
            if pool.draw == Draw::All {
                (0..).zip(&open).for_each(|(place, row)| self.row(row, at.index(place), full));
            } else if let Some(drawn) = draws.weighted(open.iter().map(|row| row.weight)) {
                let row = if pool.draw == Draw::NoRepeats { open.remove(drawn) } else { open[drawn] };
                self.row(row, at, full);
            }
        }
    }

    fn row(&mut self, row: &PlannedRow, at: Address, full: usize) {
        let mut draws = at.draws();
        if self.dropped.len() >= full || !happens(row.chance, &mut draws) {
            return;
        }
        let quantity = row.quantity.roll(&mut draws);
        match row.target {
            Target::Stack(leaf) if quantity > 0 => self.dropped.push(Dropped::Stack { leaf, quantity }),
            Target::Nothing | Target::Stack(_) => {}
            Target::Item(leaf) => {
                let items = (0..quantity).map(|_| Dropped::Item { leaf, index: draws.below(ITEM_INDEXES) });
                self.dropped.extend(items.take(full - self.dropped.len()));
            }
            Target::Node(node) => (0..quantity).for_each(|turn| self.node(node, at.index(turn), full)),
        }
    }
}
