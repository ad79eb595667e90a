//! Addressed random draws: the same seed, index, path and salt always give the same value.
//!
//! Every released link depends on each line of arithmetic here, which is why the tests hold known answers.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

use crate::base::Weight;

/// The most characters that a seed may have.
pub const MAX_SEED_CHARS: usize = 1000;

/// FNV-1a, 64 bits.
pub(crate) const fn hash(bytes: &[u8]) -> u64 {
    let mut state = 0xcbf2_9ce4_8422_2325_u64;
    let mut at = 0;
    while at < bytes.len() {
        state = (state ^ bytes[at] as u64).wrapping_mul(0x0100_0000_01b3);
        at += 1;
    }
    state
}

/// The SplitMix64 finalizer, so that neighbouring keys give unrelated states.
pub(crate) const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Spells the lowest `digits` five-bit groups of `bits`, leaving out letters that pass for digits.
pub(crate) fn spell(bits: u64, digits: u32) -> String {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    (0..digits).map(|place| char::from(ALPHABET[(bits >> (5 * place) & 31) as usize])).collect()
}

/// Turns random bits from the caller into a seed that is easy to read out.
pub fn mint_seed(entropy: u64) -> String {
    spell(entropy, 8)
}

/// Names one random choice.
///
/// ```
/// use lootwright_engine::draw::Address;
///
/// let strength = Address::new("tavern").index(3).path("attribute/str");
/// assert_eq!(strength.draws().between(1, 6), strength.draws().between(1, 6));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address(u64);

impl Address {
    /// The root address of a seed, which may be any text.
    pub fn new(seed: &str) -> Self {
        Self(mix(hash(seed.as_bytes())))
    }

    /// The address of one item or character of a batch.
    pub const fn index(self, index: u64) -> Self {
        self.step(mix(index ^ 0x6a09_e667_f3bc_c908))
    }

    /// The address of a named choice below this one.
    #[inline]
    pub const fn path(self, name: &str) -> Self {
        self.step(hash(name.as_bytes()))
    }

    /// The same choice, made afresh for the `salt`th time.
    pub const fn salt(self, salt: u32) -> Self {
        self.step(salt as u64)
    }

    /// As [`path`](Self::path), for a name that was hashed when content loaded.
    pub(crate) const fn step(self, key: u64) -> Self {
        Self(mix(self.0.wrapping_add(0x9e37_79b9_7f4a_7c15) ^ key))
    }

    /// Where item `index` falls in a sequence that starts at a random point and spreads neighbours far apart, as a
    /// fraction of 2^64. `stride` is the fraction of an irrational number.
    pub(crate) fn spread(self, index: u64, stride: u64) -> u64 {
        self.0.wrapping_add(index.wrapping_mul(stride))
    }

    /// The values at this address.
    pub fn draws(self) -> Draws {
        let state = u128::from(self.0) << 64 | u128::from(self.0.rotate_left(32));
        Draws(Pcg64Mcg::new(state))
    }
}

/// The stream of values at one [`Address`].
#[derive(Clone, Debug)]
pub struct Draws(Pcg64Mcg);

impl Draws {
    /// A number from 0 up to, but not including, `bound`, without bias. A bound of 0 gives 0.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        // Lemire's method: the division is reached about `bound` times in 2^64.
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let offset = self.below(high.abs_diff(low).saturating_add(1));
        low.min(high).wrapping_add_unsigned(offset)
    }

    /// One of `choices` at equal odds, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u64) as usize)
    }

    /// The position of one of `weights`, in proportion to its size, or `None` if all are zero.
    pub fn weighted(&mut self, weights: impl Iterator<Item = Weight> + Clone) -> Option<usize> {
        let units = weights.map(|weight| u128::from(weight.units()));
        let total: u128 = units.clone().sum();
        let excess = 64_u32.saturating_sub(total.leading_zeros());
        let point = u128::from(self.below((total >> excess) as u64)) << excess;
        let mut running = 0;
        units.into_iter().position(|units| {
            running += units;
            point < running
        })
    }
}

/// The choice that lies `fraction` of 2^64 along the line of their weights, or `None` if all are zero.
pub(crate) fn choice_at<T: Copy>(fraction: u64, choices: &[(T, u64)]) -> Option<T> {
    let total: u128 = choices.iter().map(|choice| u128::from(choice.1)).sum();
    let excess = 64_u32.saturating_sub(total.leading_zeros());
    let point = ((total >> excess) * u128::from(fraction)) >> (64 - excess);
    let mut running = 0;
    let found = choices.iter().find(|choice| {
        running += u128::from(choice.1);
        point < running
    });
    found.map(|choice| choice.0)
}
