//! The time that the referees are told.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use quoridor::referee::Millis;

pub const NEVER: Millis = Millis::new(u64::MAX);

/// Since 1970. The system's clock is read only once, so that setting it costs no player anything.
pub fn now() -> Millis {
    static START: LazyLock<(Duration, Instant)> =
        LazyLock::new(|| (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), Instant::now()));
    (START.0 + START.1.elapsed()).into()
}

pub async fn sleep_until(moment: Millis) {
    tokio::time::sleep(moment.saturating_sub(now()).into()).await;
}
