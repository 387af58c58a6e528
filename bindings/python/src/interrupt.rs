//! Noticing Ctrl-C while the GIL is released.

use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Each look waits for the GIL, which a busy thread gives up only after 5 ms.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

pub struct Interrupt {
    last_look: Instant,
    raised: Option<PyErr>,
}

impl Interrupt {
    pub fn watch() -> Self {
        Self { last_look: Instant::now(), raised: None }
    }

    /// Whether a signal handler has raised an exception.
    pub fn has_come(&mut self) -> bool {
        if self.raised.is_none() && self.last_look.elapsed() >= BETWEEN_LOOKS {
            // This fails only while the interpreter shuts down under a daemon thread.
            self.raised = Python::try_attach(|py| py.check_signals().err()).flatten();
            self.last_look = Instant::now();
        }
        self.raised.is_some()
    }

    pub fn into_result(self) -> PyResult<()> {
        self.raised.map_or(Ok(()), Err)
    }
}
