//! Cleaning up after Ctrl-C, a termination signal or a closed terminal, none of which run `Drop`.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

type Cleanups = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

static CLEANUPS: Mutex<Cleanups> = Mutex::new(BTreeMap::new());

fn cleanups() -> MutexGuard<'static, Cleanups> {
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps a clean-up registered for as long as it lives.
#[must_use]
pub(crate) struct Guard(u64);

/// Runs `create`, which makes something and says how to undo it, with interrupts held off, so that
/// nothing is ever made but not yet registered. Later clean-ups run first.
pub(crate) fn guarded<T, E, F>(create: impl FnOnce() -> Result<(T, F), E>) -> Result<(T, Guard), E>
where
    F: FnOnce() + Send + 'static,
{
    static HANDLER: Once = Once::new();
    static NEXT_KEY: AtomicU64 = AtomicU64::new(0);
    // Without a handler the job can still be done; only an interrupt would be less tidy.
    HANDLER.call_once(|| drop(ctrlc::set_handler(clean_up_and_exit)));
    let mut cleanups = cleanups();
    let (made, cleanup) = create()?;
    let key = NEXT_KEY.fetch_add(1, Ordering::Relaxed);
    cleanups.insert(key, Box::new(cleanup));
    Ok((made, Guard(key)))
}

fn clean_up_and_exit() {
    // The lock is held to the end, so that other threads start nothing new.
    let mut cleanups = cleanups();
    while let Some((_, cleanup)) = cleanups.pop_last() {
        cleanup();
    }
    std::process::exit(INTERRUPTED);
}

impl Drop for Guard {
    fn drop(&mut self) {
        cleanups().remove(&self.0);
    }
}
