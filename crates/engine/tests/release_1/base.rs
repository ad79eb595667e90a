//! The signatures of release 1 for backups, dice, draws and fragments.

use super::*;

const _: usize = backup::MAX_BACKUP_BYTES;
const _: usize = backup::MAX_BACKUP_RECORDS;

fn backup_record_error_traits() where backup::RecordError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + std::error::Error + Display {}
const _: [backup::RecordError; 2] = [backup::RecordError::Damaged, backup::RecordError::Newer];

fn backup_backup_error_traits() where backup::BackupError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display {}
fn backup_backup_error_is_damaged(a0: usize) -> backup::BackupError { backup::BackupError::Damaged(a0) }
fn backup_backup_error_is_bad_record(a0: usize) -> backup::BackupError { backup::BackupError::BadRecord(a0) }
const _: [backup::BackupError; 3] = [backup::BackupError::TooLarge, backup::BackupError::NotABackup, backup::BackupError::Newer];

fn backup_envelope_traits() where backup::Envelope<'static>: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Display {}
fn backup_envelope_literal<'a>(at: u64, data: &'a str) -> backup::Envelope<'a> { backup::Envelope { at, data } }
fn backup_envelope_read<'a>(text: &'a str) -> Result<backup::Envelope<'a>, backup::RecordError> { backup::Envelope::read(text) }

fn backup_backup_traits() where backup::Backup: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Display {}
fn backup_backup_insert(it: &mut backup::Backup, key: &str, text: &str) { backup::Backup::insert(it, key, text) }
fn backup_backup_records(it: &backup::Backup) -> impl ExactSizeIterator<Item = (&str, &str)> { backup::Backup::records(it) }
fn backup_backup_read(bytes: &[u8]) -> Result<backup::Backup, backup::BackupError> { backup::Backup::read(bytes) }
fn backup_backup_merge(it: &backup::Backup, incoming: &backup::Backup) -> backup::Merge { backup::Backup::merge(it, incoming) }

fn backup_merge_traits() where backup::Merge: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq {}
fn backup_merge_fields(it: &backup::Merge) { let _: *const Vec<(String, String)> = &raw const it.writes; let _: *const usize = &raw const it.added; let _: *const usize = &raw const it.known; let _: *const usize = &raw const it.clashes; }
fn backup_first_key(key: &str) -> &str { backup::first_key(key) }

fn dice_dice_error_traits() where dice::DiceError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display {}
fn dice_dice_error_is_unexpected(expected: &'static str, place: dice::Place) -> dice::DiceError { dice::DiceError::Unexpected { expected, place } }
fn dice_dice_error_is_impossible(reason: &'static str, place: dice::Place) -> dice::DiceError { dice::DiceError::Impossible { reason, place } }
fn dice_dice_error_is_too_large(limit: &'static str, place: dice::Place) -> dice::DiceError { dice::DiceError::TooLarge { limit, place } }
const _: [dice::DiceError; 1] = [dice::DiceError::Empty];
fn dice_dice_error_place(it: &dice::DiceError) -> Option<&dice::Place> { dice::DiceError::place(it) }

fn dice_place_traits() where dice::Place: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Display {}
fn dice_place_character(it: &dice::Place) -> usize { dice::Place::character(it) }

fn dice_throw_traits() where dice::Throw: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn dice_throw_fields(it: &dice::Throw) { let _: *const dice::Dice = &raw const it.dice; let _: *const String = &raw const it.seed; }
fn dice_throw_new(edition: &Edition, dice: dice::Dice, seed: &str) -> dice::Throw { dice::Throw::new(edition, dice, seed) }
fn dice_throw_roll(it: &dice::Throw) -> i64 { dice::Throw::roll(it) }
fn dice_throw_link(it: &dice::Throw) -> fragment::Fragment { dice::Throw::link(it) }
fn dice_throw_from_link(link: &fragment::Fragment) -> Result<dice::Throw, dice::ThrowError> { dice::Throw::from_link(link) }

fn dice_throw_error_traits() where dice::ThrowError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display + From<fragment::LinkError> + From<EditionError> {}
fn dice_throw_error_is_link(a0: fragment::LinkError) -> dice::ThrowError { dice::ThrowError::Link(a0) }
fn dice_throw_error_is_edition(a0: EditionError) -> dice::ThrowError { dice::ThrowError::Edition(a0) }

fn dice_dice_traits() where dice::Dice: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + FromStr<Err = dice::DiceError> + Display {}
fn dice_dice_roll(it: &dice::Dice, draws: &mut draw::Draws) -> i64 { dice::Dice::roll(it, draws) }
fn dice_dice_min(it: &dice::Dice) -> i64 { dice::Dice::min(it) }
fn dice_dice_max(it: &dice::Dice) -> i64 { dice::Dice::max(it) }
fn dice_dice_mean(it: &dice::Dice) -> f64 { dice::Dice::mean(it) }
fn dice_dice_distribution(it: &dice::Dice) -> Vec<(i64, f64)> { dice::Dice::distribution(it) }
const _: usize = draw::MAX_SEED_CHARS;
fn draw_mint_seed(entropy: u64) -> String { draw::mint_seed(entropy) }

fn draw_address_traits() where draw::Address: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq {}
fn draw_address_new(seed: &str) -> draw::Address { draw::Address::new(seed) }
const fn draw_address_index(it: draw::Address, index: u64) -> draw::Address { draw::Address::index(it, index) }
const fn draw_address_path(it: draw::Address, name: &str) -> draw::Address { draw::Address::path(it, name) }
const fn draw_address_salt(it: draw::Address, salt: u32) -> draw::Address { draw::Address::salt(it, salt) }
fn draw_address_draws(it: draw::Address) -> draw::Draws { draw::Address::draws(it) }

fn draw_draws_traits() where draw::Draws: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug {}
fn draw_draws_below(it: &mut draw::Draws, bound: u64) -> u64 { draw::Draws::below(it, bound) }
fn draw_draws_between(it: &mut draw::Draws, low: i64, high: i64) -> i64 { draw::Draws::between(it, low, high) }
fn draw_draws_pick<'a, T>(it: &mut draw::Draws, choices: &'a [T]) -> Option<&'a T> { draw::Draws::pick(it, choices) }
fn draw_draws_weighted(it: &mut draw::Draws, weights: impl Iterator<Item = Weight> + Clone) -> Option<usize> { draw::Draws::weighted(it, weights) }
const _: usize = fragment::MAX_LINK_BYTES;
const _: usize = fragment::MAX_UNPACKED_BYTES;
const _: usize = fragment::CHAT_SAFE_CHARS;

fn fragment_link_error_into_71(it: fragment::LinkError) -> dice::ThrowError { it.into() }
fn fragment_link_error_into_72(it: fragment::LinkError) -> gamebook::GamebookError { it.into() }
fn fragment_link_error_into_73(it: fragment::LinkError) -> whitehack::WhitehackError { it.into() }
fn fragment_link_error_traits() where fragment::LinkError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display {}
fn fragment_link_error_is_bad_part(a0: String) -> fragment::LinkError { fragment::LinkError::BadPart(a0) }
fn fragment_link_error_is_unknown_part(a0: String) -> fragment::LinkError { fragment::LinkError::UnknownPart(a0) }
fn fragment_link_error_is_other_view(a0: String) -> fragment::LinkError { fragment::LinkError::OtherView(a0) }
const _: [fragment::LinkError; 3] = [fragment::LinkError::Damaged, fragment::LinkError::TooLong, fragment::LinkError::TooLarge];

fn fragment_fragment_traits() where fragment::Fragment: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Display + FromStr<Err = fragment::LinkError> {}
fn fragment_fragment_new(view: &str) -> fragment::Fragment { fragment::Fragment::new(view) }
fn fragment_fragment_with(it: fragment::Fragment, key: &str, value: impl Display) -> fragment::Fragment { fragment::Fragment::with(it, key, value) }
fn fragment_fragment_with_some(it: fragment::Fragment, key: &str, value: Option<impl Display>) -> fragment::Fragment { fragment::Fragment::with_some(it, key, value) }
fn fragment_fragment_with_packed(it: fragment::Fragment, key: &str, text: &str) -> fragment::Fragment { fragment::Fragment::with_packed(it, key, text) }
fn fragment_fragment_view(it: &fragment::Fragment) -> &str { fragment::Fragment::view(it) }
fn fragment_fragment_is_bare(it: &fragment::Fragment) -> bool { fragment::Fragment::is_bare(it) }
fn fragment_fragment_pairs(it: &fragment::Fragment) -> impl Iterator<Item = (&str, &str)> { fragment::Fragment::pairs(it) }
fn fragment_fragment_get<'s>(it: &'s fragment::Fragment, key: &str) -> Option<&'s str> { fragment::Fragment::get(it, key) }
fn fragment_fragment_optional<T: FromStr>(it: &fragment::Fragment, key: &str) -> Result<Option<T>, fragment::LinkError> { fragment::Fragment::optional(it, key) }
fn fragment_fragment_required<T: FromStr>(it: &fragment::Fragment, key: &str) -> Result<T, fragment::LinkError> { fragment::Fragment::required(it, key) }
fn fragment_fragment_unpack(it: &fragment::Fragment, key: &str) -> Result<Option<String>, fragment::LinkError> { fragment::Fragment::unpack(it, key) }
fn fragment_fragment_only(it: &fragment::Fragment, known: &[&str]) -> Result<(), fragment::LinkError> { fragment::Fragment::only(it, known) }
