//! Every stored type, through five formats, bare and inside users' types.
//!
//! So many copies of generic code are slow to optimise, so this is a program of its own:
//! `cargo test --profile dev --features serde --test serde_formats`

mod generated;
mod samples;
mod shapes;

use std::collections::HashMap;

use quoridor::referee::{Event, Millis, Referee, Settings, Snapshot};
use quoridor::{PathCache, Player, Rank, Size, Square};
use serde::{Deserialize, Serialize};

use self::samples::{Stored, Visit, visit_all};
use self::shapes::{Flattened, Format, Plain, Tagged, Untagged};

/// Lines of `type, sample, shape and format`, a tab, and the bytes in hexadecimal.
#[derive(Default)]
struct Trips {
    released: HashMap<String, Vec<u8>>,
}

impl Trips {
    fn check<T: Stored>(&mut self, case: String, formats: &[Format], value: T) {
        for format in formats {
            let case = format!("{case} {format:?}");
            let bytes = format.write(&value).unwrap_or_else(|error| panic!("{case}: {error}"));
            assert_eq!(format.read(&bytes).as_ref(), Ok(&value), "{case}");
            if let Some(released) = self.released.remove(&case) {
                assert_eq!(format.read(&released).as_ref(), Ok(&value), "{case}, as released");
                let has_gained_a_mark =
                    case.starts_with("Rank ") && matches!(format, Format::MessagePack | Format::Cbor);
                assert!(bytes == released || has_gained_a_mark, "{case} is no longer written as released");
            }
        }
    }
}

impl Visit for Trips {
    fn visit<T: Stored>(&mut self, name: &str, values: Vec<T>) {
        // Serde can buffer only a format that describes itself, which postcard does not.
        let buffered = [Format::Json, Format::Toml, Format::MessagePack, Format::Cbor];
        for (index, value) in values.into_iter().enumerate() {
            let (case, plain) = (|shape| format!("{name} {index} {shape}"), Plain { value: value.clone() });
            self.check(case("plain"), &Format::ALL, plain.clone());
            self.check(case("tagged"), &buffered, Tagged::Held { value: value.clone() });
            self.check(case("untagged"), &buffered, Untagged::Held(Plain { value }));
            self.check(case("flattened"), &buffered, Flattened { key: 1, rest: plain });
        }
    }
}

#[test]
fn every_type_comes_back_from_every_format_and_so_does_what_the_release_wrote() {
    let line = |line: &str| {
        let (case, hex) = line.split_once('\t').unwrap();
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
        (case.to_owned(), (0..hex.len()).step_by(2).map(byte).collect())
    };
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden")).unwrap();
    let folders: Vec<_> = folders.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    assert!(folders.len() >= 2);
    for folder in folders {
        let text = std::fs::read_to_string(folder.join("serde.txt")).unwrap();
        let mut trips = Trips { released: text.lines().map(line).collect() };
        visit_all(&mut trips);
        assert_eq!(trips.released.keys().next(), None, "this was not read, in {folder:?}");
    }
}

#[test]
fn our_structs_can_themselves_be_flattened() {
    let (settings, mut trips) =
        (Settings::default().with_time_control(None), Trips { released: HashMap::new() });
    trips.check("Settings".into(), &Format::ALL[..4], Flattened { key: 1, rest: settings });
    for snapshot in [snapshot(), samples::rooms()[1].snapshot()] {
        trips.check("Snapshot".into(), &Format::ALL[..4], Flattened { key: 1, rest: snapshot.clone() });
        trips.check("bare Snapshot".into(), &Format::ALL, snapshot);
    }
}

/// North is disconnected, and South is not.
fn snapshot() -> Snapshot {
    let mut referee = Referee::new(Settings::default(), Millis::ZERO).unwrap();
    let _ = referee.handle(Millis::ZERO, Event::Disconnect(Player::North));
    referee.snapshot()
}

fn ranks() -> impl Iterator<Item = Rank> {
    (0..16).filter_map(Rank::from_index)
}

/// Serde buffers these fields as it writes, too, and there claims to be human-readable.
#[test]
fn a_rank_comes_back_from_a_flattened_variant() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    enum Variant {
        Held { rank: Rank, square: Square },
    }

    for rank in ranks() {
        let value = Flattened { key: 1, rest: Variant::Held { rank, square: Square::E2 } };
        Trips { released: HashMap::new() }.check(format!("{rank}"), &Format::ALL[..4], value);
    }
}

#[test]
fn message_pack_may_be_set_to_be_readable() {
    for rank in ranks() {
        let value = (rank, Tagged::Held { value: (rank, Square::E2) });
        let mut bytes = Vec::new();
        value.serialize(&mut rmp_serde::Serializer::new(&mut bytes).with_human_readable()).unwrap();
        let mut reader = rmp_serde::Deserializer::new(&bytes[..]).with_human_readable();
        assert_eq!(value, Deserialize::deserialize(&mut reader).unwrap());
    }
    // The release wrote the rank's number there.
    let mut reader = rmp_serde::Deserializer::new(&[2_u8][..]).with_human_readable();
    assert_eq!(Rank::deserialize(&mut reader).unwrap(), Square::E2.rank());
}

#[test]
fn a_rank_comes_back_through_another_library_of_its_format() {
    fn through_message_pack<T: Stored>(value: T) {
        let tree = rmpv::decode::read_value(&mut &Format::MessagePack.write(&value).unwrap()[..]).unwrap();
        assert_eq!(rmpv::ext::from_value::<T>(tree).unwrap(), value);
        let mut bytes = Vec::new();
        rmpv::encode::write_value(&mut bytes, &rmpv::ext::to_value(&value).unwrap()).unwrap();
        assert_eq!(Format::MessagePack.read(&bytes), Ok(value));
    }
    fn through_cbor<T: Stored>(value: T) {
        assert_eq!(serde_cbor::from_slice::<T>(&Format::Cbor.write(&value).unwrap()).unwrap(), value);
        assert_eq!(Format::Cbor.read(&serde_cbor::to_vec(&value).unwrap()), Ok(value));
    }
    for rank in ranks() {
        through_message_pack((rank, Tagged::Held { value: rank }));
        through_cbor((rank, Tagged::Held { value: rank }));
    }
    // The releases wrote the bare index with ciborium, and the number with rmpv.
    let released = Format::Cbor.write(&Tagged::Held { value: 1 }).unwrap();
    assert_eq!(
        serde_cbor::from_slice::<Tagged<Rank>>(&released).unwrap(),
        Tagged::Held { value: Square::E2.rank() }
    );
    assert_eq!(rmpv::ext::from_value::<Rank>(2.into()).unwrap(), Square::E2.rank());
}

#[test]
fn a_binary_form_is_not_read_from_json_even_when_buffered() {
    assert!(Format::Json.read::<Tagged<Size>>(br#"{"kind":"Held","value":55}"#).is_err());
    assert!(Format::Json.read::<Tagged<Rank>>(br#"{"kind":"Held","value":129}"#).is_err());
    assert!(Format::Json.read::<Untagged<Square>>(br#"{"value":20}"#).is_err());
}

#[test]
fn only_in_toml_does_a_missing_field_mean_none() {
    let text = toml::to_string(&snapshot()).unwrap();
    assert!(text.contains("[grace_left]\nnorth = 30000"), "{text}");
    assert!(toml::from_str::<Snapshot>(&text.replace("north = 30000", "nort = 30000")).is_err());
    let without_clocks = serde_json::json!({"rules": quoridor::Rules::STANDARD, "reconnect_grace": 0});
    let error = serde_json::from_value::<Settings>(without_clocks).unwrap_err();
    assert_eq!(error.to_string(), "missing field `time_control`");
}

#[test]
fn a_distance_map_is_written_in_every_format() {
    let map = PathCache::default().distance_map(Player::South).unwrap();
    for format in Format::ALL {
        let bytes = format.write(&Plain { value: &map }).unwrap();
        let Plain { value } = format.read::<Plain<HashMap<Square, Option<u8>>>>(&bytes).unwrap();
        assert_eq!(value, map.iter().collect(), "{format:?}");
    }
}
