//! The signatures of release 1 for content, imports and roll tables.

use super::*;

fn content_entry_traits() where content::Entry: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq {}
fn content_entry_fields(it: &content::Entry) { let _: *const content::Section = &raw const it.section; let _: *const String = &raw const it.id; let _: *const content::Fields = &raw const it.fields; }
fn content_entry_text<'s>(it: &'s content::Entry, key: &str) -> &'s str { content::Entry::text(it, key) }
fn content_entry_flag(it: &content::Entry, key: &str) -> bool { content::Entry::flag(it, key) }
fn content_fields(it: content::Fields) -> Map<String, Value> { it }

fn content_tables_file_traits() where content::TablesFile: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq {}
fn content_tables_file_fields(it: &content::TablesFile) { let _: *const String = &raw const it.name; let _: *const u32 = &raw const it.edition; let _: *const content::Overlay = &raw const it.overlay; }
fn content_tables_file_new(name: &str, edition: u32, overlay: content::Overlay) -> content::TablesFile { content::TablesFile::new(name, edition, overlay) }
fn content_tables_file_read(text: &str) -> Result<content::TablesFile, content::TablesFileError> { content::TablesFile::read(text) }
fn content_tables_file_from_value(file: Value) -> Result<content::TablesFile, content::TablesFileError> { content::TablesFile::from_value(file) }
fn content_tables_file_to_value(it: &content::TablesFile) -> Value { content::TablesFile::to_value(it) }

fn content_tables_file_error_traits() where content::TablesFileError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display {}
fn content_tables_file_error_is_syntax(a0: String) -> content::TablesFileError { content::TablesFileError::Syntax(a0) }
fn content_tables_file_error_is_not_tables(a0: &'static str) -> content::TablesFileError { content::TablesFileError::NotTables(a0) }
fn content_tables_file_error_is_newer(a0: u64) -> content::TablesFileError { content::TablesFileError::Newer(a0) }
fn content_tables_file_error_is_shape(a0: String) -> content::TablesFileError { content::TablesFileError::Shape(a0) }
fn content_tables_file_error_is_section(a0: String) -> content::TablesFileError { content::TablesFileError::Section(a0) }
const _: [content::TablesFileError; 1] = [content::TablesFileError::TooLarge];

fn content_overlay_traits() where content::Overlay: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Display {}
fn content_overlay_from_value(value: Value) -> Result<content::Overlay, content::TablesFileError> { content::Overlay::from_value(value) }
fn content_overlay_to_value(it: &content::Overlay) -> Value { content::Overlay::to_value(it) }
fn content_overlay_is_empty(it: &content::Overlay) -> bool { content::Overlay::is_empty(it) }
fn content_overlay_changes(it: &content::Overlay) -> impl Iterator<Item = (content::Section, &str, &content::Fields)> { content::Overlay::changes(it) }
fn content_overlay_change<'s>(it: &'s content::Overlay, section: content::Section, id: &str) -> Option<&'s content::Fields> { content::Overlay::change(it, section, id) }
fn content_overlay_put(it: &mut content::Overlay, edition: &Edition, section: content::Section, id: &str, fields: &content::Fields) { content::Overlay::put(it, edition, section, id, fields) }
fn content_overlay_reset(it: &mut content::Overlay, section: content::Section, id: &str) { content::Overlay::reset(it, section, id) }

fn content_problem_into_31(it: content::Problem) -> Error { it.into() }
fn content_problem_traits() where content::Problem: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Display + std::error::Error {}
fn content_problem_fields(it: &content::Problem) { let _: *const content::Section = &raw const it.section; let _: *const String = &raw const it.id; let _: *const String = &raw const it.field; let _: *const String = &raw const it.message; }

fn content_field_traits() where content::Field: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq {}
fn content_field_fields(it: &content::Field) { let _: *const &'static str = &raw const it.key; let _: *const &'static str = &raw const it.label; let _: *const content::FieldKind = &raw const it.kind; let _: *const bool = &raw const it.required; }

fn content_field_kind_traits() where content::FieldKind: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq {}
fn content_field_kind_is_whole(a0: u32, a1: u32) -> content::FieldKind { content::FieldKind::Whole(a0, a1) }
fn content_field_kind_is_choice(a0: &'static [&'static str]) -> content::FieldKind { content::FieldKind::Choice(a0) }
fn content_field_kind_is_id(a0: content::Section) -> content::FieldKind { content::FieldKind::Id(a0) }
fn content_field_kind_is_ids(a0: content::Section) -> content::FieldKind { content::FieldKind::Ids(a0) }
fn content_field_kind_is_numbers(a0: content::Section) -> content::FieldKind { content::FieldKind::Numbers(a0) }
const _: [content::FieldKind; 13] = [content::FieldKind::Text, content::FieldKind::Prose, content::FieldKind::Condition, content::FieldKind::Flag, content::FieldKind::Amount, content::FieldKind::Weight, content::FieldKind::Color, content::FieldKind::Tags, content::FieldKind::Made, content::FieldKind::Weights, content::FieldKind::Layouts, content::FieldKind::Modifiers, content::FieldKind::Bonuses];

fn content_section_traits() where content::Section: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash {}
const _: [content::Section; 16] = [content::Section::Table, content::Section::Kind, content::Section::Rarity, content::Section::Quality, content::Section::Base, content::Section::Part, content::Section::Material, content::Section::Construction, content::Section::Stat, content::Section::Affix, content::Section::Unique, content::Section::Set, content::Section::Piece, content::Section::Bank, content::Section::Phrase, content::Section::Term];
const _: &'static [content::Section] = content::Section::ALL;
const fn content_section_key(it: content::Section) -> &'static str { content::Section::key(it) }
fn content_section_from_key(key: &str) -> Option<content::Section> { content::Section::from_key(key) }
const fn content_section_fields(it: content::Section) -> &'static [content::Field] { content::Section::fields(it) }
const fn content_section_can_switch_off(it: content::Section) -> bool { content::Section::can_switch_off(it) }

fn die_table_die_traits() where die_table::Die: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq {}
const _: [die_table::Die; 2] = [die_table::Die::D20, die_table::Die::D100];
fn die_table_die_faces(it: die_table::Die) -> u32 { die_table::Die::faces(it) }

fn die_table_die_row_traits() where die_table::DieRow: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq {}
fn die_table_die_row_fields(it: &die_table::DieRow) { let _: *const String = &raw const it.text; let _: *const Option<(u32, u32)> = &raw const it.faces; let _: *const f64 = &raw const it.exact; let _: *const f64 = &raw const it.printed; }
fn die_table_die_row_error(it: &die_table::DieRow) -> f64 { die_table::DieRow::error(it) }
fn die_table_die_row_range(it: &die_table::DieRow) -> String { die_table::DieRow::range(it) }

fn die_table_die_table_traits() where die_table::DieTable: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq {}
fn die_table_die_table_fields(it: &die_table::DieTable) { let _: *const die_table::Die = &raw const it.die; let _: *const Vec<die_table::DieRow> = &raw const it.rows; }
fn die_table_die_table_new(die: die_table::Die, rows: &[(&str, f64)]) -> die_table::DieTable { die_table::DieTable::new(die, rows) }
fn die_table_die_table_too_rare(it: &die_table::DieTable) -> impl Iterator<Item = &die_table::DieRow> { die_table::DieTable::too_rare(it) }
fn die_table_die_table_largest_error(it: &die_table::DieTable) -> f64 { die_table::DieTable::largest_error(it) }
fn die_table_die_table_to_markdown(it: &die_table::DieTable, name: &str) -> String { die_table::DieTable::to_markdown(it, name) }

fn free_table_free_table_error_traits() where free_table::FreeTableError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display {}
const _: [free_table::FreeTableError; 3] = [free_table::FreeTableError::NoWeight, free_table::FreeTableError::TooLarge, free_table::FreeTableError::Shape];

fn free_table_free_table_traits() where free_table::FreeTable: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn free_table_free_table_new(name: &str, rows: Vec<import::Row>) -> Result<free_table::FreeTable, free_table::FreeTableError> { free_table::FreeTable::new(name, rows) }
fn free_table_free_table_table(it: &free_table::FreeTable) -> &import::RollTable { free_table::FreeTable::table(it) }
fn free_table_free_table_to_value(it: &free_table::FreeTable) -> Value { free_table::FreeTable::to_value(it) }
fn free_table_free_table_from_value(value: &Value) -> Result<free_table::FreeTable, free_table::FreeTableError> { free_table::FreeTable::from_value(value) }

fn free_table_rolls_traits() where free_table::Rolls: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn free_table_rolls_fields(it: &free_table::Rolls) { let _: *const free_table::FreeTable = &raw const it.table; let _: *const String = &raw const it.seed; let _: *const u32 = &raw const it.count; }
const _: u32 = free_table::Rolls::MAX_COUNT;
fn free_table_rolls_new(table: free_table::FreeTable, seed: &str, count: u32) -> free_table::Rolls { free_table::Rolls::new(table, seed, count) }
fn free_table_rolls_results(it: &free_table::Rolls) -> Vec<&str> { free_table::Rolls::results(it) }
fn free_table_rolls_to_fragment(it: &free_table::Rolls) -> fragment::Fragment { free_table::Rolls::to_fragment(it) }
fn free_table_rolls_from_fragment(fragment: &fragment::Fragment) -> Result<free_table::Rolls, fragment::LinkError> { free_table::Rolls::from_fragment(fragment) }
fn import_decode(bytes: &[u8]) -> Result<String, import::ImportError> { import::decode(bytes) }
fn import_decode_with_warning(bytes: &[u8]) -> Result<(String, Option<String>), import::ImportError> { import::decode_with_warning(bytes) }

fn import_import_error_traits() where import::ImportError: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + std::error::Error + Display {}
fn import_import_error_is_too_large(a0: &'static str) -> import::ImportError { import::ImportError::TooLarge(a0) }
fn import_import_error_is_binary(a0: &'static str) -> import::ImportError { import::ImportError::Binary(a0) }
fn import_import_error_is_encoding(a0: import::Location) -> import::ImportError { import::ImportError::Encoding(a0) }
fn import_import_error_is_other_format(at: import::Location, format: &'static str) -> import::ImportError { import::ImportError::OtherFormat { at, format } }
fn import_import_error_is_json(a0: String) -> import::ImportError { import::ImportError::Json(a0) }
fn import_import_error_is_formula(found: String, cause: dice::DiceError) -> import::ImportError { import::ImportError::Formula { found, cause } }
fn import_import_error_is_weight(at: import::Location, row: String, found: String, cause: WeightError) -> import::ImportError { import::ImportError::Weight { at, row, found, cause } }
fn import_import_error_is_ambiguous_number(at: import::Location, found: String) -> import::ImportError { import::ImportError::AmbiguousNumber { at, found } }
fn import_import_error_is_mixed_percents(at: import::Location, found: String) -> import::ImportError { import::ImportError::MixedPercents { at, found } }
fn import_import_error_is_all_zero(a0: import::Location) -> import::ImportError { import::ImportError::AllZero(a0) }
fn import_import_error_is_range(at: import::Location, found: String) -> import::ImportError { import::ImportError::Range { at, found } }
fn import_import_error_is_date(at: import::Location, found: String) -> import::ImportError { import::ImportError::Date { at, found } }
fn import_import_error_is_no_text(a0: import::Location) -> import::ImportError { import::ImportError::NoText(a0) }
fn import_import_error_is_layout(at: import::Location, advice: &'static str) -> import::ImportError { import::ImportError::Layout { at, advice } }
const _: [import::ImportError; 2] = [import::ImportError::Empty, import::ImportError::NotFoundry];

fn import_location_traits() where import::Location: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Display {}
fn import_location_is_line(a0: usize) -> import::Location { import::Location::Line(a0) }
fn import_location_is_result(a0: usize) -> import::Location { import::Location::Result(a0) }
fn import_write_foundry(name: &str, rows: &[(&str, u32)]) -> String { import::write_foundry(name, rows) }
const _: usize = import::MAX_BYTES;
const _: usize = import::MAX_ROWS;

fn import_row_traits() where import::Row: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn import_row_literal(text: String, weight: Weight) -> import::Row { import::Row { text, weight } }

fn import_roll_table_traits() where import::RollTable: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq {}
fn import_roll_table_fields(it: &import::RollTable) { let _: *const String = &raw const it.name; let _: *const Vec<import::Row> = &raw const it.rows; let _: *const Vec<String> = &raw const it.warnings; }
fn import_roll_table_probabilities(it: &import::RollTable) -> Vec<f64> { import::RollTable::probabilities(it) }
fn import_roll_table_roll<'s>(it: &'s import::RollTable, draws: &mut draw::Draws) -> Option<&'s import::Row> { import::RollTable::roll(it, draws) }
fn import_read(text: &str) -> Result<Vec<import::RollTable>, import::ImportError> { import::read(text) }
