//! A server of one's own on 127.0.0.1, and requests to it. The load program uses this too.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use serde_json::{Value, json};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_quoridor-server");

/// Removed when it is dropped.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{}-{}", process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

/// Killed with SIGKILL when it is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[derive(Clone, Copy)]
pub struct Port(pub u16);

/// The database is `quoridor.sqlite` in the folder.
pub fn launch(mut command: Command, folder: &Folder, flags: &str) -> (Process, Port) {
    command.args(["--listen", "127.0.0.1:0"]).args(flags.split_whitespace());
    let mut process = Process(command.current_dir(&folder.0).stdout(Stdio::piped()).spawn().unwrap());
    let mut line = String::new();
    BufReader::new(process.0.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let port = line.trim().strip_prefix("listening on http://127.0.0.1:").expect("the server starts");
    (process, Port(port.parse().unwrap()))
}

pub struct Game {
    pub path: String,
    /// In the order that the seats were taken.
    pub tokens: Vec<String>,
}

impl Port {
    pub fn connect(self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.0))?;
        stream.set_read_timeout(Some(Duration::from_secs(60)))?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    /// The whole response. Each of `headers` ends in CRLF.
    pub fn exchange(self, method_and_path: &str, headers: &str, body: &str) -> io::Result<String> {
        let (mut stream, mut response) = (self.connect()?, String::new());
        let length = body.len();
        let head = format!("{method_and_path} HTTP/1.0\r\nHost: game.test\r\nContent-Length: {length}\r\n");
        stream.write_all(format!("{head}{headers}\r\n{body}").as_bytes())?;
        stream.read_to_string(&mut response).map(|_| response)
    }

    /// The body, with the `status` added. `None` if no whole answer came.
    pub fn request(self, method_and_path: &str, headers: &str, body: &str) -> Option<Value> {
        let response = self.exchange(method_and_path, headers, body).ok()?;
        let mut reply: Value = serde_json::from_str(response.split_once("\r\n\r\n")?.1).ok()?;
        reply["status"] = response.split(' ').nth(1)?.parse().ok()?;
        Some(reply)
    }

    pub fn post(self, path: &str, body: Value) -> Value {
        self.request(&format!("POST {path}"), "", &body.to_string()).unwrap()
    }

    /// A room with so many of its seats taken.
    pub fn game(self, settings: Value, people: usize) -> Game {
        let text =
            |reply: Value, field| reply[field].as_str().unwrap_or_else(|| panic!("{reply}")).to_owned();
        let path = format!("/api/games/{}", text(self.post("/api/games", settings), "game"));
        let tokens =
            (0..people).map(|_| text(self.post(&format!("{path}/seats"), json!({})), "token")).collect();
        Game { path, tokens }
    }
}

/// A move for each ply of a standard game that South starts: twelve walls, and then pawns to and fro.
pub fn endless_move(ply: usize) -> &'static str {
    const WALLS: [&str; 12] =
        ["a2h", "a7h", "c3h", "c6h", "g3h", "g6h", "b4v", "g4v", "e4h", "e5h", "h1v", "h8v"];
    WALLS.get(ply - 1).unwrap_or(&["e2", "e8", "e1", "e9"][(ply - 1) % 4])
}
