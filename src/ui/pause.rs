//! Waits for a pause in typing.

use leptos::prelude::*;
use std::time::Duration;

use crate::ui::Handler;

/// Runs an action once its cue has stopped coming, unless its view has gone by then.
#[derive(Clone, Copy)]
pub struct Pause {
    turn: RwSignal<usize>,
    act: Handler<String>,
}

impl Pause {
    pub fn new(act: Handler<String>) -> Self {
        Self { turn: RwSignal::new(0), act }
    }

    pub fn cancel(self) -> Option<usize> {
        self.turn.try_update(|turn| {
            *turn += 1;
            *turn
        })
    }

    pub fn cue(self, milliseconds: u64, value: String) {
        let turn = self.cancel();
        let act = move || {
            if self.turn.try_get_untracked() == turn {
                self.act.run(value);
            }
        };
        set_timeout(act, Duration::from_millis(milliseconds));
    }
}
