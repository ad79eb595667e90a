//! The signatures of release 1 for characters and their scripts.

use super::*;

fn gamebook_batch_traits() where gamebook::Batch: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Display {}
fn gamebook_batch_fields(it: &gamebook::Batch) { let _: *const Vec<gamebook::Hero> = &raw const it.heroes; let _: *const i64 = &raw const it.average; let _: *const u64 = &raw const it.least_tolerance; let _: *const gamebook::Options = &raw const it.options; }

fn gamebook_hero_traits() where gamebook::Hero: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq {}
fn gamebook_hero_fields(it: &gamebook::Hero) { let _: *const u32 = &raw const it.index; let _: *const Vec<(Arc<str>, gamebook::Score)> = &raw const it.stats; let _: *const i64 = &raw const it.total; let _: *const Option<f64> = &raw const it.win_chance; }
fn gamebook_hero_to_json(it: &gamebook::Hero) -> Value { gamebook::Hero::to_json(it) }

fn gamebook_request_traits() where gamebook::Request: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn gamebook_request_fields(it: &gamebook::Request) { let _: *const gamebook::Game = &raw const it.game; let _: *const String = &raw const it.seed; let _: *const gamebook::Options = &raw const it.options; let _: *const Option<gamebook::Enemy> = &raw const it.enemy; }
fn gamebook_request_new(edition: &Edition, game: gamebook::Game, seed: &str) -> Result<gamebook::Request, gamebook::GamebookError> { gamebook::Request::new(edition, game, seed) }
fn gamebook_request_roll(it: &gamebook::Request) -> Result<gamebook::Batch, gamebook::GamebookError> { gamebook::Request::roll(it) }
fn gamebook_request_link(it: &gamebook::Request) -> fragment::Fragment { gamebook::Request::link(it) }

fn gamebook_score_traits() where gamebook::Score: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Display {}
fn gamebook_score_is_rolled(a0: i64) -> gamebook::Score { gamebook::Score::Rolled(a0) }
fn gamebook_score_is_picked(a0: Arc<str>) -> gamebook::Score { gamebook::Score::Picked(a0) }
fn gamebook_score_number(it: &gamebook::Score) -> Option<i64> { gamebook::Score::number(it) }

fn gamebook_gamebook_error_traits() where gamebook::GamebookError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display + From<script::ScriptError> + From<fragment::LinkError> + From<EditionError> {}
fn gamebook_gamebook_error_is_bad_game(game: String, problem: &'static str) -> gamebook::GamebookError { gamebook::GamebookError::BadGame { game, problem } }
fn gamebook_gamebook_error_is_bad_stat(game: String, stat: String, problem: String) -> gamebook::GamebookError { gamebook::GamebookError::BadStat { game, stat, problem } }
fn gamebook_gamebook_error_is_unknown_game(name: String, known: String) -> gamebook::GamebookError { gamebook::GamebookError::UnknownGame { name, known } }
fn gamebook_gamebook_error_is_bad_option(key: String, problem: String) -> gamebook::GamebookError { gamebook::GamebookError::BadOption { key, problem } }
fn gamebook_gamebook_error_is_too_large(a0: &'static str) -> gamebook::GamebookError { gamebook::GamebookError::TooLarge(a0) }
fn gamebook_gamebook_error_is_script(a0: script::ScriptError) -> gamebook::GamebookError { gamebook::GamebookError::Script(a0) }
fn gamebook_gamebook_error_is_link(a0: fragment::LinkError) -> gamebook::GamebookError { gamebook::GamebookError::Link(a0) }
fn gamebook_gamebook_error_is_edition(a0: EditionError) -> gamebook::GamebookError { gamebook::GamebookError::Edition(a0) }
const _: [gamebook::GamebookError; 3] = [gamebook::GamebookError::NoGames, gamebook::GamebookError::BadEnemy, gamebook::GamebookError::NoFights];

fn gamebook_enemy_traits() where gamebook::Enemy: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + FromStr<Err = gamebook::GamebookError> + Display {}
fn gamebook_enemy_new(skill: u32, stamina: u32) -> Result<gamebook::Enemy, gamebook::GamebookError> { gamebook::Enemy::new(skill, stamina) }
fn gamebook_enemy_skill(it: gamebook::Enemy) -> u32 { gamebook::Enemy::skill(it) }
fn gamebook_enemy_stamina(it: gamebook::Enemy) -> u32 { gamebook::Enemy::stamina(it) }
fn gamebook_enemy_win_chance(it: gamebook::Enemy, skill: i64, stamina: i64) -> Option<f64> { gamebook::Enemy::win_chance(it, skill, stamina) }

fn gamebook_game_traits() where gamebook::Game: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn gamebook_game_has_fights(it: &gamebook::Game) -> bool { gamebook::Game::has_fights(it) }
fn gamebook_game_new(name: &str, stats: &[(&str, &Value)]) -> Result<gamebook::Game, gamebook::GamebookError> { gamebook::Game::new(name, stats) }
fn gamebook_game_from_json(name: &str, stats: &Value) -> Result<gamebook::Game, gamebook::GamebookError> { gamebook::Game::from_json(name, stats) }
fn gamebook_game_to_json(it: &gamebook::Game) -> Value { gamebook::Game::to_json(it) }
fn gamebook_game_name(it: &gamebook::Game) -> &str { gamebook::Game::name(it) }
fn gamebook_game_stats(it: &gamebook::Game) -> &[gamebook::Stat] { gamebook::Game::stats(it) }
fn gamebook_game_is_called(it: &gamebook::Game, name: &str) -> bool { gamebook::Game::is_called(it, name) }

fn gamebook_rule_traits() where gamebook::Rule: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn gamebook_rule_is_counted(a0: dice::Dice) -> gamebook::Rule { gamebook::Rule::Counted(a0) }
fn gamebook_rule_is_uncounted(a0: dice::Dice) -> gamebook::Rule { gamebook::Rule::Uncounted(a0) }
fn gamebook_rule_is_pick(a0: Vec<Arc<str>>) -> gamebook::Rule { gamebook::Rule::Pick(a0) }
fn gamebook_rule_dice(it: &gamebook::Rule) -> Option<&dice::Dice> { gamebook::Rule::dice(it) }

fn gamebook_stat_traits() where gamebook::Stat: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn gamebook_stat_fields(it: &gamebook::Stat) { let _: *const Arc<str> = &raw const it.name; let _: *const gamebook::Rule = &raw const it.rule; }

fn gamebook_library_traits() where gamebook::Library: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn gamebook_library_fields(it: &gamebook::Library) { let _: *const Vec<gamebook::Game> = &raw const it.games; let _: *const Option<Value> = &raw const it.options; let _: *const Option<usize> = &raw const it.skipped_line; }
fn gamebook_library_built_in(edition: &Edition) -> Result<gamebook::Library, gamebook::GamebookError> { gamebook::Library::built_in(edition) }
fn gamebook_library_parse(text: &str) -> Result<gamebook::Library, gamebook::GamebookError> { gamebook::Library::parse(text) }
fn gamebook_library_find<'s>(it: &'s gamebook::Library, name: &str) -> Result<&'s gamebook::Game, gamebook::GamebookError> { gamebook::Library::find(it, name) }

fn gamebook_shared_traits() where gamebook::Shared: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn gamebook_shared_is_rolls(a0: gamebook::Request) -> gamebook::Shared { gamebook::Shared::Rolls(a0) }
fn gamebook_shared_is_hero(a0: gamebook::Sheet) -> gamebook::Shared { gamebook::Shared::Hero(a0) }
fn gamebook_shared_from_link(link: &fragment::Fragment) -> Result<gamebook::Shared, gamebook::GamebookError> { gamebook::Shared::from_link(link) }

fn gamebook_options_traits() where gamebook::Options: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq {}
fn gamebook_options_fields(it: &gamebook::Options) { let _: *const u32 = &raw const it.total_rolls; let _: *const bool = &raw const it.stat_names_first; let _: *const bool = &raw const it.ascending; let _: *const bool = &raw const it.show_max; let _: *const u32 = &raw const it.pad_places; let _: *const bool = &raw const it.only_allow_average; let _: *const u32 = &raw const it.average_tolerance; }
fn gamebook_options_new(edition: &Edition) -> Result<gamebook::Options, gamebook::GamebookError> { gamebook::Options::new(edition) }
fn gamebook_options_apply(it: &mut gamebook::Options, json: &Value) -> Result<(), gamebook::GamebookError> { gamebook::Options::apply(it, json) }
fn gamebook_options_to_json(it: &gamebook::Options) -> Value { gamebook::Options::to_json(it) }

fn gamebook_sheet_traits() where gamebook::Sheet: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Display {}
fn gamebook_sheet_fields(it: &gamebook::Sheet) { let _: *const String = &raw const it.name; let _: *const String = &raw const it.game; let _: *const Vec<gamebook::SheetStat> = &raw const it.stats; let _: *const String = &raw const it.section; let _: *const String = &raw const it.equipment; let _: *const String = &raw const it.codewords; let _: *const String = &raw const it.notes; }
fn gamebook_sheet_link(it: &gamebook::Sheet) -> fragment::Fragment { gamebook::Sheet::link(it) }
fn gamebook_sheet_new(game: &str, hero: &gamebook::Hero) -> gamebook::Sheet { gamebook::Sheet::new(game, hero) }
fn gamebook_sheet_title(it: &gamebook::Sheet) -> String { gamebook::Sheet::title(it) }
fn gamebook_sheet_to_json(it: &gamebook::Sheet) -> Value { gamebook::Sheet::to_json(it) }
fn gamebook_sheet_from_json(json: &Value) -> Option<gamebook::Sheet> { gamebook::Sheet::from_json(json) }

fn gamebook_sheet_stat_traits() where gamebook::SheetStat: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn gamebook_sheet_stat_fields(it: &gamebook::SheetStat) { let _: *const String = &raw const it.name; let _: *const gamebook::Score = &raw const it.max; let _: *const i64 = &raw const it.current; }
fn gamebook_percent(chance: f64) -> String { gamebook::percent(chance) }
const _: usize = script::MAX_SCRIPT_BYTES;

fn script_script_error_into_84(it: script::ScriptError) -> gamebook::GamebookError { it.into() }
fn script_script_error_into_85(it: script::ScriptError) -> whitehack::WhitehackError { it.into() }
fn script_script_error_traits() where script::ScriptError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display {}
fn script_script_error_is_syntax(line: usize, column: usize, problem: String) -> script::ScriptError { script::ScriptError::Syntax { line, column, problem } }
const _: [script::ScriptError; 2] = [script::ScriptError::TooLarge, script::ScriptError::NoObject];

fn whitehack_character_traits() where whitehack::Character: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq {}
fn whitehack_character_sheet(it: &whitehack::Character) -> &whitehack::Sheet { whitehack::Character::sheet(it) }
fn whitehack_character_request(it: &whitehack::Character) -> &whitehack::Request { whitehack::Character::request(it) }
fn whitehack_character_config(it: &whitehack::Character) -> &whitehack::Config { whitehack::Character::config(it) }
fn whitehack_character_level_up(it: &mut whitehack::Character) -> Result<(), whitehack::WhitehackError> { whitehack::Character::level_up(it) }
fn whitehack_character_set_attribute(it: &mut whitehack::Character, attribute: whitehack::Attribute, score: u32) -> Result<(), whitehack::WhitehackError> { whitehack::Character::set_attribute(it, attribute, score) }
fn whitehack_character_reroll(it: &mut whitehack::Character, part: whitehack::Part) -> Result<(), whitehack::WhitehackError> { whitehack::Character::reroll(it, part) }
fn whitehack_character_rename(it: &mut whitehack::Character, name: &str) -> Result<(), whitehack::WhitehackError> { whitehack::Character::rename(it, name) }
fn whitehack_character_give(it: &mut whitehack::Character, name: &str, description: &str) -> Result<(), whitehack::WhitehackError> { whitehack::Character::give(it, name, description) }
fn whitehack_character_take_back(it: &mut whitehack::Character, position: usize) -> Result<(), whitehack::WhitehackError> { whitehack::Character::take_back(it, position) }
fn whitehack_character_can_undo(it: &whitehack::Character) -> bool { whitehack::Character::can_undo(it) }
fn whitehack_character_undo(it: &mut whitehack::Character) -> Result<(), whitehack::WhitehackError> { whitehack::Character::undo(it) }
fn whitehack_character_link(it: &whitehack::Character) -> fragment::Fragment { whitehack::Character::link(it) }
fn whitehack_character_from_link(link: &fragment::Fragment) -> Result<whitehack::Character, whitehack::WhitehackError> { whitehack::Character::from_link(link) }
fn whitehack_character_set_current_hp(it: &mut whitehack::Character, hp: i32) -> Result<(), whitehack::WhitehackError> { whitehack::Character::set_current_hp(it, hp) }
fn whitehack_character_set_gold(it: &mut whitehack::Character, gold: u32) -> Result<(), whitehack::WhitehackError> { whitehack::Character::set_gold(it, gold) }
fn whitehack_character_set_notes(it: &mut whitehack::Character, notes: &str) -> Result<(), whitehack::WhitehackError> { whitehack::Character::set_notes(it, notes) }
fn whitehack_character_is_changed(it: &whitehack::Character) -> bool { whitehack::Character::is_changed(it) }

fn whitehack_part_traits() where whitehack::Part: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq {}
const _: [whitehack::Part; 3] = [whitehack::Part::Groups, whitehack::Part::Slots, whitehack::Part::Name];

fn whitehack_request_traits() where whitehack::Request: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn whitehack_request_fields(it: &whitehack::Request) { let _: *const String = &raw const it.seed; let _: *const u64 = &raw const it.index; let _: *const Option<whitehack::Class> = &raw const it.class; let _: *const Option<u32> = &raw const it.level; }
fn whitehack_request_new(seed: &str) -> whitehack::Request { whitehack::Request::new(seed) }
fn whitehack_request_index(it: whitehack::Request, index: u64) -> whitehack::Request { whitehack::Request::index(it, index) }
fn whitehack_request_class(it: whitehack::Request, class: impl Into<Option<whitehack::Class>>) -> whitehack::Request { whitehack::Request::class(it, class) }
fn whitehack_request_level(it: whitehack::Request, level: impl Into<Option<u32>>) -> whitehack::Request { whitehack::Request::level(it, level) }
fn whitehack_request_roll(it: &whitehack::Request, config: &whitehack::Config) -> Result<whitehack::Character, whitehack::WhitehackError> { whitehack::Request::roll(it, config) }

fn whitehack_config_traits() where whitehack::Config: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq {}
fn whitehack_config_new(edition: &Edition) -> Result<whitehack::Config, whitehack::WhitehackError> { whitehack::Config::new(edition) }
fn whitehack_config_edition(it: &whitehack::Config) -> u32 { whitehack::Config::edition(it) }
fn whitehack_config_import(it: &mut whitehack::Config, text: &str) -> Result<(), whitehack::WhitehackError> { whitehack::Config::import(it, text) }
fn whitehack_config_apply(it: &mut whitehack::Config, options: &Value) -> Result<(), whitehack::WhitehackError> { whitehack::Config::apply(it, options) }
fn whitehack_config_text(it: &whitehack::Config, setting: whitehack::Setting) -> String { whitehack::Config::text(it, setting) }
fn whitehack_config_set_text(it: &mut whitehack::Config, setting: whitehack::Setting, text: &str) -> Result<(), whitehack::WhitehackError> { whitehack::Config::set_text(it, setting, text) }
fn whitehack_config_reset(it: &mut whitehack::Config, setting: whitehack::Setting) { whitehack::Config::reset(it, setting) }
fn whitehack_config_is_changed(it: &whitehack::Config, setting: whitehack::Setting) -> bool { whitehack::Config::is_changed(it, setting) }
fn whitehack_config_changes(it: &whitehack::Config) -> Value { whitehack::Config::changes(it) }
fn whitehack_config_to_json(it: &whitehack::Config) -> Value { whitehack::Config::to_json(it) }

fn whitehack_whitehack_error_traits() where whitehack::WhitehackError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display + From<script::ScriptError> + From<fragment::LinkError> + From<EditionError> {}
fn whitehack_whitehack_error_is_level(a0: u32) -> whitehack::WhitehackError { whitehack::WhitehackError::Level(a0) }
fn whitehack_whitehack_error_is_unknown_class(a0: String) -> whitehack::WhitehackError { whitehack::WhitehackError::UnknownClass(a0) }
fn whitehack_whitehack_error_is_short_list(list: &'static str, unit: &'static str, needed: usize, has: usize) -> whitehack::WhitehackError { whitehack::WhitehackError::ShortList { list, unit, needed, has } }
fn whitehack_whitehack_error_is_unknown_option(key: String, known: String) -> whitehack::WhitehackError { whitehack::WhitehackError::UnknownOption { key, known } }
fn whitehack_whitehack_error_is_bad_option(key: &'static str, problem: String) -> whitehack::WhitehackError { whitehack::WhitehackError::BadOption { key, problem } }
fn whitehack_whitehack_error_is_too_large(a0: &'static str) -> whitehack::WhitehackError { whitehack::WhitehackError::TooLarge(a0) }
fn whitehack_whitehack_error_is_script(a0: script::ScriptError) -> whitehack::WhitehackError { whitehack::WhitehackError::Script(a0) }
fn whitehack_whitehack_error_is_link(a0: fragment::LinkError) -> whitehack::WhitehackError { whitehack::WhitehackError::Link(a0) }
fn whitehack_whitehack_error_is_edition(a0: EditionError) -> whitehack::WhitehackError { whitehack::WhitehackError::Edition(a0) }
const _: [whitehack::WhitehackError; 3] = [whitehack::WhitehackError::Score, whitehack::WhitehackError::EmptyName, whitehack::WhitehackError::NoSuchGift];
const _: i32 = whitehack::MAX_CURRENT_HP;
const _: u32 = whitehack::MAX_GOLD;

fn whitehack_attribute_traits() where whitehack::Attribute: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash {}
fn whitehack_attribute_exhaustive(it: whitehack::Attribute) { match it { whitehack::Attribute::Strength | whitehack::Attribute::Dexterity | whitehack::Attribute::Constitution | whitehack::Attribute::Intelligence | whitehack::Attribute::Wisdom | whitehack::Attribute::Charisma => {} } }
const _: [whitehack::Attribute; 6] = whitehack::Attribute::ALL;
fn whitehack_attribute_id(it: whitehack::Attribute) -> &'static str { whitehack::Attribute::id(it) }
fn whitehack_attribute_name(it: whitehack::Attribute) -> &'static str { whitehack::Attribute::name(it) }

fn whitehack_class_traits() where whitehack::Class: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash + Display + FromStr<Err = whitehack::WhitehackError> {}
const _: [whitehack::Class; 3] = [whitehack::Class::Deft, whitehack::Class::Strong, whitehack::Class::Wise];
const _: &[whitehack::Class] = whitehack::Class::ALL;
fn whitehack_class_id(it: whitehack::Class) -> &'static str { whitehack::Class::id(it) }
fn whitehack_class_name(it: whitehack::Class) -> &'static str { whitehack::Class::name(it) }
fn whitehack_class_slot_heading(it: whitehack::Class) -> &'static str { whitehack::Class::slot_heading(it) }
const _: u32 = whitehack::MAX_LEVEL;

fn whitehack_setting_traits() where whitehack::Setting: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq {}
const _: [whitehack::Setting; 18] = [whitehack::Setting::NonDefaultSpeciesChance, whitehack::Setting::HybridSpeciesChance, whitehack::Setting::DefaultSpecies, whitehack::Setting::OtherSpecies, whitehack::Setting::Languages, whitehack::Setting::Vocations, whitehack::Setting::Affiliations, whitehack::Setting::Attunements, whitehack::Setting::PreventDuplicateAttunementCategories, whitehack::Setting::Abilities, whitehack::Setting::Miracles, whitehack::Setting::DefaultInventory, whitehack::Setting::NamePrefixes, whitehack::Setting::NamePrimaries, whitehack::Setting::NameSuffixes, whitehack::Setting::Descriptors, whitehack::Setting::PreventDuplicateDescriptorCategories, whitehack::Setting::DescriptorsCount];
fn whitehack_setting_all() -> impl Iterator<Item = whitehack::Setting> { whitehack::Setting::all() }
fn whitehack_setting_key(it: whitehack::Setting) -> &'static str { whitehack::Setting::key(it) }
fn whitehack_setting_kind(it: whitehack::Setting) -> whitehack::SettingKind { whitehack::Setting::kind(it) }

fn whitehack_setting_kind_traits() where whitehack::SettingKind: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq {}
const _: [whitehack::SettingKind; 5] = [whitehack::SettingKind::Chance, whitehack::SettingKind::Count, whitehack::SettingKind::Switch, whitehack::SettingKind::Entry, whitehack::SettingKind::List];

fn whitehack_descriptor_traits() where whitehack::Descriptor: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn whitehack_descriptor_fields(it: &whitehack::Descriptor) { let _: *const String = &raw const it.category; let _: *const String = &raw const it.value; }

fn whitehack_gift_traits() where whitehack::Gift: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn whitehack_gift_fields(it: &whitehack::Gift) { let _: *const String = &raw const it.name; let _: *const String = &raw const it.description; }

fn whitehack_score_traits() where whitehack::Score: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn whitehack_score_fields(it: &whitehack::Score) { let _: *const u32 = &raw const it.score; let _: *const Vec<String> = &raw const it.groups; }

fn whitehack_sheet_traits() where whitehack::Sheet: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Display {}
fn whitehack_sheet_fields(it: &whitehack::Sheet) { let _: *const String = &raw const it.name; let _: *const whitehack::Class = &raw const it.class; let _: *const u32 = &raw const it.level; let _: *const u32 = &raw const it.xp; let _: *const Option<u32> = &raw const it.next_xp; let _: *const String = &raw const it.hit_dice; let _: *const u32 = &raw const it.hp; let _: *const i32 = &raw const it.current_hp; let _: *const u32 = &raw const it.av; let _: *const u32 = &raw const it.st; let _: *const u32 = &raw const it.ac; let _: *const u32 = &raw const it.initiative; let _: *const u32 = &raw const it.damage_bonus; let _: *const [whitehack::Score; 6] = &raw const it.attributes; let _: *const String = &raw const it.species; let _: *const bool = &raw const it.is_hybrid; let _: *const String = &raw const it.vocation; let _: *const Vec<String> = &raw const it.affiliations; let _: *const Vec<whitehack::Slot> = &raw const it.slots; let _: *const Vec<String> = &raw const it.languages; let _: *const Vec<whitehack::Weapon> = &raw const it.weapons; let _: *const Option<String> = &raw const it.armor; let _: *const Option<String> = &raw const it.shield; let _: *const Vec<String> = &raw const it.inventory; let _: *const u32 = &raw const it.gold; let _: *const Vec<whitehack::Descriptor> = &raw const it.descriptors; let _: *const Vec<whitehack::Gift> = &raw const it.gifts; let _: *const String = &raw const it.notes; }
fn whitehack_sheet_attribute(it: &whitehack::Sheet, attribute: whitehack::Attribute) -> &whitehack::Score { whitehack::Sheet::attribute(it, attribute) }
fn whitehack_sheet_to_json(it: &whitehack::Sheet) -> Value { whitehack::Sheet::to_json(it) }
fn whitehack_sheet_from_json(json: &Value) -> Option<whitehack::Sheet> { whitehack::Sheet::from_json(json) }
fn whitehack_sheet_kin(it: &whitehack::Sheet) -> String { whitehack::Sheet::kin(it) }
fn whitehack_sheet_summary(it: &whitehack::Sheet) -> String { whitehack::Sheet::summary(it) }

fn whitehack_slot_traits() where whitehack::Slot: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn whitehack_slot_fields(it: &whitehack::Slot) { let _: *const String = &raw const it.active; let _: *const Vec<String> = &raw const it.inactive; }

fn whitehack_weapon_traits() where whitehack::Weapon: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn whitehack_weapon_fields(it: &whitehack::Weapon) { let _: *const String = &raw const it.name; let _: *const String = &raw const it.damage; }
