//! Splits coins among a party. Each member remembers their share, so that the same coins are not split twice.

use super::play::Play;
use super::{Character, WhitehackError};
use crate::characters::aids::push_latest;

pub(super) const MAX_SHARES: usize = 20;

/// Splits `gold` evenly, or else changes nothing. What is left over goes a piece each to the first members.
///
/// `tag` is any short text that tells these coins from others.
pub fn split_coins(party: &mut [Character], gold: u64, tag: &str) -> Result<(), WhitehackError> {
    let members = party.len() as u64;
    if members == 0 {
        return Err(WhitehackError::NoParty);
    }
    let mut paid = party.to_vec();
    for (place, member) in (0..).zip(&mut paid) {
        let share = u32::try_from(gold / members + u64::from(place < gold % members)).unwrap_or(u32::MAX);
        member.return_share(tag)?;
        let mut play = Play { gold: Some(member.sheet().gold.saturating_add(share)), ..member.play.clone() };
        push_latest(&mut play.shares, (tag.to_owned(), share), MAX_SHARES);
        member.set_play(play)?;
    }
    party.swap_with_slice(&mut paid);
    Ok(())
}

impl Character {
    /// The gold that [`split_coins`] gave under `tag`, if that was one of this character's latest 20 shares.
    pub fn share(&self, tag: &str) -> Option<u32> {
        self.play.shares.iter().find(|share| share.0 == tag).map(|share| share.1)
    }

    /// Gives that share back, or as much of it as is left.
    pub fn return_share(&mut self, tag: &str) -> Result<(), WhitehackError> {
        let Some(share) = self.share(tag) else { return Ok(()) };
        let mut play = Play { gold: Some(self.sheet().gold.saturating_sub(share)), ..self.play.clone() };
        play.shares.retain(|share| share.0 != tag);
        self.set_play(play)
    }
}
