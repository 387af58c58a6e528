//! A server on which people play Quoridor against each other. README.md describes it.

// Each uses only those above it.
mod error;
mod fields;
mod log;
mod options;
mod secrets;
mod time;

mod game;

mod store;

mod rooms;

mod web;

use std::error::Error;
use std::process::ExitCode;

use clap::Parser;
use tokio::net::TcpListener;

use crate::options::Options;
use crate::rooms::Rooms;
use crate::store::Store;

#[tokio::main]
async fn main() -> ExitCode {
    let Err(error) = run(Options::parse()).await else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

async fn run(options: Options) -> Result<(), Box<dyn Error>> {
    if let Some(page) = options.page.as_ref().filter(|page| !page.join("index.html").is_file()) {
        return Err(format!("{} has no index.html", page.display()).into());
    }
    let in_database = |error| format!("{}: {error}", options.database.display());
    let (store, unfinished) = Store::open(&options.database).map_err(in_database)?;
    let listener = TcpListener::bind(options.listen).await;
    let listener = listener.map_err(|error| format!("cannot listen on {}: {error}", options.listen))?;
    let rooms = Rooms::new(store, unfinished, options.clone());
    println!("listening on http://{}", listener.local_addr()?);
    web::serve(listener, rooms, options).await
}
