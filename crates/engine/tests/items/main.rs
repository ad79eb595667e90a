//! The item engine's rules, with expected figures typed in. One binary, since each costs link time.

mod adventure;
mod arpg;
mod audit;
mod blank;
mod cards;
mod classic;
mod custom;
mod draws;
mod encounters;
mod exports;
mod extremes;
mod hoards;
mod item_hunts;
mod kinds;
mod links;
mod loadout;
mod magic;
mod mutations;
mod native;
mod players;
mod presets;
mod rerolls;
mod roguelike;
mod sources;
mod spread;
mod support;
