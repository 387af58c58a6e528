//! The command line.

use std::net::SocketAddr;
use std::num::{NonZeroU16, NonZeroU32};
use std::path::PathBuf;
use std::time::Duration;

use axum::http::Uri;
use clap::Parser;

/// A server on which people play Quoridor against each other.
#[derive(Clone, Parser)]
#[command(version)]
pub struct Options {
    /// Where to listen. With port 0 the system chooses one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    /// The SQLite file, which is made if it is missing
    #[arg(long, value_name = "FILE", default_value = "quoridor.sqlite")]
    pub database: PathBuf,
    /// The built page. Without it, only the routes are served
    #[arg(long, value_name = "FOLDER")]
    pub page: Option<PathBuf>,
    /// Where browsers find the page, such as `https://example.org`. By default, at each request's Host
    #[arg(long, value_name = "URL", value_parser = origin)]
    pub origin: Vec<String>,
    /// Take each client's address from the end of X-Forwarded-For
    #[arg(long)]
    pub behind_proxy: bool,
    /// Start each game's ID with this and a hyphen, for a proxy to route on
    #[arg(long, value_name = "TEXT", value_parser = id_prefix)]
    pub id_prefix: Option<String>,

    /// Requests and socket messages from one address
    #[arg(long, value_name = "N", default_value = "3000", help_heading = "Limits")]
    pub requests_per_minute: NonZeroU32,
    /// New rooms, and entries to the queue, from one address
    #[arg(long, value_name = "N", default_value = "30", help_heading = "Limits")]
    pub rooms_per_minute: NonZeroU32,
    /// Open sockets from one address
    #[arg(long, value_name = "N", default_value = "200", help_heading = "Limits")]
    pub sockets_per_address: NonZeroU32,
    /// Sockets with no token in one room
    #[arg(long, value_name = "N", default_value = "100", help_heading = "Limits")]
    pub watchers_per_room: u32,
    /// Unfinished games
    #[arg(long, value_name = "N", default_value = "20000", help_heading = "Limits")]
    pub max_games: u32,
    /// How long a room waits for its seats to fill
    #[arg(long, value_name = "SECONDS", default_value = "1800", value_parser = seconds, help_heading = "Limits")]
    pub unfilled_timeout: Duration,
    /// How long a game lasts with no move
    #[arg(long, value_name = "SECONDS", default_value = "86400", value_parser = seconds, help_heading = "Limits")]
    pub idle_timeout: Duration,
    /// How long a client has to send a request, take a message or answer a ping
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, help_heading = "Limits")]
    pub client_timeout: Duration,
    /// Bots that think at once
    #[arg(long, value_name = "N", default_value = "1", help_heading = "Limits")]
    pub bot_threads: NonZeroU16,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e9).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected from 0.001 to 1e9 seconds")
}

fn id_prefix(text: &str) -> Result<String, &'static str> {
    let is_fit = (1..=16).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_fit.then(|| text.to_owned()).ok_or("expected 1 to 16 letters and digits")
}

/// As a browser writes it.
fn origin(text: &str) -> Result<String, &'static str> {
    let url = text.parse::<Uri>().ok().filter(|url| url.path() == "/");
    let origin = url.and_then(|url| Some(format!("{}://{}", url.scheme()?, url.authority()?)));
    origin.ok_or("expected a scheme and a host, such as https://example.org")
}
