pub mod distance;
pub mod depth;

pub use units::*;
