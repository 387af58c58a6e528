//! When a search stops. Every search of this module takes its budget from here.

use quoridor::bot::Budget;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A budget asks once in 128 nodes, and the standard game takes about a millisecond for 200.
const MILLIS_BETWEEN_POLLS: f64 = 128.0 / 200.0;

/// Either limit may be infinite.
///
/// In an edge runtime the clock stands still during a request. So the nodes since it last moved count as time, which
/// bounds them everywhere, and takes nothing from a quick machine whose clock runs.
pub fn budget(nodes: f64, millis: f64) -> Budget<'static> {
    let budget = Budget::nodes(nodes as u64);
    if millis.is_infinite() {
        return budget;
    }
    let start = now();
    let (mut shown, mut unseen) = (start, 0.0);
    budget.or_until(move || {
        let now = now();
        (shown, unseen) = (now, if now > shown { 0.0 } else { unseen + MILLIS_BETWEEN_POLLS });
        now - start + unseen >= millis
    })
}
