use alloc::boxed::Box;
use core::fmt;

/// When a search must end: after so many nodes, at a signal, or at whichever comes first.
///
/// A node is one position looked at. A search ends sooner if its level allows no more, or if the
/// result is proven. Even a budget of nothing gives a legal move.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use quoridor::GameState;
/// use quoridor::bot::{Bot, Budget, Level};
///
/// let deadline = Instant::now() + Duration::from_millis(20);
/// let budget = Budget::nodes(5_000).or_until(|| Instant::now() >= deadline);
/// let analysis = Bot::new(Level::Master).analyse(GameState::default(), budget).unwrap();
/// assert!(analysis.nodes() <= 5_000);
/// ```
#[must_use]
pub struct Budget<'a> {
    limit: u64,
    spent: u64,
    stop: Option<Box<dyn FnMut() -> bool + 'a>>,
    next_poll: u64,
}

/// The budget ran out, so the search under way has no result.
pub(super) struct Spent;

impl<'a> Budget<'a> {
    const NODES_BETWEEN_POLLS: u64 = 128;

    /// At most so many nodes.
    pub fn nodes(limit: u64) -> Self {
        Self { limit, spent: 0, stop: None, next_poll: Self::NODES_BETWEEN_POLLS }
    }

    /// Until `stop` returns `true`. It is asked once in 128 nodes, and never again after that answer.
    ///
    /// ```
    /// use std::sync::atomic::{AtomicBool, Ordering};
    ///
    /// use quoridor::GameState;
    /// use quoridor::bot::{Bot, Budget};
    ///
    /// // Another thread would set this.
    /// let is_cancelled = AtomicBool::new(true);
    /// let budget = Budget::until(|| is_cancelled.load(Ordering::Relaxed));
    /// assert!(Bot::default().analyse(GameState::default(), budget).unwrap().nodes() < 200);
    /// ```
    pub fn until(stop: impl FnMut() -> bool + 'a) -> Self {
        Self::nodes(u64::MAX).or_until(stop)
    }

    /// This budget, but ending also when `stop` returns `true`.
    pub fn or_until(mut self, mut stop: impl FnMut() -> bool + 'a) -> Self {
        let mut earlier = self.stop.take();
        self.stop = Some(Box::new(move || earlier.as_mut().is_some_and(|earlier| earlier()) || stop()));
        self
    }

    pub(super) fn at_most(self, limit: u64) -> Self {
        Self { limit: self.limit.min(limit), ..self }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn left(&self) -> u64 {
        self.limit - self.spent
    }

    #[inline]
    pub(super) fn spend(&mut self, nodes: u64) -> Result<(), Spent> {
        if self.spent >= self.next_poll {
            self.poll();
        }
        if nodes > self.limit - self.spent {
            return Err(Spent);
        }
        self.spent += nodes;
        Ok(())
    }

    /// Spends many nodes in small parts, so that `stop` is still asked once in 128.
    pub(super) fn spend_many(&mut self, nodes: u64) -> Result<(), Spent> {
        (0..nodes / Self::NODES_BETWEEN_POLLS).try_for_each(|_| self.spend(Self::NODES_BETWEEN_POLLS))?;
        self.spend(nodes % Self::NODES_BETWEEN_POLLS)
    }

    fn poll(&mut self) {
        self.next_poll = self.spent + Self::NODES_BETWEEN_POLLS;
        if self.stop.as_mut().is_some_and(|stop| stop()) {
            self.limit = self.spent;
        }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("nodes", &self.limit).finish_non_exhaustive()
    }
}
