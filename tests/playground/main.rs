//! `selfsame web`, as its page talks to it. The page itself is tested in `web/tests`.

#[path = "../support/mod.rs"]
mod support;

mod check;
mod client;
mod play;
mod server;
mod stars;
mod watch;
