//! A progress bar on standard error, shown only on a terminal and only once the job is slow.

use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(700);

pub struct Progress {
    bar: ProgressBar,
    reveal: Once,
}

impl Progress {
    /// Without a length, it counts bytes.
    pub fn new(length: Option<u64>) -> Self {
        Self::styled(
            length,
            if length.is_some() { "{wide_bar} {percent}%, {eta} left" } else { "{spinner} {bytes} read" },
        )
    }

    /// For a job of unknown length, which says what it is doing.
    pub fn spinner() -> Self {
        Self::styled(None, "{spinner} {elapsed_precise} {msg}")
    }

    fn styled(length: Option<u64>, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        Self { bar: bar.with_style(style).with_finish(ProgressFinish::AndClear), reveal: Once::new() }
    }

    pub fn advance(&self, steps: u64) {
        if self.bar.elapsed() > PATIENCE {
            self.reveal.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(steps);
    }

    pub fn say(&self, doing: String) {
        self.bar.set_message(doing);
        self.advance(0);
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn around<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.reveal.is_completed() { self.bar.suspend(print) } else { print() }
    }
}
