//! `docs/protocol.schema.json`, to which every exchange of these tests is held.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};
use quoridor::protocol::Host;
use serde_json::{Value, json};

use super::{Client, with};
use crate::helpers::{in_repository, read};

static SCHEMA: LazyLock<Schema> = LazyLock::new(Schema::load);

struct Schema {
    compiled: Schemas,
    by_name: HashMap<String, SchemaIndex>,
    /// The name of each op's request, and of the reply that its description ends with.
    by_op: HashMap<String, (String, String)>,
}

fn as_published() -> Value {
    read(in_repository("docs/protocol.schema.json")).parse().unwrap()
}

impl Schema {
    fn load() -> Self {
        let mut schema = as_published();
        let (mut names, mut by_op) = (Vec::new(), HashMap::new());
        let any_request = schema["$defs"]["Request"].clone();
        for (name, definition) in schema["$defs"].as_object_mut().unwrap() {
            if let Some(op) = definition["properties"]["op"]["const"].as_str() {
                let last_word = definition["description"].as_str().unwrap().rsplit(' ').next().unwrap();
                by_op.insert(op.into(), (name.clone(), last_word.trim_end_matches('.').into()));
                // So that it can stand for `Request`, which tries every op and is far slower.
                for keyword in ["propertyNames", "unevaluatedProperties"] {
                    definition[keyword] = any_request[keyword].clone();
                }
            } else if definition["properties"].is_object() {
                // Users must allow for the fields of later releases. Today's must all be described.
                definition["additionalProperties"] = json!(false);
            }
            names.push(name.clone());
        }
        let (mut compiler, mut compiled) = (Compiler::new(), Schemas::new());
        compiler.add_resource("urn:protocol", schema).unwrap();
        let compile = |name| {
            let index = compiler.compile(&format!("urn:protocol#/$defs/{name}"), &mut compiled).unwrap();
            (name, index)
        };
        let by_name = names.into_iter().map(compile).collect();
        Self { compiled, by_name, by_op }
    }

    fn check(&self, value: &Value, name: &str) -> Result<(), String> {
        self.compiled.validate(value, self.by_name[name]).map_err(|error| format!("{error:#}"))
    }

    /// A request that is refused may be malformed on purpose, so only its reply is held to anything.
    fn check_exchange(&self, request: &str, reply: &Value) -> Result<(), String> {
        if reply["ok"] == false && reply.get("position").is_none() {
            return self.check(reply, "ErrorReply");
        }
        let request: Value = request.trim_start_matches('\u{feff}').parse().unwrap();
        let (its_request, its_reply) = self.by_op.get(request["op"].as_str().unwrap()).ok_or("no such op")?;
        if reply["ok"] == true {
            self.check(&request, its_request)?;
        }
        self.check(reply, its_reply)
    }
}

/// The reply as JSON, once the exchange is shown to fit the schema.
pub fn held_to_schema(request: &str, reply: &str) -> Value {
    let parsed = reply.parse().unwrap();
    SCHEMA
        .check_exchange(request, &parsed)
        .unwrap_or_else(|fault| panic!("> {request:.999}\n< {reply:.999}\n{fault}"));
    parsed
}

#[test]
fn request_and_reply_gather_those_of_every_op() {
    let schema = as_published();
    let members = |list: &Value| -> BTreeSet<String> {
        let name = |member: &Value| member["$ref"].as_str().unwrap().replace("#/$defs/", "");
        list.as_array().unwrap().iter().map(name).collect()
    };
    let (requests, mut replies): (BTreeSet<_>, BTreeSet<_>) = SCHEMA.by_op.values().cloned().unzip();
    replies.insert("ErrorReply".into());
    assert_eq!(members(&schema["$defs"]["Request"]["oneOf"]), requests);
    assert_eq!(members(&schema["$defs"]["Reply"]["anyOf"]), replies);
}

#[test]
fn the_session_in_the_manual_fits() {
    let page = read(in_repository("docs/protocol.md"));
    let requests: Vec<_> = page.lines().filter_map(|line| line.strip_prefix("> ")).collect();
    assert!(requests.len() >= 15);
    let mut client = Client(Host::default());
    for request in requests {
        assert_eq!(SCHEMA.check(&request.parse().unwrap(), "Request"), Ok(()));
        assert_eq!(SCHEMA.check(&client.ask(request), "Reply"), Ok(()));
    }
}

#[test]
fn a_wrong_request_or_reply_does_not_fit() {
    let request = json!({"op": "move", "game": "a", "now": 0, "seat": "south", "ply": 1, "move": "e2"});
    let reply = Client::after("").ask(&request);
    for more in [
        json!({"op": "tick"}),
        json!({"op": "dance"}),
        json!({"size": "5x5"}),
        json!({"wals": null}),
        json!({"now": 0.5}),
        json!({"seat": null}),
        json!({"move": 7}),
    ] {
        let wrong = with(&request, more);
        assert!(SCHEMA.check_exchange(&wrong.to_string(), &reply).is_err(), "{wrong}");
        assert!(SCHEMA.check(&wrong, "Request").is_err(), "{wrong}");
    }
    for more in [
        json!({"ok": false}),
        json!({"error": {"code": "game_over", "message": ""}}),
        json!({"ok": false, "error": {"code": "no_such_code", "message": ""}}),
        json!({"undescribed": 1}),
        json!({"clocks": {"south": 1}}),
        json!({"ply": "2"}),
        json!({"turn": "North"}),
    ] {
        assert!(SCHEMA.check_exchange(&request.to_string(), &with(&reply, more.clone())).is_err(), "{more}");
    }
    let state = json!({"op": "state", "game": "a", "now": 0});
    assert!(SCHEMA.check_exchange(&state.to_string(), &reply).is_err());
}
