//! What the tests share with the fuzz targets.

pub mod agreement;
pub mod bridge;
pub mod caches;
pub mod refereeing;
pub mod reference;
pub mod round_trips;
pub mod script;
pub mod variants;
