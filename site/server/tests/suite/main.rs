//! The real program, over loopback.

mod client;
mod server;

mod kills;
mod limits;
mod offers;
mod playing;
mod queue;
mod site;
mod storage;
mod tokens;
