//! What the tests share with the fuzz targets.

pub mod agreement;
pub mod bridge;
pub mod reference;
pub mod script;
