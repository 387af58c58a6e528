//! One line out for one line in.

use quoridor::protocol::Host;
use serde_json::Value;

use super::Client;

fn answer(request: &str) -> String {
    Client(Host::default()).exchange(request).0
}

#[test]
fn no_line_break_in_a_request_reaches_the_reply() {
    let breaks = ['\n', '\r', '\u{b}', '\u{c}', '\u{1c}', '\u{85}', '\u{2028}', '\u{2029}'];
    for id in ["[1,\r2]", "{\"a\":\r\n1}", "\"a\u{85}b\u{2028}\\\\\u{2029}é\""] {
        for rest in [r#""op":"check""#, "\"op\":\"\u{2028}\\r\\u000b\"", "\"op\":\"drop\",\"now\":[\r]"] {
            let reply = answer(&format!("{{\"id\":{id},{rest}}}"));
            assert!(!reply.contains(breaks), "{reply:?}");
            assert_eq!(serde_json::from_str::<Value>(&reply).unwrap()["id"], id.parse::<Value>().unwrap());
        }
    }
}

#[test]
fn a_raw_carriage_return_in_a_string_is_not_json() {
    let reply = answer("{\"id\":\"a\rb\",\"op\":\"check\"}");
    assert!(
        reply.starts_with(r#"{"id":null,"ok":false,"error":{"code":"bad_json""#) && !reply.contains('\r')
    );
}

#[test]
fn a_message_quotes_only_the_start_of_a_long_value() {
    let reply = answer(&format!(r#"{{"op":"check","now":"x{}"}}"#, "é".repeat(100_000)));
    assert!(reply.contains("`now`") && reply.len() < 500, "{}", reply.len());
}
