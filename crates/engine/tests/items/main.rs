//! The item engine's rules, with expected figures typed in. One binary, since each costs link time.

mod arpg;
mod audit;
mod classic;
mod custom;
mod draws;
mod exports;
mod extremes;
mod hoards;
mod links;
mod loadout;
mod mutations;
mod rerolls;
mod roguelike;
mod support;
