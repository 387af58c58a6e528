//! What the holder of a seat may ask for.

use quoridor::Move;
use quoridor::fault::{Code, Fault};

use crate::error::{Error, bad_field};
use crate::fields::Fields;

#[derive(Clone, Copy)]
pub enum Action {
    Move { ply: usize, mv: Move },
    Resign,
    Leave,
    Takeback { ply: usize, plies: Option<usize> },
    Rematch,
    Decline,
}

impl Action {
    pub fn read(op: &str, mut fields: Fields) -> Result<Self, Error> {
        let action = match op {
            "move" => {
                let mv = fields.needed::<String>("move")?.parse();
                let mv = mv.map_err(|error| Fault::in_field(Code::NotAMove, "move", error))?;
                Self::Move { ply: fields.needed("ply")?, mv }
            }
            "resign" => Self::Resign,
            "leave" => Self::Leave,
            "takeback" => Self::Takeback { ply: fields.needed("ply")?, plies: fields.optional("plies")? },
            "rematch" => Self::Rematch,
            "decline" => Self::Decline,
            _ => return Err(bad_field("op", format_args!("there is no op `{op}`"))),
        };
        fields.finish().map(|()| action)
    }
}
