//! The signatures of release 1 for items, their exports and loadouts.

use super::*;

fn export_format_traits() where export::Format: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq {}
const _: [export::Format; 6] = [export::Format::Text, export::Format::Markdown, export::Format::Json, export::Format::JsonLines, export::Format::Csv, export::Format::Foundry];

fn export_export_traits() where export::Export: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default {}
fn export_export_fields(it: &export::Export) { let _: *const String = &raw const it.title; let _: *const Option<String> = &raw const it.terms; let _: *const Vec<Arc<str>> = &raw const it.stats; let _: *const Option<Coins> = &raw const it.coins; let _: *const Option<Shop> = &raw const it.shop; }
fn export_export_of(batch: &Batch) -> export::Export { export::Export::of(batch) }
fn export_export_to_text(it: &export::Export, format: export::Format, cards: &[Card]) -> String { export::Export::to_text(it, format, cards) }
fn export_export_write<C: Borrow<Card>>(it: &export::Export, format: export::Format, cards: &mut dyn Iterator<Item = C>, out: &mut dyn std::io::Write) -> std::io::Result<()> { export::Export::write(it, format, cards, out) }
const _: &[&str] = loadout::SLOTS;

fn loadout_loadout_traits() where loadout::Loadout: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq {}
fn loadout_loadout_equip(it: &mut loadout::Loadout, key: &str, card: &Card) { loadout::Loadout::equip(it, key, card) }
fn loadout_loadout_unequip(it: &mut loadout::Loadout, key: &str) { loadout::Loadout::unequip(it, key) }
fn loadout_loadout_equipped(it: &loadout::Loadout) -> impl Iterator<Item = (&str, &Card)> { loadout::Loadout::equipped(it) }
fn loadout_loadout_pieces_of(it: &loadout::Loadout, set: &str) -> Vec<Arc<str>> { loadout::Loadout::pieces_of(it, set) }
fn loadout_loadout_bonuses(it: &loadout::Loadout) -> Vec<&Bonus> { loadout::Loadout::bonuses(it) }
fn loadout_loadout_totals(it: &loadout::Loadout) -> Stats { loadout::Loadout::totals(it) }
fn loadout_loadout_difference(it: &loadout::Loadout, key: &str, card: &Card) -> Stats { loadout::Loadout::difference(it, key, card) }

fn batch_traits() where Batch: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq {}
fn batch_fields(it: &Batch) { let _: *const Vec<Card> = &raw const it.cards; let _: *const Vec<Origin> = &raw const it.origins; let _: *const Option<Coins> = &raw const it.coins; let _: *const Option<Shop> = &raw const it.shop; let _: *const Option<String> = &raw const it.note; }

fn coins_traits() where Coins: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Display {}
fn coins_fields(it: &Coins) { let _: *const u64 = &raw const it.worth; let _: *const Vec<(u64, &'static str)> = &raw const it.pieces; }

fn shop_traits() where Shop: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn shop_fields(it: &Shop) { let _: *const String = &raw const it.name; let _: *const String = &raw const it.keeper; }

fn card_traits() where Card: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Serialize + DeserializeOwned {}
fn card_fields(it: &Card) { let _: *const Item = &raw const it.item; let _: *const Look = &raw const it.look; let _: *const String = &raw const it.note; }
fn card_new(item: Item, look: Look, note: String) -> Card { Card::new(item, look, note) }
fn card_in_brief(it: &Card, system: &str) -> String { Card::in_brief(it, system) }
fn card_badge(it: &Card) -> (&str, &str) { Card::badge(it) }

fn conversion_traits() where Conversion: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Serialize + DeserializeOwned {}
fn conversion_fields(it: &Conversion) { let _: *const Arc<str> = &raw const it.system; let _: *const Arc<str> = &raw const it.stat; let _: *const f64 = &raw const it.step; let _: *const bool = &raw const it.is_reversed; let _: *const Arc<str> = &raw const it.text; }

fn look_traits() where Look: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Serialize + DeserializeOwned {}
fn look_fields(it: &Look) { let _: *const Arc<str> = &raw const it.icon; let _: *const [Arc<str>; 2] = &raw const it.colors; let _: *const Arc<str> = &raw const it.rarity; let _: *const Arc<str> = &raw const it.quality; let _: *const Arc<str> = &raw const it.material; let _: *const Arc<str> = &raw const it.secondary; let _: *const bool = &raw const it.construction; let _: *const bool = &raw const it.quality_leads; let _: *const Arc<str> = &raw const it.slot; let _: *const bool = &raw const it.two_handed; let _: *const Stats = &raw const it.plain_stats; let _: *const Vec<Arc<str>> = &raw const it.lower_is_better; let _: *const Vec<(Arc<str>, Arc<str>)> = &raw const it.units; let _: *const Vec<(Arc<str>, Arc<str>, String)> = &raw const it.terms; let _: *const Vec<Conversion> = &raw const it.conversions; }
fn look_effect(it: &Look, system: &str, modifiers: &[Modifier]) -> String { Look::effect(it, system, modifiers) }
fn look_bonus(it: &Look, system: &str, bonus: &Bonus) -> String { Look::bonus(it, system, bonus) }
fn look_unit<'s>(it: &'s Look, stat: &str) -> &'s str { Look::unit(it, stat) }
fn look_terms_of<'a>(it: &'a Look, system: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> { Look::terms_of(it, system) }

fn edition_traits() where Edition: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug {}
const _: u32 = Edition::NEWEST;
fn edition_get(number: u32) -> Result<Edition, EditionError> { Edition::get(number) }
fn edition_from_json(json: &str) -> Result<Edition, EditionError> { Edition::from_json(json) }
fn edition_number(it: &Edition) -> u32 { Edition::number(it) }
fn edition_prepare(it: &Edition) -> bool { Edition::prepare(it) }
fn edition_audit(it: &Edition) -> Vec<content::Problem> { Edition::audit(it) }

fn edition_error_into_53(it: EditionError) -> dice::ThrowError { it.into() }
fn edition_error_into_54(it: EditionError) -> gamebook::GamebookError { it.into() }
fn edition_error_into_55(it: EditionError) -> whitehack::WhitehackError { it.into() }
fn edition_error_into_56(it: EditionError) -> Error { it.into() }
fn edition_error_traits() where EditionError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display {}
fn edition_error_is_unknown(a0: u32) -> EditionError { EditionError::Unknown(a0) }
fn edition_error_is_unreadable(a0: String) -> EditionError { EditionError::Unreadable(a0) }

fn error_traits() where Error: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + std::error::Error + Display + From<EditionError> + From<content::Problem> {}
fn error_is_edition(a0: EditionError) -> Error { Error::Edition(a0) }
fn error_is_tables(a0: content::Problem) -> Error { Error::Tables(a0) }
fn error_is_unknown(what: &'static str, id: String, choices: String) -> Error { Error::Unknown { what, id, choices } }
fn error_is_not_in_preset(what: &'static str, id: String, preset: String, choices: String) -> Error { Error::NotInPreset { what, id, preset, choices } }
fn error_is_unknown_row(number: usize, text: String, what: &'static str, choices: String) -> Error { Error::UnknownRow { number, text, what, choices } }
fn error_is_not_for_preset(parameter: &'static str, preset: String, choices: String) -> Error { Error::NotForPreset { parameter, preset, choices } }
fn error_is_out_of_range(what: &'static str, low: u64, high: u64) -> Error { Error::OutOfRange { what, low, high } }
fn error_is_no_match(recipe: String, advice: String) -> Error { Error::NoMatch { recipe, advice } }
fn error_is_too_dear(limit: u64, cheapest: u64, advice: &'static str) -> Error { Error::TooDear { limit, cheapest, advice } }
fn error_is_over_budget(a0: u64) -> Error { Error::OverBudget(a0) }
fn error_is_nothing_else(a0: &'static str) -> Error { Error::NothingElse(a0) }
fn error_is_unreachable(a0: String) -> Error { Error::Unreachable(a0) }
const _: [Error; 3] = [Error::TooManyRerolls, Error::TooManyLocks, Error::TooManyGroups];

fn generator_traits() where Generator: Send + Sync + UnwindSafe + RefUnwindSafe + Debug {}
fn generator_batch(it: &mut Generator, request: &Request) -> Result<Batch, Error> { Generator::batch(it, request) }
fn generator_reroll(it: &mut Generator, request: &Request, position: u64, aspect: Reroll) -> Result<Request, Error> { Generator::reroll(it, request, position, aspect) }
fn generator_new(tables: Tables) -> Generator { Generator::new(tables) }
fn generator_for_request(request: &Request) -> Result<Generator, Error> { Generator::for_request(request) }
fn generator_tables(it: &Generator) -> &Tables { Generator::tables(it) }
fn generator_items<'a>(it: &'a mut Generator, request: &'a Request) -> Result<impl Iterator<Item = Item> + 'a, Error> { Generator::items(it, request) }
fn generator_cards<'a>(it: &'a mut Generator, request: &'a Request) -> Result<impl Iterator<Item = Card> + 'a, Error> { Generator::cards(it, request) }
fn generator_card(it: &mut Generator, origin: &Origin) -> Result<Card, Error> { Generator::card(it, origin) }
fn generator_affix_odds(it: &mut Generator, recipe: &Recipe, base: &str) -> Result<Vec<Share>, Error> { Generator::affix_odds(it, recipe, base) }
fn generator_aim(it: &mut Generator, recipe: &Recipe, facet: Facet, id: &str, target: f64) -> Result<content::Overlay, Error> { Generator::aim(it, recipe, facet, id, target) }
fn generator_odds(it: &mut Generator, recipe: &Recipe, by: Facet) -> Result<Vec<Share>, Error> { Generator::odds(it, recipe, by) }
fn generator_choices(it: &mut Generator, recipe: &Recipe, facet: Facet) -> Result<Vec<Share>, Error> { Generator::choices(it, recipe, facet) }
fn generator_row_shares(it: &mut Generator, preset: &str, table: &str) -> Result<Vec<Share>, Error> { Generator::row_shares(it, preset, table) }
fn generator_never_drops(it: &mut Generator) -> Result<Vec<(content::Section, Share)>, Error> { Generator::never_drops(it) }
fn generator_affixes_for(it: &mut Generator, base: &str) -> Result<Vec<Arc<str>>, Error> { Generator::affixes_for(it, base) }
fn generator_explain(it: &mut Generator, origin: &Origin) -> Result<Explanation, Error> { Generator::explain(it, origin) }

fn affix_traits() where Affix: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Serialize + DeserializeOwned {}
fn affix_fields(it: &Affix) { let _: *const Arc<str> = &raw const it.id; let _: *const Arc<str> = &raw const it.name; let _: *const Side = &raw const it.side; let _: *const Arc<str> = &raw const it.group; let _: *const u32 = &raw const it.level; let _: *const Vec<Modifier> = &raw const it.modifiers; }
fn affix_effect(it: &Affix) -> String { Affix::effect(it) }

fn bonus_traits() where Bonus: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Serialize + DeserializeOwned {}
fn bonus_fields(it: &Bonus) { let _: *const u32 = &raw const it.pieces; let _: *const Modifier = &raw const it.modifier; }

fn item_traits() where Item: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Serialize + DeserializeOwned {}
fn item_fields(it: &Item) { let _: *const u64 = &raw const it.index; let _: *const String = &raw const it.name; let _: *const Arc<str> = &raw const it.kind; let _: *const Arc<str> = &raw const it.base; let _: *const Arc<str> = &raw const it.type_name; let _: *const Arc<str> = &raw const it.class; let _: *const Arc<str> = &raw const it.rarity; let _: *const Arc<str> = &raw const it.quality; let _: *const Arc<str> = &raw const it.material; let _: *const Arc<str> = &raw const it.secondary; let _: *const u8 = &raw const it.tier; let _: *const u32 = &raw const it.level; let _: *const Vec<Arc<str>> = &raw const it.parts; let _: *const Stats = &raw const it.stats; let _: *const Vec<Affix> = &raw const it.affixes; let _: *const u64 = &raw const it.value; let _: *const String = &raw const it.description; let _: *const Option<Arc<str>> = &raw const it.lore; let _: *const Option<Box<SetPiece>> = &raw const it.set; }
fn item_write_json(it: &Item, out: &mut Vec<u8>) { Item::write_json(it, out) }

fn modifier_traits() where Modifier: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Serialize + DeserializeOwned + Display {}
fn modifier_fields(it: &Modifier) { let _: *const Arc<str> = &raw const it.stat; let _: *const f64 = &raw const it.amount; let _: *const bool = &raw const it.percent; let _: *const Arc<str> = &raw const it.unit; }

fn set_piece_traits() where SetPiece: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Serialize + DeserializeOwned {}
fn set_piece_fields(it: &SetPiece) { let _: *const Arc<str> = &raw const it.id; let _: *const Arc<str> = &raw const it.name; let _: *const Arc<str> = &raw const it.piece; let _: *const Vec<(Arc<str>, Arc<str>)> = &raw const it.pieces; let _: *const Vec<Bonus> = &raw const it.piece_bonuses; let _: *const Vec<Bonus> = &raw const it.set_bonuses; }

fn side_traits() where Side: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned {}
fn side_exhaustive(it: Side) { match it { Side::Prefix | Side::Suffix => {} } }
const fn side_key(it: Side) -> &'static str { Side::key(it) }

fn stats_traits() where Stats: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned {}
fn stats_literal(a0: Vec<(Arc<str>, f64)>) -> Stats { Stats(a0) }
fn stats_get(it: &Stats, name: &str) -> Option<f64> { Stats::get(it, name) }
fn call_grouped(number: u64) -> String { grouped(number) }
fn call_one_in(chance: f64) -> String { one_in(chance) }
fn call_percent(chance: f64) -> String { percent(chance) }

fn explanation_traits() where Explanation: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq {}
fn explanation_fields(it: &Explanation) { let _: *const Vec<Step> = &raw const it.steps; let _: *const f64 = &raw const it.chance; let _: *const Option<f64> = &raw const it.filtered; }

fn share_traits() where Share: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq {}
fn share_fields(it: &Share) { let _: *const Arc<str> = &raw const it.id; let _: *const Arc<str> = &raw const it.name; let _: *const f64 = &raw const it.chance; }

fn step_traits() where Step: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq {}
fn step_fields(it: &Step) { let _: *const content::Section = &raw const it.section; let _: *const Option<Arc<str>> = &raw const it.table; let _: *const Share = &raw const it.share; }
fn call_drops_needed(chance: f64, confidence: f64) -> Option<u64> { drops_needed(chance, confidence) }
fn call_read_chance(text: &str) -> Option<f64> { read_chance(text) }

fn facet_traits() where Facet: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash {}
const _: [Facet; 7] = [Facet::Kind, Facet::Base, Facet::Rarity, Facet::Material, Facet::Quality, Facet::Make, Facet::Tier];
const _: &'static [Facet] = Facet::FILTERS;
const fn facet_key(it: Facet) -> &'static str { Facet::key(it) }
fn facet_from_key(key: &str) -> Option<Facet> { Facet::from_key(key) }

fn filter_traits() where Filter: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq {}
fn filter_fields(it: &Filter) { let _: *const Option<(u64, u64)> = &raw const it.price; }
fn filter_get(it: &Filter, facet: Facet) -> Option<&str> { Filter::get(it, facet) }
fn filter_set(it: &mut Filter, facet: Facet, id: Option<&str>) { Filter::set(it, facet, id) }
fn filter_iter(it: &Filter) -> impl Iterator<Item = (Facet, &str)> { Filter::iter(it) }

fn recipe_traits() where Recipe: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Default + Display {}
fn recipe_fields(it: &Recipe) { let _: *const String = &raw const it.preset; let _: *const Option<u8> = &raw const it.tier; let _: *const bool = &raw const it.variance; let _: *const Option<u32> = &raw const it.level; let _: *const Filter = &raw const it.filter; }
fn recipe_new(preset: &str) -> Recipe { Recipe::new(preset) }
fn recipe_only(it: Recipe, facet: Facet, id: &str) -> Recipe { Recipe::only(it, facet, id) }
fn recipe_tier_in_force(it: &Recipe) -> Option<u8> { Recipe::tier_in_force(it) }

fn origin_traits() where Origin: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq {}
fn origin_fields(it: &Origin) { let _: *const String = &raw const it.seed; let _: *const Recipe = &raw const it.recipe; let _: *const u64 = &raw const it.index; let _: *const Vec<Reroll> = &raw const it.rerolls; }

fn purpose_traits() where Purpose: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq {}
fn purpose_is_hoard(a0: u64) -> Purpose { Purpose::Hoard(a0) }
fn purpose_is_shop(a0: String) -> Purpose { Purpose::Shop(a0) }
const _: [Purpose; 1] = [Purpose::Items];

fn request_traits() where Request: Send + Sync + UnwindSafe + RefUnwindSafe + Display + FromStr<Err = fragment::LinkError> + Clone + Debug + PartialEq {}
fn request_fields(it: &Request) { let _: *const u32 = &raw const it.edition; let _: *const content::Overlay = &raw const it.overlay; let _: *const String = &raw const it.seed; let _: *const Recipe = &raw const it.recipe; let _: *const Purpose = &raw const it.purpose; let _: *const u64 = &raw const it.start; let _: *const u64 = &raw const it.count; let _: *const BTreeMap<u64, Origin> = &raw const it.kept; let _: *const BTreeSet<u64> = &raw const it.locked; let _: *const BTreeMap<u64, Vec<Reroll>> = &raw const it.rerolls; }
fn request_to_fragment(it: &Request, view: &str) -> fragment::Fragment { Request::to_fragment(it, view) }
fn request_from_fragment(fragment: &fragment::Fragment) -> Result<Request, fragment::LinkError> { Request::from_fragment(fragment) }
const _: u64 = Request::MAX_BATCH;
const _: u64 = Request::MAX_INDEX;
const _: u64 = Request::MAX_BUDGET;
fn request_new(seed: &str) -> Request { Request::new(seed) }
fn request_alone(it: &Request, origin: &Origin) -> Request { Request::alone(it, origin) }
fn request_resize(it: &mut Request, count: u64) { Request::resize(it, count) }
fn request_next(it: &Request, shown: &Batch, seed: &str) -> Request { Request::next(it, shown, seed) }

fn reroll_traits() where Reroll: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq {}
const _: [Reroll; 5] = [Reroll::Name, Reroll::Description, Reroll::Stats, Reroll::Affixes, Reroll::Material];
const _: &'static [Reroll] = Reroll::ALL;
const _: usize = Reroll::LIMIT;
const _: usize = Reroll::BATCH_LIMIT;
const fn reroll_key(it: Reroll) -> &'static str { Reroll::key(it) }

fn preset_info_traits() where PresetInfo: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn preset_info_fields(it: &PresetInfo) { let _: *const Arc<str> = &raw const it.id; let _: *const Arc<str> = &raw const it.name; let _: *const Arc<str> = &raw const it.note; let _: *const bool = &raw const it.tiered; let _: *const Option<u32> = &raw const it.top_level; let _: *const bool = &raw const it.quality_leads; let _: *const Vec<Arc<str>> = &raw const it.tables; }

fn tables_traits() where Tables: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq {}
fn tables_fresh_id(it: &Tables, section: content::Section, name: &str) -> String { Tables::fresh_id(it, section, name) }
fn tables_with_copy(it: &Tables, section: content::Section, original: &str, id: &str, name: &str) -> Result<content::Overlay, Error> { Tables::with_copy(it, section, original, id, name) }
fn tables_without(it: &Tables, section: content::Section, id: &str) -> content::Overlay { Tables::without(it, section, id) }
fn tables_with_phrases(it: &Tables, bank: &str, rows: &[import::Row], as_patterns: bool, replace: bool) -> content::Overlay { Tables::with_phrases(it, bank, rows, as_patterns, replace) }
fn tables_phrase_ids<'s>(it: &'s Tables, bank: &str) -> Vec<&'s str> { Tables::phrase_ids(it, bank) }
fn tables_reweigh(it: &Tables, table: &str, imported: &import::RollTable) -> Result<content::Overlay, Error> { Tables::reweigh(it, table, imported) }
fn tables_new(edition: &Edition, overlay: &content::Overlay) -> Result<Tables, content::Problem> { Tables::new(edition, overlay) }
fn tables_revise(it: &Tables, overlay: &content::Overlay) -> Result<Tables, content::Problem> { Tables::revise(it, overlay) }
fn tables_edition(it: &Tables) -> &Edition { Tables::edition(it) }
fn tables_overlay(it: &Tables) -> &content::Overlay { Tables::overlay(it) }
fn tables_entries(it: &Tables, section: content::Section) -> impl ExactSizeIterator<Item = &content::Entry> { Tables::entries(it, section) }
fn tables_entry<'s>(it: &'s Tables, section: content::Section, id: &str) -> Option<&'s content::Entry> { Tables::entry(it, section, id) }
fn tables_presets(it: &Tables) -> Vec<PresetInfo> { Tables::presets(it) }
fn tables_shop_sizes(it: &Tables) -> Vec<Arc<str>> { Tables::shop_sizes(it) }
fn tables_stat_names(it: &Tables) -> Vec<Arc<str>> { Tables::stat_names(it) }

fn weight_traits() where Weight: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + FromStr<Err = WeightError> + Display {}
const _: Weight = Weight::ZERO;
const _: Weight = Weight::ONE;
fn weight_new(number: f64) -> Result<Weight, WeightError> { Weight::new(number) }
fn weight_get(it: Weight) -> f64 { Weight::get(it) }

fn weight_error_traits() where WeightError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display {}
const _: [WeightError; 4] = [WeightError::NotANumber, WeightError::Negative, WeightError::TooSmall, WeightError::TooLarge];
