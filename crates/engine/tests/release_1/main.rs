//! Code written against release 1 still compiles, and still gives what it gave.
//!
//! Every module but `meaning` uses each public path of that release once, with its exact types, traits, fields and
//! variants. Compiling them is the test. They were listed from the release's rustdoc, and are never edited: if one
//! stops compiling, mend the engine.

#![allow(dead_code, clippy::all, reason = "the lists are compiled, never run")]

#[rustfmt::skip]
mod base;
#[rustfmt::skip]
mod characters;
#[rustfmt::skip]
mod items;
mod meaning;
#[rustfmt::skip]
mod tables;

use lootwright_engine::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use std::borrow::Borrow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::sync::Arc;
