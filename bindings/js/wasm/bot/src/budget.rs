//! When a search stops. Every search of this module takes its budget from here.

use quoridor::bot::Budget;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// About the nodes that a millisecond holds in the standard game.
#[derive(Clone, Copy)]
pub enum Pace {
    Bot = 200,
    Solver = 2_000,
}

/// How often a budget asks whether to stop.
const NODES_BETWEEN_POLLS: f64 = 128.0;
/// A clock that runs may still tick seldom, and retrograde analysis spends many nodes at once.
const MARGIN_ONCE_IT_RUNS: f64 = 1e5;

/// Either limit may be infinite.
///
/// In an edge runtime the clock stands still during a request. So the nodes since it last moved count as time, which
/// bounds them everywhere, and takes nothing from a quick machine whose clock runs.
pub fn budget(nodes: f64, millis: f64, pace: Pace) -> Budget<'static> {
    let budget = Budget::nodes(nodes as u64);
    if millis.is_infinite() {
        return budget;
    }
    let start = now();
    let (mut shown, mut unseen) = (start, 0.0);
    budget.or_until(move || {
        let now = now();
        (shown, unseen) = (now, if now > shown { 0.0 } else { unseen + NODES_BETWEEN_POLLS });
        let margin = if now > start { MARGIN_ONCE_IT_RUNS } else { 1.0 };
        now - start + unseen / (f64::from(pace as u16) * margin) >= millis
    })
}
