//! Adds a reroll to a request, and takes one back.
//!
//! A hoard must stay within its budget, and neither it nor a shop has a name twice. So one reroll as the user sees it
//! may be several in the request, of which only the last gives an item that is allowed.

use super::{Batch, Card, Error, Generator, Purpose, Request, Reroll};

/// What the rest of a batch allows at one position.
struct Room<'a> {
    most_gold: u64,
    taken_names: Vec<&'a str>,
}

impl<'a> Room<'a> {
    fn at(position: usize, batch: &'a Batch, purpose: &Purpose) -> Self {
        let others = batch.cards.iter().enumerate().filter(|(at, _)| *at != position && *purpose != Purpose::Items);
        let spare = batch.coins.as_ref().filter(|_| matches!(purpose, Purpose::Hoard(_)));
        Self {
            most_gold: spare.map_or(u64::MAX, |coins| coins.worth + batch.cards[position].item.value),
            taken_names: others.map(|(_, card)| card.item.name.as_str()).collect(),
        }
    }

    fn affords(&self, card: &Card) -> bool {
        card.item.value <= self.most_gold
    }

    fn allows(&self, card: &Card) -> bool {
        self.affords(card) && !self.taken_names.contains(&card.item.name.as_str())
    }
}

impl Generator {
    /// The request with one aspect of one item rolled again. In a hoard, what would break the budget is passed over.
    pub fn reroll(&mut self, request: &Request, position: u64, aspect: Reroll) -> Result<Request, Error> {
        let batch = self.batch(request)?;
        let at = position as usize;
        let (before, origin) =
            batch.cards.get(at).zip(batch.origins.get(at)).ok_or(Error::NothingElse(aspect.key()))?;
        let room = Room::at(at, &batch, &request.purpose);
        let (mut origin, mut rerolled) = (origin.clone(), request.clone());
        let mut refusal = Error::TooManyRerolls;
        for tries in 0..Reroll::LIMIT.saturating_sub(origin.rerolls.len()) {
            origin.rerolls.push(aspect);
            rerolled.rerolls.entry(position).or_default().push(aspect);
            let after = self.card(&origin)?;
            if tries == 0 && !differs(&after, before, Some(aspect)) {
                return Err(Error::NothingElse(aspect.key()));
            }
            if differs(&after, before, Some(aspect)) && room.allows(&after) {
                self.check_work(&rerolled)?;
                return Ok(rerolled);
            }
            if !room.affords(&after) {
                refusal = Error::RerollTooDear { aspect: aspect.key(), spare: room.most_gold - before.item.value };
            }
        }
        Err(refusal)
    }

    /// The request without the last [`reroll`](Self::reroll) of one item.
    pub fn undo_reroll(&mut self, request: &Request, position: u64) -> Result<Request, Error> {
        let batch = self.batch(request)?;
        let (at, mut undone) = (position as usize, request.clone());
        let (Some(origin), Some(mut rerolls)) = (batch.origins.get(at), undone.rerolls.remove(&position)) else {
            return Ok(request.clone());
        };
        let aspect = rerolls.pop();
        // The run of that aspect is replayed from its start, since only that shows which of its steps were passed over.
        let run = rerolls.iter().rev().take_while(|earlier| Some(**earlier) == aspect).count();
        let mut origin = origin.clone();
        origin.rerolls.truncate(origin.rerolls.len().saturating_sub(run + 1));
        let room = Room::at(at, &batch, &request.purpose);
        let (mut shown, mut kept) = (self.card(&origin)?, 0);
        for step in 1..=run {
            origin.rerolls.extend(aspect);
            let card = self.card(&origin)?;
            if differs(&card, &shown, aspect) && room.allows(&card) {
                (shown, kept) = (card, step);
            }
        }
        if !room.affords(&shown) {
            return Err(Error::UndoTooDear);
        }
        rerolls.truncate(rerolls.len() - run + kept);
        if !rerolls.is_empty() {
            undone.rerolls.insert(position, rerolls);
        }
        Ok(undone)
    }
}

/// A new material brings new words, so coming back to the old one can change a card and still be no reroll.
fn differs(after: &Card, before: &Card, aspect: Option<Reroll>) -> bool {
    if aspect == Some(Reroll::Material) { after.item.material != before.item.material } else { after != before }
}
