//! The protocol, through the library's `Host`.

mod check;
mod fields;
mod limits;
mod lines;
mod looking;
mod released;
mod rooms;
pub mod schema;
#[cfg(feature = "bot")]
mod suggest;

use quoridor::protocol::{Host, Limits};
use serde_json::{Value, json};

struct Client(Host);

impl Client {
    /// Holds the standard game `a`, created at 0.
    fn with_game(limits: Limits) -> Self {
        let mut client = Self(Host::new(limits));
        assert_eq!(client.ask(json!({"op": "create", "game": "a", "now": 0}))["ok"], true);
        client
    }

    /// Holds the game `a`, created at 0 with these settings.
    fn created(settings: Value) -> Self {
        let mut client = Self(Host::default());
        let reply = client.send("create", 0, settings);
        assert_eq!(reply["ok"], true, "{reply}");
        client
    }

    fn after(moves: &str) -> Self {
        let mut client = Self::with_game(Limits::default());
        for (name, ply) in moves.split_whitespace().zip(1..) {
            assert_eq!(client.play(ply, name)["accepted"], "played");
        }
        client
    }

    /// Every request passes here, and is held to the schema. Gives the reply's line, and its JSON.
    fn exchange(&mut self, request: &str) -> (String, Value) {
        let line = self.0.answer(request).unwrap();
        let reply = schema::held_to_schema(request, &line);
        (line, reply)
    }

    fn ask(&mut self, request: impl ToString) -> Value {
        self.exchange(&request.to_string()).1
    }

    /// About the game `a`, unless `more` names another.
    fn send(&mut self, op: &str, now: u64, more: Value) -> Value {
        self.ask(with(&json!({"op": op, "game": "a", "now": now}), more))
    }

    fn view(&mut self) -> Value {
        self.ask(json!({"op": "view", "game": "a"}))
    }

    fn play(&mut self, ply: usize, name: &str) -> Value {
        let seat = ["north", "south"][ply % 2];
        self.ask(json!({"op": "move", "game": "a", "now": 0, "seat": seat, "ply": ply, "move": name}))
    }

    fn snapshot(&mut self) -> Value {
        self.ask(json!({"op": "snapshot", "game": "a", "now": 0}))["snapshot"].take()
    }

    #[track_caller]
    fn assert_refuses(&mut self, request: impl ToString, code: &str, words: &str) {
        let (request, error) = (request.to_string(), self.ask(request)["error"].take());
        assert!(
            error["code"] == code && error["message"].as_str().unwrap().contains(words),
            "{request}: {error}"
        );
    }
}

/// `request`, with the fields of `more`.
fn with(request: &Value, more: Value) -> Value {
    let mut request = request.clone();
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}
